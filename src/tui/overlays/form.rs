//! A form: fields, an error beside the one that caused it, and what saving does.

use std::str::FromStr;

use crossterm::event::KeyCode;
use ratatui::{Frame, layout::Rect, style::Style, text::Line};

use super::{Field, Next, Overlay};
use crate::{
    domain::{Error, Result},
    tui::{context::UiContext, hint::Hint, input::Input, widgets::*},
};

const WIDTH: u16 = 72;

type Save = Box<dyn FnMut(&Fields, &mut UiContext) -> Result<Next, FieldError>>;

pub struct Form {
    title: String,
    intro: String,
    fields: Fields,
    focus: usize,
    fault: Option<FieldError>,
    save: Save,
    verb: &'static str,
    covers_all: bool,
}

/// A refusal, and the label of the field that it is about.
pub struct FieldError(pub Option<&'static str>, pub Error);

impl From<Error> for FieldError {
    fn from(refusal: Error) -> Self {
        Self(None, refusal)
    }
}

pub struct Fields(Vec<Field>);

impl Fields {
    /// Empty for a field that this form lacks.
    pub fn text(&self, label: &str) -> String {
        self.0
            .iter()
            .find(|field| field.label == label)
            .map(Field::value)
            .unwrap_or_default()
    }

    /// An edit saves only these, or it would take back what others changed while the form was open.
    pub fn is_changed(&self, label: &str) -> bool {
        self.0
            .iter()
            .any(|field| field.label == label && field.is_changed())
    }

    /// The edits whose fields were changed.
    pub fn changed<T>(&self, edits: impl IntoIterator<Item = (&'static str, Option<T>)>) -> Vec<T> {
        let changed = edits
            .into_iter()
            .filter(|(label, _)| self.is_changed(label));
        changed.filter_map(|(_, edit)| edit).collect()
    }

    pub fn is_yes(&self, label: &str) -> bool {
        self.text(label) == "yes"
    }

    pub fn read<T>(
        &self,
        label: &'static str,
        read: impl FnOnce(&str) -> Result<T>,
    ) -> Result<T, FieldError> {
        read(&self.text(label)).map_err(|refusal| FieldError(Some(label), refusal))
    }

    /// A blank field is none.
    pub fn optional<T>(
        &self,
        label: &'static str,
        read: impl FnOnce(&str) -> Result<T>,
    ) -> Result<Option<T>, FieldError> {
        self.read(label, |text| {
            (!text.trim().is_empty()).then(|| read(text)).transpose()
        })
    }

    pub fn parse<T: FromStr<Err = Error>>(&self, label: &'static str) -> Result<T, FieldError> {
        self.read(label, str::parse)
    }
}

impl Form {
    pub fn new(
        title: impl Into<String>,
        fields: impl IntoIterator<Item = Field>,
        save: impl FnMut(&Fields, &mut UiContext) -> Result<Next, FieldError> + 'static,
    ) -> Self {
        let (title, fields, save) = (
            title.into(),
            Fields(fields.into_iter().collect()),
            Box::new(save),
        );
        Self {
            title,
            intro: String::new(),
            fields,
            focus: 0,
            fault: None,
            save,
            verb: "save",
            covers_all: false,
        }
    }

    pub fn with_intro(self, intro: impl Into<String>) -> Self {
        Self {
            intro: intro.into(),
            ..self
        }
    }

    /// What Enter does, in the footer.
    pub fn with_verb(self, verb: &'static str) -> Self {
        Self { verb, ..self }
    }

    pub fn covering_all(self) -> Self {
        Self {
            covers_all: true,
            ..self
        }
    }

    fn submit(&mut self, ui: &mut UiContext) -> Result<Next> {
        match (self.save)(&self.fields, ui) {
            Ok(next) => Ok(next),
            Err(FieldError(_, refusal)) if refusal.missing_right().is_some() => Err(refusal),
            Err(fault) => {
                if let Some(place) = self
                    .fields
                    .0
                    .iter()
                    .position(|field| Some(field.label) == fault.0)
                {
                    self.focus = place;
                    self.fields.0[place].forget_secret();
                }
                self.fault = Some(fault);
                Ok(Next::Stay)
            }
        }
    }

    fn error(&self, label: Option<&str>, width: u16, ui: &UiContext) -> Vec<Line<'static>> {
        let fault = self.fault.iter().filter(|fault| fault.0 == label);
        fault
            .flat_map(|FieldError(_, refusal)| {
                paragraph(&format!("✗ {refusal}"), ui.theme.bad, width)
            })
            .take(5)
            .collect()
    }
}

impl Overlay for Form {
    fn input(&mut self, input: &Input, ui: &mut UiContext) -> Result<Next> {
        let count = self.fields.0.len();
        // After a password, Enter goes on to the empty field that wants one too.
        let has_next_secret = matches!(
            self.fields.0.get(self.focus..),
            Some([typed, next, ..]) if typed.is_secret() && typed.is_changed() && next.is_secret() && !next.is_changed()
        );
        let Some(field) = self.fields.0.get_mut(self.focus) else {
            return Ok(Next::Close);
        };
        match input.code().filter(|&code| !field.keeps(code)) {
            Some(KeyCode::Esc) => return Ok(Next::Close),
            Some(KeyCode::Enter) if has_next_secret => self.focus += 1,
            Some(KeyCode::Enter) => return self.submit(ui),
            Some(KeyCode::Tab | KeyCode::Down) => self.focus = (self.focus + 1) % count,
            Some(KeyCode::BackTab | KeyCode::Up) => self.focus = (self.focus + count - 1) % count,
            _ => {
                field.take(input);
                self.fault.take_if(|fault| fault.0 == Some(field.label));
            }
        }
        Ok(Next::Stay)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let indent = self
            .fields
            .0
            .iter()
            .map(|field| field.label.len() as u16)
            .max()
            .unwrap_or(0)
            + 4;
        let (width, value_width) = (WIDTH - 4, WIDTH - 4 - indent);
        let mut intro: Vec<_> = paragraph(&self.intro, Style::new(), width).collect();
        intro.push(Line::default());
        // The line under a field is always there, so that nothing jumps as the focus moves.
        let spacing = usize::from(self.fields.0.len() <= 7);
        let below = self.fields.0.iter().enumerate().map(|(place, field)| {
            let mut lines = self.error(Some(field.label), value_width, ui);
            let hint = if lines.is_empty() && place == self.focus {
                field.hint()
            } else {
                String::new()
            };
            lines.extend(paragraph(&hint, ui.theme.dim, value_width).take(2));
            lines.resize(lines.len().max(spacing), Line::default());
            lines
        });
        let (below, general): (Vec<_>, _) = (below.collect(), self.error(None, width, ui));
        let lines = intro.len() + below.iter().map(Vec::len).sum::<usize>() + general.len();
        let height = lines as u16 + self.fields.0.iter().map(Field::height).sum::<u16>() + 2;
        let inner = popup(frame, area, &self.title, (WIDTH, height), ui);

        let mut top = inner.y;
        let mut next_rows = |indent: u16, height: u16| {
            top += height;
            Rect::new(inner.x + indent, top - height, width - indent, height).intersection(inner)
        };
        // Where the window is too low for all, an error must not be what is cut.
        let (first, last) = if height > area.height {
            (general, Vec::new())
        } else {
            (intro, general)
        };
        draw_lines(frame, next_rows(0, first.len() as u16), first);
        for (place, (field, below)) in self.fields.0.iter_mut().zip(below).enumerate() {
            let (focused, row) = (place == self.focus, next_rows(0, field.height()));
            let label = if focused {
                styled(format!("▸ {}", field.label), ui.theme.accent.bold())
            } else {
                cell(format!("  {}", field.label))
            };
            if !row.is_empty() {
                frame.render_widget(label, row);
                field.draw(
                    frame,
                    Rect {
                        x: row.x + indent,
                        width: value_width,
                        ..row
                    }
                    .intersection(inner),
                    focused,
                    ui,
                );
            }
            draw_lines(frame, next_rows(indent, below.len() as u16), below);
        }
        draw_lines(frame, next_rows(0, last.len() as u16), last);
    }

    fn hints(&self, _: &UiContext) -> Vec<Hint> {
        let next = (self.fields.0.len() > 1).then_some(("tab", "next field"));
        let own = self.fields.0.get(self.focus).and_then(Field::own_key);
        let leave = if self.covers_all {
            ("ctrl-c", "quit")
        } else {
            ("esc", "cancel")
        };
        Hint::fixed(
            &[
                &[("enter", self.verb)],
                next.as_slice(),
                own.as_slice(),
                &[leave],
            ]
            .concat(),
        )
    }

    fn covers_all(&self) -> bool {
        self.covers_all
    }
}
