//! The parts of the docs that are made from the program. `UPDATE_DOCS=1 cargo test --lib docs`
//! writes them anew; otherwise these tests fail when they are stale.

use std::{
    env,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};
use strum::IntoEnumIterator;

use super::Seat;
use crate::tui::{
    action::{Action, Group},
    keymap::Keymap,
    theme::ThemeName,
};

/// The line of `docs/keys.md` after which the tables begin.
const TABLES_MARK: &str = "<!-- From here on this page is made from src/tui/action.rs. -->\n";

// The measures of the picture, in pixels.
const CELL_WIDTH: usize = 9;
const CELL_HEIGHT: usize = 18;
const BASELINE: usize = 14;

const BACKGROUND: &str = "#16161c";
const FONTS: &str = "'DejaVu Sans Mono', Menlo, Consolas, monospace";

#[test]
fn the_table_of_keys_is_current() {
    let old_page = read("docs/keys.md");
    let (introduction, _) = old_page.split_once(TABLES_MARK).unwrap();
    let tables: String = Group::iter().map(table_of_keys).collect();
    assert_current(
        "docs/keys.md",
        &[introduction, TABLES_MARK, &tables].concat(),
    );
}

#[test]
fn the_picture_is_current() {
    let mut seat = Seat::demo((132, 24));
    seat.dashboard.ui.theme = ThemeName::Dark.into();
    let puzzles = seat.press("2jjjj ").wait(761).buffer();
    let stats = seat.press("3").buffer();
    assert_current("docs/dashboard.svg", &svg(&[puzzles, stats]));
}

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The text of a file, whatever line endings git has checked it out with.
fn read(path: &str) -> String {
    let text = fs::read_to_string(in_project(path)).unwrap();
    text.replace("\r\n", "\n")
}

#[track_caller]
fn assert_current(path: &str, expected: &str) {
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(in_project(path), expected).unwrap();
    }
    let is_current = read(path) == expected;
    assert!(is_current, "run UPDATE_DOCS=1 cargo test --lib docs");
}

/// The heading and the Markdown table of one group of actions.
fn table_of_keys(group: Group) -> String {
    let keymap = Keymap::default();
    let mut table = format!("\n### {}\n\n", group.title());
    table.push_str("| keys | does | name |\n| --- | --- | --- |\n");
    for action in Action::in_group(group) {
        let keys: Vec<_> = keymap
            .keys(action)
            .iter()
            .map(|key| format!("`{key}`"))
            .collect();
        let keys = keys.join(" ");
        let about = action.about();
        writeln!(table, "| {keys} | {} | `{}` |", about.help, about.name).unwrap();
    }
    table
}

/// A picture of the screens, one above the other, with a margin of one cell around each.
fn svg(screens: &[Buffer]) -> String {
    let columns = usize::from(screens[0].area.width);
    let mut body = String::new();
    let mut y = CELL_HEIGHT;
    for screen in screens {
        for row in screen.content.chunks(columns) {
            write_row(&mut body, row, y);
            y += CELL_HEIGHT;
        }
        y += CELL_HEIGHT;
    }
    let width = (columns + 2) * CELL_WIDTH;
    let height = y;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-size="15" font-family="{FONTS}">
<rect width="{width}" height="{height}" rx="8" fill="{BACKGROUND}"/>
{body}</svg>
"#
    )
}

fn write_row(svg: &mut String, row: &[Cell], y: usize) {
    let mut x = CELL_WIDTH;
    for run in row.chunk_by(belong_together) {
        write_run(svg, run, x, y);
        x += run.len() * CELL_WIDTH;
    }
}

/// Whether two neighbouring cells have one style, and are both blank or both not.
fn belong_together(left: &Cell, right: &Cell) -> bool {
    let is_one_style = left.fg == right.fg && left.modifier == right.modifier;
    is_one_style && (left.symbol() == " ") == (right.symbol() == " ")
}

/// Writes a run of cells. `textLength` holds its text to those cells, whatever the reader's font.
fn write_run(svg: &mut String, run: &[Cell], x: usize, y: usize) {
    let width = run.len() * CELL_WIDTH;
    let modifier = run[0].modifier;
    let mut ink = hex_colour(run[0].fg);
    if modifier.contains(Modifier::REVERSED) {
        let place = format!(r#"x="{x}" y="{y}" width="{width}" height="{CELL_HEIGHT}""#);
        writeln!(svg, r#"<rect {place} fill="{ink}" stroke="{ink}"/>"#).unwrap();
        ink = BACKGROUND.to_owned();
    }
    let text: String = run.iter().map(Cell::symbol).collect();
    if text.trim().is_empty() {
        return;
    }
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    let weight = if modifier.contains(Modifier::BOLD) {
        r#" font-weight="bold""#
    } else {
        ""
    };
    let place = format!(r#"x="{x}" y="{}" textLength="{width}""#, y + BASELINE);
    writeln!(svg, r#"<text {place} fill="{ink}"{weight}>{text}</text>"#).unwrap();
}

/// A colour as xterm shows it. Of its 256, the themes use only the 6×6×6 cube and the greys.
fn hex_colour(colour: Color) -> String {
    const FIRST_IN_CUBE: u8 = 16;
    const FIRST_GREY: u8 = 232;
    match colour {
        Color::Indexed(index @ FIRST_GREY..) => {
            let grey = 8 + 10 * (index - FIRST_GREY);
            format!("#{grey:02x}{grey:02x}{grey:02x}")
        }
        Color::Indexed(index @ FIRST_IN_CUBE..) => {
            let place = index - FIRST_IN_CUBE;
            let red = cube_level(place / 36);
            let green = cube_level(place / 6 % 6);
            let blue = cube_level(place % 6);
            format!("#{red:02x}{green:02x}{blue:02x}")
        }
        _ => "#dddddd".to_owned(),
    }
}

fn cube_level(step: u8) -> u8 {
    if step == 0 { 0 } else { 55 + 40 * step }
}
