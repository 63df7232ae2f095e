//! The steps of an import, in order.

use super::{
    attempts::add_attempts,
    awards::add_awards,
    destination::Destination,
    players::place_players,
    puzzles::place_puzzles,
    report::Report,
    rest_of_log::add_rest_of_log,
    rows::Rows,
    set::{place_sets, put_in_set},
};
use crate::{
    domain::{Draft, Result},
    exchange::Reading,
};

impl Reading {
    /// Adds to the draft all that the log lacks of this reading, and reports what that is. The
    /// draft gains nothing if the file holds nothing new.
    pub fn reconcile(&self, destination: &Destination, draft: &mut Draft) -> Result<Report> {
        let mut report = Report::default();
        let players = place_players(self, destination.owner.as_ref(), draft, &mut report)?;
        let puzzles = place_puzzles(self, draft, &mut report)?;
        let rows = Rows {
            reading: self,
            players: &players,
            puzzles: &puzzles,
        };
        let sets = place_sets(rows, draft, &mut report);
        add_attempts(rows, &sets, &destination.rulings, draft, &mut report);
        add_awards(self, &players, draft, &mut report)?;
        add_rest_of_log(rows, draft, &mut report);
        if let Some(name) = &destination.set {
            report.put_in_set = put_in_set(&puzzles, name, destination.due, draft)?;
        }
        Ok(report)
    }
}
