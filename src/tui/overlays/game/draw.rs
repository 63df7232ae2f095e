//! The board, as large as the window allows, and the panel beside it.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    style::{Style, Stylize},
    text::Line,
    widgets::{Block, BorderType},
};
use strum::VariantArray;

use super::{Phase, Playing};
use crate::{
    tipover::{Cell, Content, Direction, Game},
    tui::{action::Action, context::UiContext, theme::Theme, widgets::*},
};

const TIPPER: &str = "@";

impl Playing {
    pub(super) fn draw_screen(&self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let [board, panel] = area.layout(&Layout::horizontal([
            Constraint::Fill(1),
            Constraint::Length((area.width / 4).clamp(27, 40)),
        ]));
        let board = pane(frame, board, self.name.as_str(), true, ui);
        if self.phase == Phase::Waiting {
            let text = format!(
                "Get from crate to crate to the ★ without touching the floor.\n\n\
                 Step off a tall crate towards free cells to tip it: it falls across as many cells as it is high, and you can walk on it.\n\n\
                 Press {} to show the board and {} the clock.",
                ui.key(Action::Go),
                if self.watch == Default::default() {
                    "start"
                } else {
                    "resume"
                },
            );
            let place = board.centered(Constraint::Length(44), Constraint::Length(10));
            draw_lines(frame, place, paragraph(&text, Style::new(), place.width));
        } else {
            draw_board(
                frame,
                board,
                &self.game,
                self.phase == Phase::Running,
                &ui.theme,
            );
        }
        let panel = text_pane(frame, panel, "TipOver", ui);
        draw_lines(frame, panel, self.panel(panel.width, ui));
    }

    fn panel(&self, width: u16, ui: &UiContext) -> Vec<Line<'static>> {
        let theme = &ui.theme;
        let (news, style) = match self.phase {
            Phase::AskedToGiveUp => (
                format!(
                    "Press {} again to give up, or any other key to go on.",
                    ui.key(Action::GiveUp)
                ),
                theme.warn,
            ),
            Phase::Unsaved(_) => ("This is not logged yet.".into(), theme.bad),
            Phase::Won => (format!("You made it!\n{}", self.remark), theme.good.bold()),
            Phase::GaveUp => (
                format!(
                    "{}\nPress {} to see the solution.",
                    self.remark,
                    ui.key(Action::Go)
                ),
                theme.warn,
            ),
            _ => (self.remark.clone(), theme.warn),
        };
        let key = |mark: &str, style: Style, meaning: &str| {
            Line::from(vec![styled(mark, style), cell(format!(" {meaning}"))])
        };
        let mut lines = vec![
            Line::from(format!(
                "Time   {}",
                self.watch.elapsed(ui.session.now.instant).rounded()
            ))
            .bold(),
            format!("Steps  {}", self.game.steps()).into(),
            format!("Tips   {}", self.game.tips()).into(),
            Line::styled(
                if self.hinted {
                    "A win is with help."
                } else {
                    ""
                },
                theme.dim,
            ),
            key(&format!(" {TIPPER} "), theme.selected(), "you"),
            key(" ★ ", theme.bad.reversed(), "the goal"),
            key(" 3 ", theme.crate_of(3).reversed(), "a crate, 3 high"),
            key("▒→▒", theme.crate_of(3), "a fallen crate"),
            key(" ○ ", theme.accent, "where yours falls"),
            Line::default(),
        ];
        lines.extend(paragraph(&news, style, width));
        lines
    }
}

/// A cell is about twice as wide as high, so that it looks square.
fn draw_board(frame: &mut Frame, area: Rect, game: &Game, show_falls: bool, theme: &Theme) {
    let (rows, columns) = (
        u16::from(game.board().rows()),
        u16::from(game.board().columns()),
    );
    let height = (area.height / rows)
        .min(area.width / columns / 2)
        .clamp(1, 7);
    let width = (2 * height + 2).min(area.width / columns).max(3);
    let whole = area.centered(
        Constraint::Length(width * columns),
        Constraint::Length(height * rows),
    );
    let falls: Vec<_> = Direction::VARIANTS
        .iter()
        .copied()
        .filter(|_| show_falls)
        .flat_map(|way| game.landing(way).into_iter().map(move |cell| (cell, way)))
        .collect();
    for cell in game.board().cells() {
        let place = Rect::new(
            whole.x + u16::from(cell.column()) * width,
            whole.y + u16::from(cell.row()) * height,
            width,
            height,
        );
        let fall = falls
            .iter()
            .find(|(landing, _)| *landing == cell)
            .map(|(_, way)| *way);
        draw_cell(frame, place.intersection(area), cell, game, fall, theme);
    }
}

fn draw_cell(
    frame: &mut Frame,
    place: Rect,
    cell: Cell,
    game: &Game,
    fall: Option<Direction>,
    theme: &Theme,
) {
    let content = game.content(cell);
    // Crates keep a gap to their right and below, which a fallen one bridges to its next cell.
    let (joins_right, joins_below) = match content {
        Content::Lying {
            direction,
            height,
            segment,
        } => {
            let (is_first, is_last) = (segment == 0, segment + 1 == height);
            let joins = |onward, back| {
                (direction == onward && !is_last) || (direction == back && !is_first)
            };
            (
                joins(Direction::Right, Direction::Left),
                joins(Direction::Down, Direction::Up),
            )
        }
        _ => (false, false),
    };
    let gap = |room: u16, least: u16, joins: bool| u16::from(room >= least && !joins);
    let body = Rect {
        width: place.width - gap(place.width, 3, joins_right),
        height: place.height - gap(place.height, 3, joins_below),
        ..place
    };
    let (fill, mark, style) = match (content, fall) {
        (Content::Goal, _) => (" ", "★".into(), theme.bad.reversed().bold()),
        (Content::Standing { height }, _) => (
            " ",
            height.to_string(),
            theme.crate_of(height).reversed().bold(),
        ),
        (
            Content::Lying {
                direction, height, ..
            },
            _,
        ) => ("▒", arrow(direction).into(), theme.crate_of(height)),
        (Content::Empty, Some(_)) => (" ", "○".into(), theme.accent),
        (Content::Empty, None) => (" ", "·".into(), theme.dim),
    };
    let is_here = game.tipper() == cell;
    let (fill, style) = if is_here {
        (" ", theme.selected())
    } else {
        (fill, style)
    };
    draw_lines(
        frame,
        body,
        std::iter::repeat_n(
            Line::styled(fill.repeat(body.width.into()), style),
            body.height.into(),
        ),
    );
    if fall.is_some() && body.height >= 3 {
        frame.render_widget(
            Block::bordered()
                .border_type(BorderType::LightDoubleDashed)
                .border_style(style),
            body,
        );
    }
    let mark = if is_here {
        format!("{TIPPER}{mark}")
    } else if fill == "▒" && place.width > 5 {
        format!(" {mark} ")
    } else {
        mark
    };
    let mark = styled(mark, style);
    let plain = Rect {
        width: place.width - gap(place.width, 3, false),
        height: place.height - gap(place.height, 3, false),
        ..place
    };
    let at = Rect::new(
        plain.x + plain.width.saturating_sub(mark.width() as u16) / 2,
        plain.y + plain.height.saturating_sub(1) / 2,
        mark.width() as u16,
        1,
    );
    frame.render_widget(mark, at.intersection(place));
}

fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "↑",
        Direction::Down => "↓",
        Direction::Left => "←",
        Direction::Right => "→",
    }
}
