//! Importing: choose a file, see how it is read, correct that, confirm.

mod dial;
mod files;
mod preview;
#[cfg(test)]
mod tests;

use std::{path::Path, sync::Arc};

use crossterm::event::KeyCode;
use dial::{Answers, Dial};
pub use files::{choose_file, typed_path};
use ratatui::{
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::Line,
};

use super::{Input, Next, Overlay};
use crate::{
    domain::{Draft, Result},
    exchange::{Document, Preview, Reading, Report},
    tui::{
        action::{Action, Group},
        chrome::Hint,
        desk::Desk,
        frame::Frame,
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
    panes: Panes,
    report_top: usize,
}

impl Importing {
    fn open(path: &Path, desk: &Desk) -> Self {
        let (owned, file_name) =
            (path.to_owned(), path.file_name().unwrap_or_default().to_string_lossy().into_owned());
        Self {
            file_name,
            opening: Some(desk.jobs.start(move || Document::open(&owned, &mut |_, _| {}))),
            document: None,
            reading: None,
            preview: Preview::default(),
            answers: Answers::new(path, desk),
            outcome: None,
            panes: Panes::default(),
            report_top: 0,
        }
    }

    fn read_again(&mut self, desk: &Desk) {
        let Some(document) = self.document.clone() else { return };
        let (options, now) = (self.answers.options.clone(), desk.now.clone());
        (self.preview, self.outcome, self.report_top) = (document.preview(&options), None, 0);
        self.panes.cursors[0].resize(Dial::all(&self.preview, &self.answers).len());
        self.reading = Some(desk.jobs.start(move || document.read(&options, &now, &mut |_, _| {})));
    }

    fn confirm(&self, desk: &mut Desk) -> Result<Next> {
        let Some(Ok((reading, _))) = &self.outcome else { return Ok(Next::Stay) };
        let destination = self.answers.destination(desk);
        let report = desk
            .store
            .commit_import(&desk.actor, &desk.now, |draft| reading.plan(&destination, draft))?;
        desk.say(format!(
            "Imported {}: {}. {} undoes it.",
            self.file_name,
            report.summary().join("; "),
            desk.key(Action::Undo)
        ));
        (desk.view.tab, desk.view.filters) = (
            if reading.puzzles.is_empty() { TabId::Players } else { TabId::Puzzles },
            Filters::default(),
        );
        Ok(Next::Close)
    }

    fn report(&self, desk: &Desk) -> Vec<(String, Style)> {
        let (reading, report) = match &self.outcome {
            None => return vec![("Reading…".into(), desk.theme.dim)],
            Some(Err(refusal)) => {
                let where_to = self.document.as_ref().map(|_| {
                    (
                        "← and → turn the rows above; a column's row does what --map does.".into(),
                        Style::new(),
                    )
                });
                return [(format!("✗ {refusal}"), desk.theme.bad)]
                    .into_iter()
                    .chain(where_to)
                    .collect();
            }
            Some(Ok(read)) => read,
        };
        preview::lines(reading, report, desk)
    }
}

impl Overlay for Importing {
    fn input(&mut self, input: &Input, desk: &mut Desk) -> Result<Next> {
        let action =
            input.key().and_then(|key| desk.keymap.resolve(key, Action::in_group(Group::Moving)));
        match (input.code(), action) {
            (Some(KeyCode::Esc), _) => return Ok(Next::Close),
            (Some(KeyCode::Enter), _) => return self.confirm(desk),
            (_, Some(Action::PageUp)) => self.scroll(-5),
            (_, Some(Action::PageDown)) => self.scroll(5),
            (_, Some(turn @ (Action::Left | Action::Right))) => {
                if let Some(dial) =
                    self.panes.cursors[0].of(&Dial::all(&self.preview, &self.answers))
                {
                    dial.turn(turn == Action::Right, &mut self.answers, &self.preview, desk);
                    self.read_again(desk);
                }
            }
            (_, Some(action)) => self.panes.cursors[0].go(action),
            _ => {}
        }
        Ok(Next::Stay)
    }

    fn update(&mut self, desk: &mut Desk) -> Result<Next> {
        match Job::finish(&mut self.opening) {
            Some(Ok(document)) => {
                self.document = Some(Arc::new(document));
                self.read_again(desk);
            }
            Some(Err(refusal)) => self.outcome = Some(Err(refusal)),
            None => {}
        }
        if let Some(reading) = Job::finish(&mut self.reading) {
            let rehearse = |it: Reading| {
                it.plan(&self.answers.destination(desk), &mut Draft::new(desk.state()))
                    .map(|report| (it, report))
            };
            self.outcome = Some(reading.and_then(rehearse));
        }
        Ok(Next::Stay)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, desk: &Desk) {
        let dials = Dial::all(&self.preview, &self.answers);
        let height = (dials.len() as u16).saturating_add(3).min(area.height * 3 / 5);
        let [top, bottom] =
            area.layout(&Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]));
        let columns =
            [Column::left("", 20), Column::left("is read as", 20), Column::fill("for example")];
        let list =
            List { title: &format!("Import {}", self.file_name), columns: &columns, if_empty: "" };
        list.draw(frame, top, (&mut self.panes, 0), desk, |index| {
            dials[index].row(&self.answers, &self.preview, desk)
        });
        let inner = text_pane(frame, bottom, "Preview", desk);
        let lines: Vec<Line> = self
            .report(desk)
            .iter()
            .flat_map(|(text, style)| paragraph(text, *style, inner.width))
            .collect();
        self.report_top = self.report_top.min(lines.len().saturating_sub(inner.height.into()));
        draw_lines(frame, inner, lines.into_iter().skip(self.report_top));
    }

    fn hints(&self, _: &Desk) -> Vec<Hint> {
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
