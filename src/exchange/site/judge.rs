//! Folds a judge's submissions into one attempt for each player and problem.

use std::{collections::hash_map::Entry, hash::Hash};

use foldhash::HashMap;

use super::json::Scalar;
use crate::{
    domain::{Error, Now, Outcome, Result, SiteKey, When},
    exchange::{
        Format, FoundAttempt, FoundPlayer, FoundPuzzle, Reading, cell::DateColumn, key::Origin,
    },
};

pub struct Judge {
    pub reading: Reading,
    players: HashMap<SiteKey, usize>,
    puzzles: HashMap<String, usize>,
    attempts: HashMap<(usize, usize), usize>,
}

impl Judge {
    pub fn new(format: Format) -> Self {
        let (players, puzzles, attempts) = Default::default();
        Self {
            reading: Reading::of(format),
            players,
            puzzles,
            attempts,
        }
    }

    pub fn player(&mut self, name: &str, key: &str) -> Result<usize> {
        let key: SiteKey = key.to_lowercase().parse()?;
        let player = || {
            Ok(FoundPlayer {
                name: name.parse()?,
                keys: [key.clone()].into(),
            })
        };
        intern(
            &mut self.players,
            key.clone(),
            &mut self.reading.players,
            player,
        )
    }

    pub fn puzzle(&mut self, id: &str, new: impl FnOnce() -> Result<FoundPuzzle>) -> Result<usize> {
        intern(&mut self.puzzles, id.into(), &mut self.reading.puzzles, new)
    }

    /// Solved at the first accepted submission, else abandoned at the last, in whatever order
    /// they come.
    pub fn submit(&mut self, player: usize, puzzle: usize, accepted: bool, at: When) {
        let attempts = &mut self.reading.attempts;
        let outcome = if accepted {
            Outcome::Solved
        } else {
            Outcome::Abandoned
        };
        let index = *self
            .attempts
            .entry((player, puzzle))
            .or_insert(attempts.len());
        let replaces = |known: &FoundAttempt| {
            let is_earlier = Some(at.order()) < known.at.map(When::order);
            match (known.outcome.is_solve(), accepted) {
                (true, _) => accepted && is_earlier,
                (false, _) => accepted || !is_earlier,
            }
        };
        let (player, at) = (Some(player), Some(at));
        let attempt = FoundAttempt {
            player,
            at,
            ..FoundAttempt::new(puzzle, outcome, Origin::Verdict)
        };
        match attempts.get_mut(index) {
            Some(known) if replaces(known) => *known = attempt,
            Some(_) => {}
            None => attempts.push(attempt),
        }
    }

    pub fn finish(mut self) -> Reading {
        self.reading
            .attempts
            .sort_by_key(|attempt| attempt.at.map(When::order));
        self.reading
    }

    /// As [`Judge::finish`], for a list of submissions.
    pub fn finish_submissions(mut self) -> Reading {
        self.reading.one_account = self.reading.players.len() == 1;
        self.reading.explain(
            "The submissions to a problem make one attempt, with no time taken: solved at the \
             first that was accepted, else abandoned at the last.",
        );
        self.finish()
    }
}

/// The index of the item with that key, which is made if there is none.
pub fn intern<K: Eq + Hash, T>(
    indices: &mut HashMap<K, usize>,
    key: K,
    items: &mut Vec<T>,
    new: impl FnOnce() -> Result<T>,
) -> Result<usize> {
    match indices.entry(key) {
        Entry::Occupied(known) => Ok(*known.get()),
        Entry::Vacant(vacant) => {
            items.push(new()?);
            Ok(*vacant.insert(items.len() - 1))
        }
    }
}

/// An epoch or an ISO stamp, on the user's own wall clock rather than the site's.
pub fn moment(stamp: Option<&Scalar>, now: &Now) -> Result<When> {
    let text = stamp.map(Scalar::to_string).unwrap_or_default();
    let stamp = DateColumn::default().read(&text)?;
    let missing = || Error::new("It has no date.", "Download the file again.");
    stamp
        .and_then(|stamp| stamp.in_zone(&now.zone))
        .ok_or_else(missing)
}
