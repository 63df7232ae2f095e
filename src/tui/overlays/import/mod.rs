//! Importing: choose a file, see how it is read, correct that, confirm.

mod files;
mod option;
mod preview;
#[cfg(test)]
mod tests;

use std::{path::Path, sync::Arc};

use crossterm::event::KeyCode;
pub use files::{choose_file, typed_path};
use option::{Answers, ImportOption};
use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::Line,
};

use super::{Next, Overlay};
use crate::{
    domain::{Draft, Result},
    exchange::{Document, Preview, Reading, Report},
    tui::{
        action::{Action, Group},
        context::UiContext,
        hint::Hint,
        input::Input,
        jobs::Job,
        view::{Filters, TabId},
        widgets::*,
    },
};

pub struct Importing {
    file_name: String,
    opening: Option<Job<Result<Document>>>,
    document: Option<Arc<Document>>,
    reading: Option<Job<Result<Reading>>>,
    preview: Preview,
    answers: Answers,
    /// None while a job is under way. An error is mostly a question that a dial settles.
    outcome: Option<Result<(Reading, Report)>>,
    cursor: Cursor,
    report_top: usize,
}

impl Importing {
    fn open(path: &Path, ui: &UiContext) -> Self {
        let (owned, file_name) = (
            path.to_owned(),
            path.file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
        );
        Self {
            file_name,
            opening: Some(
                ui.jobs
                    .start(move || Document::open(&owned, &mut |_, _| {})),
            ),
            document: None,
            reading: None,
            preview: Preview::default(),
            answers: Answers::new(path, ui),
            outcome: None,
            cursor: Cursor::default(),
            report_top: 0,
        }
    }

    fn read_again(&mut self, ui: &UiContext) {
        let Some(document) = self.document.clone() else {
            return;
        };
        let (options, now) = (self.answers.options.clone(), ui.session.now.clone());
        (self.preview, self.outcome, self.report_top) = (document.preview(&options), None, 0);
        self.cursor
            .resize(ImportOption::all(&self.preview, &self.answers).len());
        self.reading = Some(
            ui.jobs
                .start(move || document.read(&options, &now, &mut |_, _| {})),
        );
    }

    fn confirm(&self, ui: &mut UiContext) -> Result<Next> {
        let Some(Ok((reading, _))) = &self.outcome else {
            return Ok(Next::Stay);
        };
        let destination = self.answers.destination(ui);
        let report =
            ui.session
                .store
                .commit_import(&ui.session.actor, &ui.session.now, |draft| {
                    reading.plan(&destination, draft)
                })?;
        ui.say(format!(
            "Imported {}: {}. {} undoes it.",
            self.file_name,
            report.summary().join("; "),
            ui.key(Action::Undo)
        ));
        (ui.view.tab, ui.view.filters) = (
            if reading.puzzles.is_empty() {
                TabId::Players
            } else {
                TabId::Puzzles
            },
            Filters::default(),
        );
        Ok(Next::Close)
    }

    fn report(&self, ui: &UiContext) -> Vec<(String, Style)> {
        let (reading, report) = match &self.outcome {
            None => return vec![("Reading…".into(), ui.theme.dim)],
            Some(Err(refusal)) => {
                let where_to = self.document.as_ref().map(|_| {
                    (
                        "← and → turn the rows above; a column's row does what --map does.".into(),
                        Style::new(),
                    )
                });
                return [(format!("✗ {refusal}"), ui.theme.bad)]
                    .into_iter()
                    .chain(where_to)
                    .collect();
            }
            Some(Ok(read)) => read,
        };
        preview::lines(reading, report, ui)
    }
}

impl Overlay for Importing {
    fn input(&mut self, input: &Input, ui: &mut UiContext) -> Result<Next> {
        let action = input
            .key()
            .and_then(|key| ui.keymap.resolve(key, Action::in_group(Group::Moving)));
        match (input.code(), action) {
            (Some(KeyCode::Esc), _) => return Ok(Next::Close),
            (Some(KeyCode::Enter), _) => return self.confirm(ui),
            (_, Some(Action::PageUp)) => self.scroll(-5),
            (_, Some(Action::PageDown)) => self.scroll(5),
            (_, Some(turn @ (Action::Left | Action::Right))) => {
                if let Some(dial) = self
                    .cursor
                    .of(&ImportOption::all(&self.preview, &self.answers))
                {
                    dial.turn(turn == Action::Right, &mut self.answers, &self.preview, ui);
                    self.read_again(ui);
                }
            }
            (_, Some(action)) => self.cursor.go(action),
            _ => {}
        }
        Ok(Next::Stay)
    }

    fn update(&mut self, ui: &mut UiContext) -> Result<Next> {
        match Job::finish(&mut self.opening) {
            Some(Ok(document)) => {
                self.document = Some(Arc::new(document));
                self.read_again(ui);
            }
            Some(Err(refusal)) => self.outcome = Some(Err(refusal)),
            None => {}
        }
        if let Some(reading) = Job::finish(&mut self.reading) {
            let rehearse = |it: Reading| {
                it.plan(&self.answers.destination(ui), &mut Draft::new(ui.state()))
                    .map(|report| (it, report))
            };
            self.outcome = Some(reading.and_then(rehearse));
        }
        Ok(Next::Stay)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let dials = ImportOption::all(&self.preview, &self.answers);
        let height = (dials.len() as u16)
            .saturating_add(3)
            .min(area.height * 3 / 5);
        let [top, bottom] = area.layout(&Layout::vertical([
            Constraint::Length(height),
            Constraint::Fill(1),
        ]));
        let columns = [
            Column::left("", 20),
            Column::left("is read as", 20),
            Column::fill("for example"),
        ];
        let list = List {
            title: &format!("Import {}", self.file_name),
            columns: &columns,
            if_empty: "",
        };
        list.draw(
            frame,
            top,
            PaneState::focused(&mut self.cursor),
            ui,
            |index| dials[index].row(&self.answers, &self.preview, ui),
        );
        let inner = text_pane(frame, bottom, "Preview", ui);
        let lines: Vec<Line> = self
            .report(ui)
            .iter()
            .flat_map(|(text, style)| paragraph(text, *style, inner.width))
            .collect();
        self.report_top = self
            .report_top
            .min(lines.len().saturating_sub(inner.height.into()));
        draw_lines(frame, inner, lines.into_iter().skip(self.report_top));
    }

    fn hints(&self, _: &UiContext) -> Vec<Hint> {
        let confirm = matches!(self.outcome, Some(Ok(_))).then_some(("enter", "import"));
        Hint::fixed(
            &[
                confirm.as_slice(),
                &[
                    ("↑ ↓", "row"),
                    ("← →", "change"),
                    ("pagedown", "more preview"),
                    ("esc", "cancel"),
                ],
            ]
            .concat(),
        )
    }

    fn scroll(&mut self, rows: isize) {
        self.report_top = self.report_top.saturating_add_signed(rows);
    }

    fn covers_all(&self) -> bool {
        true
    }
}
