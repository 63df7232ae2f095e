//! One field of a form.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::{Frame, layout::Rect, style::Style, text::Line};
use ratatui_textarea::{CursorMove, TextArea};

use crate::{
    domain::printable,
    tui::{
        context::UiContext,
        input::Input,
        widgets::{LineInput, fit, styled},
    },
};

pub struct Field {
    pub label: &'static str,
    editor: Editor,
    initial: String,
    /// Says under the field how its text is read, or what belongs there.
    hint: Box<dyn Fn(&str) -> String>,
}

enum Editor {
    Line(LineInput),
    /// With its text as it came, which stands as long as it is not edited.
    Lines(Box<TextArea<'static>>, Option<String>),
    Choice(Vec<String>, usize),
}

impl Field {
    fn new(label: &'static str, editor: Editor) -> Self {
        let field = Self {
            label,
            editor,
            initial: String::new(),
            hint: Box::new(|_| String::new()),
        };
        Self {
            initial: field.value(),
            ..field
        }
    }

    pub fn text(label: &'static str, value: impl Into<String>) -> Self {
        Self::new(label, Editor::Line(LineInput::new(value)))
    }

    /// Typing replaces the value.
    pub fn proposed(label: &'static str, value: impl Into<String>) -> Self {
        let mut input = LineInput::new(value);
        input.proposed = true;
        Self::new(label, Editor::Line(input))
    }

    pub fn secret(label: &'static str) -> Self {
        let mut input = LineInput::default();
        input.masked = true;
        Self::new(label, Editor::Line(input))
    }

    pub fn lines(label: &'static str, value: &str) -> Self {
        let mut area = TextArea::from(value.lines().map(printable));
        area.set_cursor_line_style(Style::new());
        area.move_cursor(CursorMove::Bottom);
        area.move_cursor(CursorMove::End);
        Self::new(label, Editor::Lines(Box::new(area), Some(value.into())))
    }

    pub fn choice(
        label: &'static str,
        options: impl IntoIterator<Item = impl Into<String>>,
        chosen: usize,
    ) -> Self {
        Self::new(
            label,
            Editor::Choice(options.into_iter().map(Into::into).collect(), chosen),
        )
    }

    pub fn yes_or_no(label: &'static str, yes: bool) -> Self {
        Self::choice(label, ["no", "yes"], yes.into())
    }

    pub fn with_hint(self, hint: &'static str) -> Self {
        self.with_preview(move |_| hint.into())
    }

    pub fn with_preview(self, preview: impl Fn(&str) -> String + 'static) -> Self {
        Self {
            hint: Box::new(preview),
            ..self
        }
    }

    pub fn value(&self) -> String {
        match &self.editor {
            Editor::Line(input) => input.value().into(),
            Editor::Lines(area, unedited) => {
                unedited.clone().unwrap_or_else(|| area.lines().join("\n"))
            }
            Editor::Choice(options, chosen) => options.get(*chosen).cloned().unwrap_or_default(),
        }
    }

    pub(super) fn is_changed(&self) -> bool {
        self.value() != self.initial
    }

    pub(super) fn is_secret(&self) -> bool {
        matches!(self.editor, Editor::Line(LineInput { masked: true, .. }))
    }

    pub(super) fn hint(&self) -> String {
        (self.hint)(&self.value())
    }

    /// A refused password cannot be seen, and so cannot be corrected.
    pub(super) fn forget_secret(&mut self) {
        if let Editor::Line(input @ LineInput { masked: true, .. }) = &mut self.editor {
            input.clear();
        }
    }

    pub(super) fn own_key(&self) -> Option<(&'static str, &'static str)> {
        match self.editor {
            Editor::Line(_) => None,
            Editor::Lines(..) => Some(("ctrl-j", "new line")),
            Editor::Choice(..) => Some(("← →", "choose")),
        }
    }

    pub(super) fn height(&self) -> u16 {
        if let Editor::Lines(area, _) = &self.editor {
            area.lines().len().clamp(1, 5) as u16
        } else {
            1
        }
    }

    /// Whether an arrow up or down stays inside the field.
    pub(super) fn keeps(&self, code: KeyCode) -> bool {
        let Editor::Lines(area, _) = &self.editor else {
            return false;
        };
        let row = area.cursor().0;
        (code == KeyCode::Up && row > 0) || (code == KeyCode::Down && row + 1 < area.lines().len())
    }

    pub(super) fn take(&mut self, input: &Input) {
        match (&mut self.editor, input) {
            (Editor::Line(line), _) => line.take(input),
            (Editor::Lines(area, unedited), _) => {
                let is_edit = match input {
                    // Past the limit of a note, so that the refusal names it.
                    Input::Paste(text) => {
                        area.insert_str(pasted(&text[..text.floor_char_boundary(48_000)]))
                    }
                    Input::Key(key) if key.is_control('j') => area.insert_str("\n"),
                    Input::Key(key) => area.input(KeyEvent::from(*key)),
                };
                unedited.take_if(|_| is_edit);
            }
            (Editor::Choice(options, chosen), Input::Key(key)) => {
                let count = options.len().max(1);
                let starts_with = |typed: char, place: &usize| {
                    options[*place]
                        .to_lowercase()
                        .starts_with(typed.to_ascii_lowercase())
                };
                *chosen = match key.code {
                    KeyCode::Left => (*chosen + count - 1) % count,
                    KeyCode::Right | KeyCode::Char(' ') => (*chosen + 1) % count,
                    KeyCode::Char(typed) => (1..=options.len())
                        .map(|ahead| (*chosen + ahead) % count)
                        .find(|it| starts_with(typed, it))
                        .unwrap_or(*chosen),
                    _ => *chosen,
                };
            }
            (Editor::Choice(..), Input::Paste(_)) => {}
        }
    }

    pub(super) fn draw(&mut self, frame: &mut Frame, area: Rect, focused: bool, ui: &UiContext) {
        match &mut self.editor {
            Editor::Line(line) => line.draw(frame, area, focused),
            Editor::Lines(text, _) => {
                text.set_cursor_style(if focused {
                    Style::new().reversed()
                } else {
                    Style::new()
                });
                frame.render_widget(&**text, area);
            }
            Editor::Choice(options, chosen) => {
                let option = |(place, text): (usize, &String)| match place == *chosen {
                    true => styled(
                        format!("● {}  ", fit(text, 40)),
                        if focused {
                            ui.theme.accent.bold()
                        } else {
                            Style::new()
                        },
                    ),
                    false => styled(format!("○ {text}  "), ui.theme.dim),
                };
                frame.render_widget(
                    options.iter().enumerate().map(option).collect::<Line>(),
                    area,
                );
            }
        }
    }
}

/// Terminals paste a line's end as CR.
fn pasted(text: &str) -> String {
    text.replace("\r\n", "\n")
        .split(['\r', '\n'])
        .map(printable)
        .collect::<Vec<_>>()
        .join("\n")
}
