//! A player and a puzzle that have met, and the chain of their attempts. Every total is a sum over
//! pairs, so a change costs only the pairs that it touches.

use std::iter;

use super::{
    Attempt, AttemptSlot, MilestonesSlot, PairSlot, PlayerSlot, PuzzleProgress, PuzzleSlot, State,
};
use crate::domain::{Outcome, Xp};

/// A large log has nearly as many of these as attempts, so they repeat nothing that those say.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    chain: Option<AttemptSlot>,
    /// The next in the chain of the puzzle's pairs.
    next: Option<PairSlot>,
    /// Kept from the second attempt on.
    milestones: Option<MilestonesSlot>,
}

/// The attempts of a pair that stand out in the order of play.
#[derive(Clone, Copy, Debug, Default)]
pub struct Milestones {
    first_attempt: Option<AttemptSlot>,
    first_solve: Option<AttemptSlot>,
    first_unaided: Option<AttemptSlot>,
    /// The attempt with the latest date.
    newest: Option<AttemptSlot>,
}

impl Milestones {
    /// With an attempt that was made after all the others.
    fn followed_by(self, slot: AttemptSlot, attempt: &Attempt) -> Self {
        let only_if = |holds: bool| (holds && !attempt.removed).then_some(slot);
        Self {
            first_attempt: self.first_attempt.or(only_if(true)),
            first_solve: self.first_solve.or(only_if(attempt.outcome.is_solve())),
            first_unaided: self
                .first_unaided
                .or(only_if(attempt.outcome == Outcome::Solved)),
            newest: only_if(attempt.date.is_some()).or(self.newest),
        }
    }
}

impl State {
    /// None once every attempt has been removed.
    pub(super) fn standing_of(&self, pair: &Pair) -> Option<PuzzleProgress> {
        let Attempt { player, puzzle, .. } = self[pair.chain?];
        let Milestones {
            first_attempt,
            first_solve,
            first_unaided,
            ..
        } = self.milestones_of(pair);
        Some(PuzzleProgress {
            player,
            puzzle,
            first_attempt: first_attempt?,
            first_solve,
            first_unaided,
        })
    }

    pub(super) fn pair(&self, player: PlayerSlot, puzzle: PuzzleSlot) -> Option<&Pair> {
        self[player].pairs.get(&puzzle).map(|&slot| &self[slot])
    }

    pub(super) fn pairs_at(&self, puzzle: PuzzleSlot) -> impl Iterator<Item = PairSlot> + Clone {
        iter::successors(self[puzzle].pairs, |&slot| self[slot].next)
    }

    /// With the removed attempts.
    pub(super) fn chain_of(&self, pair: &Pair) -> impl Iterator<Item = AttemptSlot> + use<'_> {
        iter::successors(pair.chain, |&slot| self[slot].next)
    }

    /// With the removed attempts.
    pub(super) fn every_attempt_at(&self, puzzle: PuzzleSlot) -> Vec<AttemptSlot> {
        self.pairs_at(puzzle)
            .flat_map(|slot| self.chain_of(&self[slot]))
            .collect()
    }

    /// Adds an attempt to its pair: in constant time, unless it is dated before another there.
    pub(super) fn chain(&mut self, attempt: AttemptSlot) {
        let slot = self.pair_for(attempt);
        let before = self.milestones_of(&self[slot]);
        let newest = before.newest.and_then(|newest| self[newest].date);
        let is_last = self[attempt]
            .date
            .zip(newest)
            .is_none_or(|(date, newest)| date.order() >= newest.order());
        let stays_settled = is_last && !self.unsettled.contains(&slot);
        if stays_settled {
            self.count(slot, -1);
        } else {
            self.unsettle_pair(slot);
        }
        self.attempts[attempt].next = self.pairs[slot].chain.replace(attempt);
        if stays_settled {
            self.settle_pair(slot, before.followed_by(attempt, &self[attempt]));
        }
    }

    pub(super) fn unchain(&mut self, attempt: AttemptSlot) {
        let slot = self.pair_for(attempt);
        self.unsettle_pair(slot);
        let next = self[attempt].next;
        match self
            .chain_of(&self[slot])
            .take_while(|&other| other != attempt)
            .last()
        {
            Some(before) => self.attempts[before].next = next,
            None => self.pairs[slot].chain = next,
        }
    }

    /// Takes the attempt's pair out of the totals. Call it before changing the attempt.
    pub(super) fn unsettle(&mut self, attempt: AttemptSlot) {
        let slot = self.pair_for(attempt);
        self.unsettle_pair(slot);
    }

    pub(super) fn unsettle_all(&mut self, puzzle: PuzzleSlot) {
        for slot in self.pairs_at(puzzle).collect::<Vec<_>>() {
            self.unsettle_pair(slot);
        }
    }

    /// Recounts the unsettled pairs, and puts them back into the totals.
    pub(in crate::domain) fn settle(&mut self) {
        for slot in std::mem::take(&mut self.unsettled) {
            let played = self.in_play_order(self.chain_of(&self[slot]).collect());
            self.settle_pair(slot, self.milestones_among(played));
        }
    }

    fn milestones_of(&self, pair: &Pair) -> Milestones {
        pair.milestones
            .map_or_else(|| self.milestones_among(pair.chain), |slot| self[slot])
    }

    fn milestones_among(&self, played: impl IntoIterator<Item = AttemptSlot>) -> Milestones {
        let follow = |so_far: Milestones, slot| so_far.followed_by(slot, &self[slot]);
        played.into_iter().fold(Milestones::default(), follow)
    }

    fn settle_pair(&mut self, slot: PairSlot, milestones: Milestones) {
        match self[slot].milestones {
            Some(kept) => self.milestones[kept] = milestones,
            None if self.chain_of(&self[slot]).nth(1).is_some() => {
                self.pairs[slot].milestones = Some(self.milestones.push(milestones));
            }
            None => {}
        }
        self.count(slot, 1);
    }

    fn unsettle_pair(&mut self, slot: PairSlot) {
        if self.unsettled.insert(slot) {
            self.count(slot, -1);
        }
    }

    pub(super) fn pair_for(&mut self, attempt: AttemptSlot) -> PairSlot {
        let Attempt { player, puzzle, .. } = self[attempt];
        *self.players[player].pairs.entry(puzzle).or_insert_with(|| {
            let head = &mut self.puzzles[puzzle].pairs;
            *head.insert(self.pairs.push(Pair {
                chain: None,
                next: *head,
                milestones: None,
            }))
        })
    }

    /// Adds a pair to the totals of its player and puzzle (`sign` 1), or takes it out (-1).
    fn count(&mut self, slot: PairSlot, sign: i32) {
        let Some(standing) = self.standing_of(&self[slot]) else {
            return;
        };
        let status = self.status_of(standing);
        let xp: Xp = self.earnings(standing).map(|entry| entry.xp()).sum();
        for solve in standing
            .first_solve
            .into_iter()
            .chain(standing.first_unaided)
        {
            self.earns[solve] = sign > 0;
        }
        let (player, tally) = (
            &mut self.players[standing.player],
            &mut self.puzzles[standing.puzzle].tally,
        );
        player.xp = player.xp.saturating_add(xp * Xp::from(sign));
        tally.attempted = tally.attempted.wrapping_add_signed(sign);
        if status.is_solved() {
            player.solved = player.solved.wrapping_add_signed(sign);
            tally.solved = tally.solved.wrapping_add_signed(sign);
        }
        if let Some(time) = status.time() {
            tally.timed = tally.timed.wrapping_add_signed(sign);
            tally.total_micros = tally
                .total_micros
                .wrapping_add_signed(time.micros() as i64 * i64::from(sign));
        }
    }
}
