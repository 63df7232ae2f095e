//! What a player may see. The front ends read tiers, forecasts and notes only through a
//! [`Viewer`], so that no screen has to remember the rules.

use crate::{
    domain::{
        Actor, AttemptSlot, Earned, Front, Note, PlayerSlot, PuzzleSlot, Right, State, Status,
        Tier, XpEntry,
    },
    insight::{Activity, Assessment, Calibration, Estimate, Forecast, Suggestion, suggestions},
};

/// The state, as far as one actor may see it.
#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    /// The whole state, hidden parts included.
    state: &'a State,
    /// Who is looking.
    actor: &'a Actor,
    /// Whether `hide-tiers` is off, or the actor is a coach.
    sees_every_tier: bool,
}

/// What a viewer knows of a puzzle's tier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// The puzzle has this tier.
    Rated(Tier),
    /// The puzzle has no tier yet.
    Unrated,
    /// `hide-tiers` is on, and the viewer has not attempted the puzzle.
    Hidden,
}

/// An untried puzzle that the model recommends to a player.
#[derive(Clone, Debug, PartialEq)]
pub struct Recommendation {
    /// The puzzle.
    pub puzzle: PuzzleSlot,
    /// How hard the model expects it to be, and why it chose it. That follows from the tier, so it
    /// is `None` where the tier is hidden.
    pub details: Option<Suggestion>,
}

impl Recommendation {
    /// Why the puzzle is recommended, in words that give no hidden tier away.
    pub fn reason(&self) -> &str {
        match &self.details {
            Some(details) => &details.reason,
            None => "Worth a try; its tier is hidden",
        }
    }
}

impl<'a> Viewer<'a> {
    /// The view that `actor` has of `state`.
    pub(super) fn new(state: &'a State, actor: &'a Actor) -> Self {
        // A program that uses the library holds the file, so nothing can be hidden from it.
        let sees_every_tier = !state.settings.hide_tiers
            || actor.front == Front::Library
            || actor.coach(state).is_some();
        Self {
            state,
            actor,
            sees_every_tier,
        }
    }

    /// Whether the log hides tiers from players who have not attempted a puzzle.
    pub fn log_hides_tiers(self) -> bool {
        self.state.settings.hide_tiers
    }

    /// Whether the viewer has given a coach's password.
    pub fn is_coach(self) -> bool {
        self.actor.coach(self.state).is_some()
    }

    /// Whether no tier is hidden from the viewer, whatever they have attempted.
    pub fn sees_every_tier(self) -> bool {
        self.sees_every_tier
    }

    /// Whether the viewer may see the puzzle's tier, and whatever follows from it.
    pub fn sees_tier(self, puzzle: PuzzleSlot) -> bool {
        if self.sees_every_tier {
            return true;
        }
        match self.actor.slot(self.state) {
            Some(player) => self.state.status(player, puzzle) != Status::NotAttempted,
            None => false,
        }
    }

    /// The puzzle's tier, or why there is none to show.
    pub fn label(self, puzzle: PuzzleSlot) -> Label {
        if !self.sees_tier(puzzle) {
            return Label::Hidden;
        }
        match self.state[puzzle].tier {
            Some(tier) => Label::Rated(tier),
            None => Label::Unrated,
        }
    }

    /// The puzzle's tier, unless it is unrated or hidden.
    pub fn tier(self, puzzle: PuzzleSlot) -> Option<Tier> {
        self.unless_hidden(puzzle, self.state[puzzle].tier)?
    }

    /// The tier that the puzzle was added with, unless it had none or it is hidden.
    pub fn first_tier(self, puzzle: PuzzleSlot) -> Option<Tier> {
        self.unless_hidden(puzzle, self.state[puzzle].first_tier)?
    }

    /// The XP for a first solve, unless the tier is hidden.
    pub fn points(self, puzzle: PuzzleSlot) -> Option<u32> {
        self.unless_hidden(puzzle, self.state[puzzle].points())
    }

    /// A player's chance and likely time. It leans on the tier, so it is hidden with the tier.
    pub fn forecast(
        self,
        model: &Calibration,
        player: PlayerSlot,
        puzzle: PuzzleSlot,
    ) -> Option<Forecast> {
        self.unless_hidden(puzzle, model.forecast(player, puzzle))
    }

    /// What the model says of the puzzle's tier, unless that is hidden.
    pub fn assessment(self, model: &Calibration, puzzle: PuzzleSlot) -> Option<Assessment> {
        self.unless_hidden(puzzle, model.assess(puzzle))
    }

    /// The puzzle's measured difficulty, which leans on the tier and so is hidden with it. It is the
    /// one in [`Self::assessment`], and quicker to get alone.
    pub fn difficulty(self, model: &Calibration, puzzle: PuzzleSlot) -> Option<Estimate> {
        self.unless_hidden(puzzle, model.difficulty(puzzle))
    }

    /// The model's tier for the puzzle, if that differs from the puzzle's own.
    pub fn better_tier(self, model: &Calibration, puzzle: PuzzleSlot) -> Option<Tier> {
        let assessment = self.assessment(model, puzzle)?;
        assessment.better_than(self.state[puzzle].tier)
    }

    /// The model's finding on the puzzle as a sentence, which names the tier, unless that is hidden.
    pub fn finding(self, model: &Calibration, puzzle: PuzzleSlot) -> Option<String> {
        self.unless_hidden(puzzle, model.puzzle_sentence(puzzle))
    }

    /// How many players' first attempts at the puzzle the model counts. This is never hidden.
    pub fn testers(self, model: &Calibration, puzzle: PuzzleSlot) -> u32 {
        model.assess(puzzle).testers
    }

    /// The untried puzzles that the model recommends to a player, the easiest first. If any has a
    /// hidden tier they are in order of id, since the other order would rank the tiers.
    pub fn recommendations(self, model: &Calibration, player: PlayerSlot) -> Vec<Recommendation> {
        let mut picks: Vec<_> = suggestions(self.state, model, player)
            .into_iter()
            .map(|suggestion| Recommendation {
                puzzle: suggestion.puzzle,
                details: self.unless_hidden(suggestion.puzzle, suggestion),
            })
            .collect();
        if picks.iter().any(|pick| pick.details.is_none()) {
            picks.sort_by_key(|pick| self.state[pick.puzzle].id);
        }
        picks
    }

    /// A player's practice. Its results by tier are left empty if they would count a puzzle whose
    /// tier is hidden.
    pub fn activity(self, player: PlayerSlot) -> Activity {
        let mut activity = Activity::of(self.state, player);
        let mut attempts = self.state.attempts_by(player);
        if attempts.any(|(_, attempt)| !self.sees_tier(attempt.puzzle)) {
            activity.by_tier.clear();
        }
        activity
    }

    /// The note on a puzzle.
    pub fn puzzle_note(self, puzzle: PuzzleSlot) -> Option<&'a Note> {
        self.state[puzzle].note.as_ref()
    }

    /// The note on an attempt, if there is one and the viewer may read it.
    pub fn attempt_note(self, attempt: AttemptSlot) -> Option<&'a Note> {
        if !self.reads_notes_of(self.state[attempt].player) {
            return None;
        }
        self.state.note(attempt)
    }

    /// The tier by which an entry of the XP log was paid, if it is a solve and the tier is visible.
    pub fn paid_tier(self, entry: &XpEntry) -> Option<Tier> {
        let (attempt, tier) = entry.solve()?;
        self.unless_hidden(self.state[attempt].puzzle, tier)?
    }

    /// The formula of an entry, such as `HA 40 × 1.5 = 60`. It gives the tier away, so it is hidden
    /// with the tier.
    pub fn xp_formula(self, entry: &XpEntry) -> Option<String> {
        match entry.solve() {
            Some((attempt, _)) => self.unless_hidden(self.state[attempt].puzzle, entry.formula()),
            None => Some(entry.formula()),
        }
    }

    /// What an entry of `owner`'s XP log was for, without a note that the viewer may not read.
    pub fn xp_reason(self, owner: PlayerSlot, entry: &XpEntry) -> String {
        let is_award = matches!(entry.earned, Earned::Award(..));
        if is_award && !self.reads_notes_of(owner) {
            return entry.source().to_owned();
        }
        entry.reason(self.state)
    }

    /// In the kiosk, a player's notes are for that player and the coaches.
    fn reads_notes_of(self, writer: PlayerSlot) -> bool {
        let right = Right::ActFor(self.state[writer].id);
        self.actor.front != Front::Kiosk || self.actor.has(self.state, right)
    }

    /// The value, unless the puzzle's tier is hidden from the viewer.
    fn unless_hidden<T>(self, puzzle: PuzzleSlot, value: T) -> Option<T> {
        if self.sees_tier(puzzle) {
            Some(value)
        } else {
            None
        }
    }
}
