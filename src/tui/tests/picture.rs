//! A screen as text with its colours, for snapshots.

use std::fmt::Write;

use indexmap::IndexSet;
use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier, Style},
};
use unicode_width::UnicodeWidthStr;

/// The rows of the screen, without the blanks at their ends.
pub fn text(buffer: &Buffer) -> String {
    let mut lines = Vec::new();
    for row in rows(buffer) {
        let line: String = visible_cells(row).into_iter().map(Cell::symbol).collect();
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}

/// The screen again with a letter for the style of each cell, and then what each letter means.
pub fn styles(buffer: &Buffer) -> String {
    let mut known_styles = IndexSet::new();
    let mut picture = String::new();
    for row in rows(buffer) {
        let mut line = String::new();
        for cell in visible_cells(row) {
            match visible_style(cell) {
                Some(style) => line.push(letter(known_styles.insert_full(style).0)),
                None => line.push(' '),
            }
        }
        writeln!(picture, "{}", line.trim_end()).unwrap();
    }
    for (index, style) in known_styles.iter().enumerate() {
        write!(picture, "\n{} = {style:?}", letter(index)).unwrap();
    }
    picture
}

fn rows(buffer: &Buffer) -> impl Iterator<Item = &[Cell]> {
    buffer.content.chunks(buffer.area.width.max(1).into())
}

/// Leaves out the cells that a wide character covers.
fn visible_cells(row: &[Cell]) -> Vec<&Cell> {
    let mut visible = Vec::new();
    let mut column = 0;
    while let Some(cell) = row.get(column) {
        visible.push(cell);
        column += cell.symbol().width().max(1);
    }
    visible
}

/// Returns `None` if the cell looks as it would with no style at all.
fn visible_style(cell: &Cell) -> Option<Style> {
    let shows_on_a_blank = Modifier::REVERSED | Modifier::UNDERLINED;
    let has_ink = cell.symbol() != " " || cell.modifier.intersects(shows_on_a_blank);
    let mut style = Style::new();
    if cell.bg != Color::Reset {
        style = style.bg(cell.bg);
    }
    if has_ink && cell.fg != Color::Reset {
        style = style.fg(cell.fg);
    }
    if has_ink {
        style = style.add_modifier(cell.modifier);
    }
    if style == Style::new() {
        None
    } else {
        Some(style)
    }
}

fn letter(index: usize) -> char {
    ('a'..='z').chain('A'..='Z').nth(index).unwrap()
}
