//! Counts the attempts that a merge does not take, or not whole.

use std::collections::BTreeMap;

use crate::domain::{PlayerSlot, PuzzleSlot, State, counted};

/// Why something of their log is not taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// This player of ours has the same attempt.
    BelongsTo(PlayerSlot),
    /// The attempt was removed or undone here.
    Removed,
    /// This puzzle of theirs was removed here.
    PuzzleRemoved(PuzzleSlot),
    /// The date is in the future. The rest of the attempt is taken.
    FutureDate,
    /// A newer copy of their log has been merged.
    OlderFile,
}

/// How many attempts each reason concerns.
#[derive(Default)]
pub struct LeftOut(BTreeMap<Reason, usize>);

impl LeftOut {
    /// Counts one attempt.
    pub fn count(&mut self, reason: Reason) {
        *self.0.entry(reason).or_default() += 1;
    }

    /// A sentence for each reason.
    pub fn sentences(&self, ours: &State, theirs: &State) -> Vec<String> {
        let mut sentences = Vec::new();
        for (&reason, &count) in &self.0 {
            let attempts = counted(count, "attempt");
            let what = match reason {
                Reason::BelongsTo(player) => {
                    format!("{attempts} that {} has in this log", ours[player].name)
                }
                Reason::Removed => format!("{attempts} removed or undone here"),
                Reason::PuzzleRemoved(puzzle) => {
                    let name = &theirs[puzzle].name;
                    format!("{attempts} at {name}, which was removed here")
                }
                Reason::FutureDate => format!("the date of {attempts}, which is in the future"),
                Reason::OlderFile => {
                    format!("the changes to {attempts}, since a newer copy of that file was merged")
                }
            };
            sentences.push(format!("Left out: {what}."));
        }
        sentences
    }
}
