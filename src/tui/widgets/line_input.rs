//! One line of text being typed.

use crossterm::event::Event;
use ratatui::{Frame, layout::Rect, style::Style, widgets::Paragraph};
use tui_input::{InputRequest, backend::crossterm::to_input_request};
use unicode_segmentation::UnicodeSegmentation;

use crate::{domain::printable, tui::input::Input};

/// Past every limit of a one-line field, so that the refusal names that limit.
const LONGEST: usize = 24_000;

#[derive(Default)]
pub struct LineInput {
    text: tui_input::Input,
    pub masked: bool,
    /// Typing replaces the text, as it does a selection.
    pub proposed: bool,
}

impl LineInput {
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into().into(),
            ..Self::default()
        }
    }

    pub fn value(&self) -> &str {
        self.text.value()
    }

    pub fn clear(&mut self) {
        self.text.reset();
    }

    pub fn take(&mut self, input: &Input) {
        match input {
            Input::Paste(text) => {
                self.insert(&text.trim_matches(['\r', '\n']).replace(['\r', '\n'], " "))
            }
            Input::Key(key) => match (key.typed(), to_input_request(&Event::Key((*key).into()))) {
                (Some(character), _) => self.insert(character.encode_utf8(&mut [0; 4])),
                (None, None | Some(InputRequest::InsertChar(_))) => {}
                (None, Some(request)) => {
                    self.proposed = false;
                    self.text.handle(request);
                }
            },
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, focused: bool) {
        let shown = |text: &str| {
            if self.masked {
                "•".repeat(text.graphemes(true).count())
            } else {
                printable(text).into()
            }
        };
        let (before, after) = self.split();
        let (before, after) = (shown(before), shown(after));
        let column = ratatui::text::Span::from(&before).width() as u16;
        let scroll = if focused {
            column.saturating_sub(area.width.saturating_sub(1))
        } else {
            0
        };
        let style = if focused && self.proposed {
            Style::new().reversed()
        } else {
            Style::new()
        };
        frame.render_widget(
            Paragraph::new(ratatui::text::Span::styled(before + &after, style)).scroll((0, scroll)),
            area,
        );
        if focused {
            frame.set_cursor_position((area.x + column - scroll, area.y));
        }
    }

    /// All at once: a long paste, character by character, would take quadratic time.
    fn insert(&mut self, text: &str) {
        if std::mem::take(&mut self.proposed) {
            self.clear();
        }
        let (before, after) = self.split();
        let text = &text[..text.floor_char_boundary(LONGEST.saturating_sub(self.value().len()))];
        let cursor = self.text.cursor() + text.chars().count();
        self.text = tui_input::Input::new([before, text, after].concat()).with_cursor(cursor);
    }

    fn split(&self) -> (&str, &str) {
        let at = self
            .value()
            .char_indices()
            .nth(self.text.cursor())
            .map_or(self.value().len(), |(at, _)| at);
        self.value().split_at(at)
    }
}
