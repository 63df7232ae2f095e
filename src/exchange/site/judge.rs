//! Folds an online judge's submissions into one attempt for each player and problem.

use foldhash::HashMap;

use crate::{
    domain::{Outcome, Result, SiteKey, When},
    exchange::{Format, FoundAttempt, FoundPlayer, FoundPuzzle, Place, Reading, key::Origin},
};

/// A reading that is being built from a judge's file, in which players and problems recur.
pub struct JudgeReading {
    reading: Reading,
    /// Indexes into [`Reading::players`].
    players_by_key: HashMap<SiteKey, usize>,
    /// Indexes into [`Reading::puzzles`].
    puzzles_by_id: HashMap<String, usize>,
    /// Indexes into [`Reading::attempts`].
    attempts_by_pair: HashMap<PlayerAndPuzzle, usize>,
}

#[derive(PartialEq, Eq, Hash)]
struct PlayerAndPuzzle {
    player: usize,
    puzzle: usize,
}

/// A submission that has been judged.
pub struct Judged {
    /// The index that [`JudgeReading::player`] returned.
    pub player: usize,
    /// The index that [`JudgeReading::puzzle`] returned.
    pub puzzle: usize,
    /// Whether the judge accepted it.
    pub is_accepted: bool,
    /// When it was submitted.
    pub at: When,
}

impl JudgeReading {
    /// Starts an empty reading.
    pub fn new(format: Format) -> Self {
        Self {
            reading: Reading::new(format),
            players_by_key: HashMap::default(),
            puzzles_by_id: HashMap::default(),
            attempts_by_pair: HashMap::default(),
        }
    }

    /// Returns the index of the player with this key, in any case. They are added if they are new.
    pub fn player(&mut self, name: &str, key: &str) -> Result<usize> {
        let key: SiteKey = key.to_lowercase().parse()?;
        if let Some(&index) = self.players_by_key.get(&key) {
            return Ok(index);
        }
        let index = self.reading.players.len();
        let player = FoundPlayer::new(name.parse()?, [key.clone()].into());
        self.reading.players.push(player);
        self.players_by_key.insert(key, index);
        Ok(index)
    }

    /// Returns the index of the puzzle with this id. If it is new, `describe` is called to add it.
    pub fn puzzle(
        &mut self,
        id: &str,
        describe: impl FnOnce() -> Result<FoundPuzzle>,
    ) -> Result<usize> {
        if let Some(&index) = self.puzzles_by_id.get(id) {
            return Ok(index);
        }
        let index = self.reading.puzzles.len();
        self.reading.puzzles.push(describe()?);
        self.puzzles_by_id.insert(id.to_owned(), index);
        Ok(index)
    }

    /// Takes a submission into account. In whatever order they come, the attempt is solved at the
    /// first that was accepted, or else abandoned at the last.
    pub fn submit(&mut self, submission: Judged) {
        let pair = PlayerAndPuzzle {
            player: submission.player,
            puzzle: submission.puzzle,
        };
        let attempts = &mut self.reading.attempts;
        match self.attempts_by_pair.get(&pair) {
            Some(&index) => {
                if submission.replaces(&attempts[index]) {
                    attempts[index] = submission.to_attempt();
                }
            }
            None => {
                self.attempts_by_pair.insert(pair, attempts.len());
                attempts.push(submission.to_attempt());
            }
        }
    }

    /// Adds a sentence to the reading's explanation.
    pub fn explain(&mut self, sentence: impl Into<String>) {
        self.reading.explain(sentence);
    }

    /// Remarks that the entry at this index, from 0, was left out.
    pub fn skip_entry(&mut self, index: usize, reason: impl Into<String>) {
        self.reading.skip(Place::Entry(index + 1), reason);
    }

    /// Returns the reading, with its attempts in order of date.
    pub fn finish(mut self) -> Reading {
        self.reading.sort_attempts_by_date();
        self.reading
    }

    /// Does the same as [`Self::finish`] for a list of submissions, and explains how they were
    /// folded.
    pub fn finish_submissions(mut self) -> Reading {
        self.reading.one_account = self.reading.players.len() == 1;
        self.explain(
            "The submissions to a problem make one attempt, with no time taken: solved at the \
             first that was accepted, else abandoned at the last.",
        );
        self.finish()
    }
}

impl Judged {
    fn replaces(&self, known: &FoundAttempt) -> bool {
        let is_earlier = known.at.is_some_and(|at| self.at.order() < at.order());
        if known.outcome.is_solve() {
            self.is_accepted && is_earlier
        } else {
            self.is_accepted || !is_earlier
        }
    }

    fn to_attempt(&self) -> FoundAttempt {
        let outcome = if self.is_accepted {
            Outcome::Solved
        } else {
            Outcome::Abandoned
        };
        FoundAttempt {
            player: Some(self.player),
            at: Some(self.at),
            ..FoundAttempt::new(self.puzzle, outcome, Origin::Verdict)
        }
    }
}
