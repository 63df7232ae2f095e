//! The one table of the dashboard. It builds only the rows that are visible.

use ratatui::{
    Frame,
    layout::{Alignment, Constraint, Layout, Position, Rect},
    style::Style,
    text::{Line, Span},
};

use super::{
    lines::{draw_line, draw_lines, paragraph},
    pane::{padded, pane},
};
use crate::{
    domain::grouped,
    tui::{action::Action, context::UiContext},
};

/// The selected row of a list, and where the list was last drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    index: usize,
    len: usize,
    first_visible: usize,
    rows: Rect,
}

impl Cursor {
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn of<'a, T>(&self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.index)
    }

    pub fn resize(&mut self, len: usize) {
        self.len = len;
        self.select(self.index);
    }

    pub fn select(&mut self, index: usize) {
        self.index = index.min(self.len.saturating_sub(1));
    }

    pub fn shift(&mut self, rows: isize) {
        self.select(self.index.saturating_add_signed(rows));
    }

    /// Stays with the wanted item wherever that has moved, and in place if it is gone. With none
    /// wanted it goes to the top.
    pub fn follow<T: Copy + PartialEq>(&mut self, items: &[T], wanted: Option<Option<T>>) {
        self.follow_by(items, |&item| item, wanted);
    }

    pub fn follow_by<T, Key: PartialEq>(
        &mut self,
        items: &[T],
        key: fn(&T) -> Key,
        wanted: Option<Option<Key>>,
    ) {
        self.resize(items.len());
        match wanted {
            None => self.index = 0,
            Some(wanted) if self.of(items).map(key) == wanted => {}
            Some(wanted) => {
                self.index = items
                    .iter()
                    .position(|item| Some(key(item)) == wanted)
                    .unwrap_or(self.index)
            }
        }
    }

    pub fn go(&mut self, action: Action) {
        let page = self.rows.height.max(1) as isize;
        self.shift(match action {
            Action::Up => -1,
            Action::Down => 1,
            Action::PageUp => -page,
            Action::PageDown => page,
            Action::Top => isize::MIN,
            Action::Bottom => isize::MAX,
            _ => 0,
        });
    }

    /// The `height` items to show, scrolled no further than it takes to have the selected one among them.
    pub fn window(&mut self, height: usize) -> std::ops::Range<usize> {
        let height = height.max(1);
        let lowest = (self.index + 1).saturating_sub(height);
        self.first_visible = self
            .first_visible
            .min(self.len.saturating_sub(height))
            .clamp(lowest, self.index);
        self.first_visible..self.len.min(self.first_visible + height)
    }
}

/// The lists of a tab, from left to right, and which of them has the keys.
#[derive(Clone, Copy, Debug, Default)]
pub struct Panes {
    pub cursors: [Cursor; 3],
    pub focus: usize,
}

impl Panes {
    pub fn go(&mut self, action: Action) {
        let has_rows = |pane: &usize| self.cursors[*pane].len > 0;
        let focus = match action {
            Action::Left => (0..self.focus).rev().find(has_rows),
            Action::Right => (self.focus + 1..self.cursors.len()).find(has_rows),
            _ => None,
        };
        self.focus = focus.unwrap_or(self.focus);
        self.cursors[self.focus].go(action);
    }

    /// A turn of the wheel by `rows`, or with none a click.
    pub fn point(&mut self, at: Position, rows: isize) {
        let Some(pane) = self
            .cursors
            .iter()
            .position(|cursor| cursor.len > 0 && cursor.rows.contains(at))
        else {
            return;
        };
        let cursor = &mut self.cursors[pane];
        match rows {
            0 => cursor.select(cursor.first_visible + usize::from(at.y - cursor.rows.y)),
            _ => cursor.shift(rows),
        }
        self.focus = pane;
    }

    /// Takes the lists that follow from a pane back to their top, while the keys are elsewhere.
    pub fn rewind_after(&mut self, pane: usize) {
        if self.focus <= pane {
            self.cursors[pane + 1..]
                .iter_mut()
                .for_each(|cursor| cursor.select(0));
        }
    }

    /// Moves the keys away from a pane that has emptied.
    pub fn fall_back_to(&mut self, pane: usize) {
        if self.cursors[self.focus].len == 0 {
            self.focus = pane;
        }
    }
}

#[derive(Clone)]
pub struct Column {
    pub title: String,
    width: Constraint,
    alignment: Alignment,
}

impl Column {
    pub fn left(title: &str, width: u16) -> Self {
        Self {
            title: title.into(),
            width: Constraint::Length(width),
            alignment: Alignment::Left,
        }
    }

    pub fn right(title: &str, width: u16) -> Self {
        Self {
            alignment: Alignment::Right,
            ..Self::left(title, width)
        }
    }

    /// Takes the room that the others leave.
    pub fn fill(title: &str) -> Self {
        Self {
            width: Constraint::Fill(1),
            ..Self::left(title, 0)
        }
    }
}

pub struct List<'a> {
    pub title: &'a str,
    /// With no titles there is no heading row.
    pub columns: &'a [Column],
    /// Says what fills the list.
    pub if_empty: &'a str,
}

impl List<'_> {
    pub fn draw(
        &self,
        frame: &mut Frame,
        area: Rect,
        (panes, which): (&mut Panes, usize),
        ui: &UiContext,
        row: impl Fn(usize) -> Vec<Span<'static>>,
    ) {
        let (focused, cursor) = (panes.focus == which, &mut panes.cursors[which]);
        let inner = pane(frame, area, self.title, focused, ui);
        if self.draw_rows(frame, inner, cursor, focused, ui, row) < cursor.len {
            let place = format!(" {} of {} ", grouped(cursor.index + 1), grouped(cursor.len));
            let edge = Rect {
                y: inner.bottom(),
                height: 1,
                ..inner
            }
            .intersection(area);
            draw_line(
                frame,
                edge,
                Span::styled(place, ui.theme.dim).into_right_aligned_line(),
            );
        }
    }

    /// Without a frame. Says how many rows it showed.
    pub fn draw_rows(
        &self,
        frame: &mut Frame,
        mut area: Rect,
        cursor: &mut Cursor,
        focused: bool,
        ui: &UiContext,
        row: impl Fn(usize) -> Vec<Span<'static>>,
    ) -> usize {
        if cursor.len == 0 {
            draw_lines(
                frame,
                padded(area),
                paragraph(self.if_empty, ui.theme.dim, padded(area).width),
            );
            return 0;
        }
        let cells = Layout::horizontal(self.columns.iter().map(|column| column.width))
            .spacing(1)
            .split(padded(area));
        let draw_row = |frame: &mut Frame, y: u16, spans: Vec<Span>| {
            for ((span, column), cell) in spans.into_iter().zip(self.columns).zip(cells.iter()) {
                let place = Rect {
                    y,
                    height: 1,
                    ..*cell
                };
                draw_line(frame, place, Line::from(span).alignment(column.alignment));
            }
        };
        if self.columns.iter().any(|column| !column.title.is_empty()) && area.height > 1 {
            draw_row(
                frame,
                area.y,
                self.columns
                    .iter()
                    .map(|column| Span::styled(&column.title, ui.theme.dim))
                    .collect(),
            );
            (area.y, area.height) = (area.y + 1, area.height - 1);
        }
        cursor.rows = area;
        let visible = cursor.window(area.height.into());
        for (index, place) in visible.clone().zip(area.rows()) {
            draw_row(frame, place.y, row(index));
            if index == cursor.index {
                frame.render_widget(Span::styled("▸", ui.theme.dim), place);
                if focused {
                    frame
                        .buffer_mut()
                        .set_style(place, Style::reset().patch(ui.theme.selected()));
                }
            }
        }
        visible.len()
    }
}
