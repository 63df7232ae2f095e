//! Where one player stands on one puzzle. Every total is a sum of standings, so a change costs
//! only the standings that it touches.

use std::iter;

use super::{Attempt, AttemptSlot, PlayerSlot, PuzzleSlot, StandingSlot, State};
use crate::domain::{Elapsed, Outcome, PuzzleId, Xp};

#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub player: PlayerSlot,
    pub puzzle: PuzzleSlot,
    /// In order of play. None once every attempt has been removed.
    pub first_attempt: Option<AttemptSlot>,
    pub first_solve: Option<AttemptSlot>,
    /// The first solve without help, which may be the first solve itself.
    pub first_unaided: Option<AttemptSlot>,
    /// The attempt with the latest date.
    newest: Option<AttemptSlot>,
    chain: Option<AttemptSlot>,
    /// The next in the chain of the puzzle's standings.
    next: Option<StandingSlot>,
    /// Whether the totals include this standing.
    settled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    NotAttempted,
    Abandoned,
    /// With the time of the first solve.
    Solved(Option<Elapsed>),
}

impl Status {
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Solved(_))
    }

    pub fn time(self) -> Option<Elapsed> {
        if let Self::Solved(time) = self { time } else { None }
    }

    /// The word in JSON.
    pub fn word(self) -> &'static str {
        match self {
            Self::NotAttempted => "not_attempted",
            Self::Abandoned => "abandoned",
            Self::Solved(_) => "solved",
        }
    }
}

impl Standing {
    fn empty(
        player: PlayerSlot,
        puzzle: PuzzleSlot,
        chain: Option<AttemptSlot>,
        next: Option<StandingSlot>,
    ) -> Self {
        let (first_attempt, first_solve, first_unaided, newest) = (None, None, None, None);
        Self {
            player,
            puzzle,
            first_attempt,
            first_solve,
            first_unaided,
            newest,
            chain,
            next,
            settled: true,
        }
    }

    /// `Helped` only while there is no unaided solve.
    pub fn best_outcome(&self) -> Option<Outcome> {
        (self.first_unaided.and(Some(Outcome::Solved)))
            .or(self.first_solve.and(Some(Outcome::Helped)))
            .or(self.first_attempt.and(Some(Outcome::Abandoned)))
    }

    /// Takes in an attempt that was made after all the others.
    fn absorb(&mut self, slot: AttemptSlot, attempt: &Attempt) {
        self.first_attempt.get_or_insert(slot);
        if attempt.outcome.is_solve() {
            self.first_solve.get_or_insert(slot);
        }
        if attempt.outcome == Outcome::Solved {
            self.first_unaided.get_or_insert(slot);
        }
        if attempt.date.is_some() {
            self.newest = Some(slot);
        }
    }
}

impl State {
    /// Every pair of player and puzzle with an attempt, in the order in which they met.
    pub fn standings(&self) -> impl Iterator<Item = &Standing> + Clone {
        self.standings.rows().iter().filter(|standing| standing.first_attempt.is_some())
    }

    /// For a pass on several threads. Some have no attempt left.
    pub fn standing_rows(&self) -> &[Standing] {
        self.standings.rows()
    }

    /// In no particular order.
    pub fn standings_of(&self, player: PlayerSlot) -> impl Iterator<Item = &Standing> + Clone {
        self[player]
            .standings
            .values()
            .map(|&slot| &self[slot])
            .filter(|it| it.first_attempt.is_some())
    }

    pub fn standings_at(&self, puzzle: PuzzleSlot) -> impl Iterator<Item = &Standing> + Clone {
        self.standing_slots_at(puzzle)
            .map(|slot| &self[slot])
            .filter(|it| it.first_attempt.is_some())
    }

    pub fn standing(&self, player: PlayerSlot, puzzle: PuzzleSlot) -> Option<&Standing> {
        self[player].standings.get(&puzzle).map(|&slot| &self[slot])
    }

    pub fn status(&self, player: PlayerSlot, puzzle: PuzzleSlot) -> Status {
        self.standing(player, puzzle).map_or(Status::NotAttempted, |it| self.status_of(it))
    }

    pub fn best_outcome(&self, player: PlayerSlot, puzzle: PuzzleSlot) -> Option<Outcome> {
        self.standing(player, puzzle)?.best_outcome()
    }

    pub fn status_of(&self, standing: &Standing) -> Status {
        match (standing.first_attempt, standing.first_solve) {
            (_, Some(solve)) => Status::Solved(self[solve].time),
            (Some(_), None) => Status::Abandoned,
            (None, None) => Status::NotAttempted,
        }
    }

    /// One player's attempts at one puzzle, in order of play.
    pub fn attempts_between(&self, player: PlayerSlot, puzzle: PuzzleSlot) -> Vec<AttemptSlot> {
        self.in_play_order(self.chain_of(player, puzzle).collect())
    }

    /// Everybody's attempts at one puzzle, in order of play.
    pub fn attempts_at(&self, puzzle: PuzzleSlot) -> Vec<AttemptSlot> {
        self.in_play_order(self.every_attempt_at(puzzle))
    }

    fn in_play_order(&self, mut slots: Vec<AttemptSlot>) -> Vec<AttemptSlot> {
        slots.retain(|&slot| !self[slot].removed);
        slots.sort_unstable();
        self.sort_by_play(&mut slots);
        slots
    }

    /// The ids of the puzzles that the player has solved, in order of first solve.
    pub fn solve_log(&self, player: PlayerSlot) -> Vec<PuzzleId> {
        let solves = self.standings_of(player).filter_map(|it| it.first_solve).collect();
        self.in_play_order(solves).into_iter().map(|slot| self[self[slot].puzzle].id).collect()
    }

    /// With the removed attempts.
    fn chain_of(
        &self,
        player: PlayerSlot,
        puzzle: PuzzleSlot,
    ) -> impl Iterator<Item = AttemptSlot> {
        let head = self[player].standings.get(&puzzle).and_then(|&slot| self[slot].chain);
        iter::successors(head, |&slot| self[slot].next)
    }

    /// With the removed attempts.
    pub(super) fn every_attempt_at(&self, puzzle: PuzzleSlot) -> Vec<AttemptSlot> {
        let chains = self.standing_slots_at(puzzle).map(|slot| self[slot].chain);
        chains.flat_map(|head| iter::successors(head, |&slot| self[slot].next)).collect()
    }

    /// Adds an attempt to its standing: in constant time, unless it is dated before another there.
    pub(super) fn chain(&mut self, attempt: AttemptSlot) {
        let slot = self.standing_for(attempt);
        self.attempts[attempt].next = self.standings[slot].chain.replace(attempt);
        let newest = self[slot].newest.and_then(|newest| self[newest].date);
        let is_last = self[attempt]
            .date
            .zip(newest)
            .is_none_or(|(date, newest)| date.order() >= newest.order());
        if is_last && self[slot].settled {
            self.count(slot, -1);
            self.standings[slot].absorb(attempt, &self.attempts[attempt]);
            self.count(slot, 1);
        } else {
            self.unsettle_standing(slot);
        }
    }

    pub(super) fn unchain(&mut self, attempt: AttemptSlot) {
        let slot = self.standing_for(attempt);
        self.unsettle_standing(slot);
        let Attempt { player, puzzle, next, .. } = self[attempt];
        let before = self.chain_of(player, puzzle).take_while(|&other| other != attempt).last();
        match before {
            Some(before) => self.attempts[before].next = next,
            None => self.standings[slot].chain = next,
        }
    }

    /// Takes the attempt's standing out of the totals. Call it before changing the attempt.
    pub(super) fn unsettle(&mut self, attempt: AttemptSlot) {
        let slot = self.standing_for(attempt);
        self.unsettle_standing(slot);
    }

    pub(super) fn unsettle_all(&mut self, puzzle: PuzzleSlot) {
        for slot in self.standing_slots_at(puzzle).collect::<Vec<_>>() {
            self.unsettle_standing(slot);
        }
    }

    /// Recounts the unsettled standings, and puts them back into the totals.
    pub(in crate::domain) fn settle(&mut self) {
        for slot in std::mem::take(&mut self.unsettled) {
            let Standing { player, puzzle, chain, next, .. } = self[slot];
            let mut standing = Standing::empty(player, puzzle, chain, next);
            for attempt in self.attempts_between(player, puzzle) {
                standing.absorb(attempt, &self[attempt]);
            }
            self.standings[slot] = standing;
            self.count(slot, 1);
        }
    }

    fn standing_slots_at(&self, puzzle: PuzzleSlot) -> impl Iterator<Item = StandingSlot> + Clone {
        iter::successors(self[puzzle].standings, |&slot| self[slot].next)
    }

    fn unsettle_standing(&mut self, slot: StandingSlot) {
        if self[slot].settled {
            self.count(slot, -1);
            self.standings[slot].settled = false;
            self.unsettled.push(slot);
        }
    }

    fn standing_for(&mut self, attempt: AttemptSlot) -> StandingSlot {
        let Attempt { player, puzzle, .. } = self[attempt];
        *self.players[player].standings.entry(puzzle).or_insert_with(|| {
            let head = &mut self.puzzles[puzzle].standings;
            *head.insert(self.standings.push(Standing::empty(player, puzzle, None, *head)))
        })
    }

    /// Adds a standing to the totals of its player and puzzle (`sign` 1), or takes it out (-1).
    fn count(&mut self, slot: StandingSlot, sign: i32) {
        let standing = &self.standings[slot];
        let status = self.status_of(standing);
        if status == Status::NotAttempted {
            return;
        }
        let xp: Xp = self.earnings(standing).map(|entry| entry.xp()).sum();
        let (player, tally) =
            (&mut self.players[standing.player], &mut self.puzzles[standing.puzzle].tally);
        player.xp = player.xp.saturating_add(xp * Xp::from(sign));
        tally.attempted = tally.attempted.wrapping_add_signed(sign);
        if status.is_solved() {
            player.solved = player.solved.wrapping_add_signed(sign);
            tally.solved = tally.solved.wrapping_add_signed(sign);
        }
        if let Some(time) = status.time() {
            tally.timed = tally.timed.wrapping_add_signed(sign);
            tally.total_micros =
                tally.total_micros.wrapping_add_signed(time.micros() as i64 * i64::from(sign));
        }
    }
}
