//! The parts of the docs that are made from the program. `UPDATE_DOCS=1 cargo test --lib docs`
//! writes them anew; otherwise these tests fail when they are stale.

use std::{fmt::Write, fs, path::Path};

use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};
use strum::IntoEnumIterator;

use super::*;
use crate::tui::{
    action::{Action, Group},
    keymap::Keymap,
    theme::ThemeName,
};

fn is_current(path: &str, fresh: impl FnOnce(&str) -> String) -> bool {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    let old = fs::read_to_string(&path)
        .unwrap_or_default()
        .replace("\r\n", "\n");
    let fresh = fresh(&old);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path, fresh).is_ok()
    } else {
        old == fresh
    }
}

#[test]
fn the_table_of_keys_is_current() {
    const MARK: &str = "<!-- From here on this page is made from src/tui/action.rs. -->\n";
    let (keymap, mut tables) = (Keymap::default(), String::new());
    for group in Group::iter() {
        writeln!(
            tables,
            "\n### {}\n\n| keys | does | name |\n| --- | --- | --- |",
            group.title()
        )
        .unwrap();
        for action in Action::in_group(group) {
            let keys: Vec<_> = keymap
                .keys(action)
                .iter()
                .map(|key| format!("`{key}`"))
                .collect();
            writeln!(
                tables,
                "| {} | {} | `{}` |",
                keys.join(" "),
                action.about().help,
                action.about().name
            )
            .unwrap();
        }
    }
    let page = |old: &str| [old.split(MARK).next().unwrap(), MARK, &tables].concat();
    assert!(
        is_current("docs/keys.md", page),
        "run UPDATE_DOCS=1 cargo test --lib docs"
    );
}

#[test]
fn the_picture_is_current() {
    let mut seat = Seat::demo((132, 24));
    seat.dashboard.ui.theme = ThemeName::Dark.into();
    let puzzles = seat.press("2jjjj ").wait(761).buffer();
    let stats = seat.press("3").buffer();
    assert!(
        is_current("docs/dashboard.svg", |_| picture(&[puzzles, stats])),
        "run UPDATE_DOCS=1 cargo test --lib docs"
    );
}

const CELL: (usize, usize) = (9, 18);
const GROUND: &str = "#16161c";

/// The screens one above the other. Each run of text is held to its cells, whatever the font.
fn picture(screens: &[Buffer]) -> String {
    let columns = usize::from(screens[0].area.width);
    let rows: Vec<_> = screens
        .iter()
        .flat_map(|screen| screen.content.chunks(columns).chain([&[][..]]))
        .collect();
    let (width, height) = ((columns + 2) * CELL.0, (rows.len() + 1) * CELL.1);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" font-size=\"15\" \
         font-family=\"'DejaVu Sans Mono', Menlo, Consolas, monospace\">\n<rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"{GROUND}\"/>\n"
    );
    for (row, cells) in (1..).zip(rows) {
        let mut x = CELL.0;
        for run in cells.chunk_by(|a, b| {
            (a.fg, a.modifier, a.symbol() == " ") == (b.fg, b.modifier, b.symbol() == " ")
        }) {
            let (y, length, mut ink) = (row * CELL.1, run.len() * CELL.0, colour(run[0].fg));
            if run[0].modifier.contains(Modifier::REVERSED) {
                writeln!(svg, r#"<rect x="{x}" y="{y}" width="{length}" height="{}" fill="{ink}" stroke="{ink}"/>"#, CELL.1).unwrap();
                ink = GROUND.into();
            }
            let text = run
                .iter()
                .map(Cell::symbol)
                .collect::<String>()
                .replace('&', "&amp;")
                .replace('<', "&lt;");
            let weight = if run[0].modifier.contains(Modifier::BOLD) {
                r#" font-weight="bold""#
            } else {
                ""
            };
            if !text.trim().is_empty() {
                writeln!(svg, r#"<text x="{x}" y="{}" textLength="{length}" fill="{ink}"{weight}>{text}</text>"#, y + 14).unwrap();
            }
            x += length;
        }
    }
    svg + "</svg>\n"
}

/// The themes use only the cube and the greys of the 256 colours.
fn colour(colour: Color) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(index @ 16..) => {
            [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level)
        }
        _ => [221; 3],
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
