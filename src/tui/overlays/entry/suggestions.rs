//! The rows under the entry line, which Tab takes.

use crate::{
    app::entry::{Catalog, Completion, Offers},
    domain::{PlayerId, PuzzleSlot, Tag, counted},
    tui::{context::UiContext, widgets::best_matches},
};

/// More rows than this are never scrolled to: typing on is quicker.
const MOST_ROWS: usize = 50;

/// One row.
pub struct Suggestion {
    /// The name or the tag.
    pub text: String,
    /// What stands at the right of the row.
    pub detail: String,
    /// The line with it filled in, if it is a tag.
    line_with_tag: Option<String>,
}

impl Suggestion {
    /// The line once this suggestion is taken.
    pub fn line(&self, catalog: &Catalog, player: PlayerId, ui: &UiContext) -> String {
        match &self.line_with_tag {
            Some(line) => line.clone(),
            None => Completion::with_name(&ui.session, catalog, player, &self.text),
        }
    }

    fn puzzle(name: &str, detail: impl ToString) -> Self {
        Self {
            text: name.to_owned(),
            detail: detail.to_string(),
            line_with_tag: None,
        }
    }
}

/// What the end of the line could be, the likeliest first.
pub fn suggestions(
    line: &str,
    offers: &Offers,
    catalog: &Catalog,
    ui: &UiContext,
) -> Vec<Suggestion> {
    match Completion::of(line) {
        Some(Completion::Name(start)) => {
            let mut rows = puzzles(start, offers, ui);
            // The name was just completed, and its time comes next.
            if line.ends_with(' ') && rows.iter().any(|row| row.text == start) {
                rows.clear();
            }
            rows
        }
        Some(Completion::Tag { before, start }) => tags(before, start, catalog),
        None => Vec::new(),
    }
}

/// The offers that match, and then the other puzzles.
fn puzzles(start: &str, offers: &Offers, ui: &UiContext) -> Vec<Suggestion> {
    let all_offers: Vec<_> = offers.0.iter().collect();
    let offered = best_matches(start, &all_offers, |offer| &offer.name);
    let offered = offered.iter().take(MOST_ROWS);
    let mut rows: Vec<_> = offered
        .map(|offer| Suggestion::puzzle(&offer.name, &offer.reason))
        .collect();
    if start.is_empty() {
        return rows;
    }

    let state = ui.state();
    let all_puzzles: Vec<PuzzleSlot> = state.puzzles().map(|(slot, _)| slot).collect();
    let known = best_matches(start, &all_puzzles, |slot| state[slot].name.as_str());
    for &slot in known.iter().take(MOST_ROWS) {
        let name = state[slot].name.as_str();
        if rows.iter().all(|row| row.text != name) {
            let outcome = ui.me().and_then(|me| state.best_outcome(me, slot));
            rows.push(Suggestion::puzzle(
                name,
                outcome.map_or("", |outcome| outcome.word()),
            ));
        }
    }
    // What is typed in full must not be completed to something else.
    rows.sort_by_key(|row| row.text != start);
    rows
}

fn tags(before: &str, start: &str, catalog: &Catalog) -> Vec<Suggestion> {
    let all: Vec<&(Tag, usize)> = catalog.tags.iter().collect();
    let matches = best_matches(start, &all, |(tag, _)| tag.as_str());
    let rows = matches
        .into_iter()
        .take(MOST_ROWS)
        .map(|(tag, uses)| Suggestion {
            text: format!("#{tag}"),
            detail: counted(*uses, "puzzle"),
            line_with_tag: Some(Completion::with_tag(before, tag)),
        });
    rows.collect()
}
