//! Draws a board, as large as its area allows.

use std::iter;

use ratatui::{
    Frame,
    layout::{Constraint, Rect, Size},
    style::Style,
    text::Line,
    widgets::{Block, BorderType},
};
use strum::VariantArray;

use crate::{
    tipover::{Cell, Content, Direction, Game},
    tui::{
        theme::Theme,
        widgets::{draw_lines, styled},
    },
};

/// The mark of the player.
pub const TIPPER: &str = "@";

const FALLEN_FILL: &str = "▒";

/// A cell with fewer columns or rows than this has no room for a gap or a border in that direction.
const ROOM_FOR_A_GAP: u16 = 3;

/// Draws the game. With `shows_falls`, it marks the cells on which the player's crate could fall.
pub fn draw_board(frame: &mut Frame, area: Rect, game: &Game, shows_falls: bool, theme: &Theme) {
    let rows = u16::from(game.board().rows());
    let columns = u16::from(game.board().columns());
    let size = cell_size(area, rows, columns);
    let board_area = area.centered(
        Constraint::Length(size.width * columns),
        Constraint::Length(size.height * rows),
    );
    let mut landings = Vec::new();
    if shows_falls {
        for &direction in Direction::VARIANTS {
            landings.extend(game.landing(direction));
        }
    }
    for cell in game.board().cells() {
        let x = board_area.x + u16::from(cell.column()) * size.width;
        let y = board_area.y + u16::from(cell.row()) * size.height;
        let cell_area = Rect::new(x, y, size.width, size.height).intersection(area);
        draw_cell(
            frame,
            cell_area,
            cell,
            game,
            landings.contains(&cell),
            theme,
        );
    }
}

/// A cell is about twice as wide as high, so that it looks square.
fn cell_size(area: Rect, rows: u16, columns: u16) -> Size {
    let most_width = area.width / columns;
    let height = (area.height / rows).min(most_width / 2).clamp(1, 7);
    let width = (2 * height + 2).min(most_width).max(3);
    Size { width, height }
}

/// How a cell is painted.
struct Look {
    fill: &'static str,
    mark: String,
    style: Style,
}

fn draw_cell(
    frame: &mut Frame,
    area: Rect,
    cell: Cell,
    game: &Game,
    is_landing: bool,
    theme: &Theme,
) {
    let content = game.content(cell);
    let mut look = look_of(content, is_landing, theme);
    if game.tipper() == cell {
        look = Look {
            fill: " ",
            mark: format!("{TIPPER}{}", look.mark),
            style: theme.selected(),
        };
    } else if look.fill == FALLEN_FILL && area.width > 5 {
        look.mark = format!(" {} ", look.mark);
    }

    // A crate keeps a gap to its right and below. A fallen one bridges the gap to its next cell.
    let without_gaps = without_gaps(area);
    let mut body = without_gaps;
    if continues(content, Direction::Right, Direction::Left) {
        body.width = area.width;
    }
    if continues(content, Direction::Down, Direction::Up) {
        body.height = area.height;
    }
    let fill = Line::styled(look.fill.repeat(body.width.into()), look.style);
    draw_lines(frame, body, iter::repeat_n(fill, body.height.into()));
    if is_landing && body.height >= ROOM_FOR_A_GAP {
        let border = Block::bordered().border_type(BorderType::LightDoubleDashed);
        frame.render_widget(border.border_style(look.style), body);
    }

    let mark = styled(look.mark, look.style);
    let mark_width = mark.width() as u16;
    let x = area.x + without_gaps.width.saturating_sub(mark_width) / 2;
    let y = area.y + without_gaps.height.saturating_sub(1) / 2;
    frame.render_widget(mark, Rect::new(x, y, mark_width, 1).intersection(area));
}

fn look_of(content: Content, is_landing: bool, theme: &Theme) -> Look {
    let (fill, mark, style) = match content {
        Content::Goal => (" ", "★".to_owned(), theme.bad.reversed().bold()),
        Content::Standing { height } => (
            " ",
            height.to_string(),
            theme.crate_of(height).reversed().bold(),
        ),
        Content::Lying {
            direction, height, ..
        } => (
            FALLEN_FILL,
            arrow(direction).to_owned(),
            theme.crate_of(height),
        ),
        Content::Empty if is_landing => (" ", "○".to_owned(), theme.accent),
        Content::Empty => (" ", "·".to_owned(), theme.dim),
    };
    Look { fill, mark, style }
}

fn without_gaps(mut area: Rect) -> Rect {
    if area.width >= ROOM_FOR_A_GAP {
        area.width -= 1;
    }
    if area.height >= ROOM_FOR_A_GAP {
        area.height -= 1;
    }
    area
}

/// Whether the content is a fallen crate that goes on into the next cell towards `side`.
fn continues(content: Content, side: Direction, opposite: Direction) -> bool {
    let Content::Lying {
        direction,
        height,
        segment,
    } = content
    else {
        return false;
    };
    let is_first = segment == 0;
    let is_last = segment + 1 == height;
    (direction == side && !is_last) || (direction == opposite && !is_first)
}

fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "↑",
        Direction::Down => "↓",
        Direction::Left => "←",
        Direction::Right => "→",
    }
}
