//! The lines of a player's XP log, and the awards that some of them come from.

use super::slot::AttemptSlot;
use crate::domain::{Multiplier, NewAward, Note, Points, Source, Tier, When, Xp};

/// One line of a player's XP log.
#[derive(Clone, Copy, Debug)]
pub struct XpEntry<'a> {
    /// What the XP is for.
    pub earned: Earned<'a>,
    /// The points before the multiplier.
    pub base: Points,
    /// The multiplier that applies to this line.
    pub multiplier: Multiplier,
    /// When the XP was earned, if that is known.
    pub date: Option<When>,
}

/// What a line of the XP log is for. Each kind of solve holds the attempt, and the tier by which
/// it was paid.
#[derive(Clone, Copy, Debug)]
pub enum Earned<'a> {
    /// The XP that the player was added with.
    AtTheStart,
    /// A first solve without help, which earns the tier's points.
    Solve(AttemptSlot, Option<Tier>),
    /// A first solve with help, which earns half of them.
    SolveWithHelp(AttemptSlot, Option<Tier>),
    /// A solve without help after one with help, which earns the rest.
    TheRest(AttemptSlot, Option<Tier>),
    /// An award, with its source and its note.
    Award(&'a Source, Option<&'a Note>),
}

impl XpEntry<'_> {
    /// The XP of this line: its base times its multiplier.
    pub fn xp(&self) -> Xp {
        self.base.times(self.multiplier)
    }

    /// The solve behind this line and the tier by which it was paid, if it is for a solve.
    pub fn solve(&self) -> Option<(AttemptSlot, Option<Tier>)> {
        match self.earned {
            Earned::Solve(slot, tier)
            | Earned::SolveWithHelp(slot, tier)
            | Earned::TheRest(slot, tier) => Some((slot, tier)),
            Earned::AtTheStart | Earned::Award(..) => None,
        }
    }

    /// The name of the source of the XP: `start`, `solve`, or that of an award.
    pub fn source(&self) -> &str {
        match self.earned {
            Earned::AtTheStart => Source::START,
            Earned::Solve(..) | Earned::SolveWithHelp(..) | Earned::TheRest(..) => "solve",
            Earned::Award(source, _) => source.as_str(),
        }
    }

    /// The arithmetic of this line, such as `HA 40 × 1.5 = 60`.
    pub fn formula(&self) -> String {
        let product = format!("{} × {} = {}", self.base, self.multiplier, self.xp());
        match self.solve() {
            Some((_, Some(tier))) => format!("{} {product}", tier.code()),
            Some((_, None)) => format!("-- {product}"),
            None => product,
        }
    }
}

/// Identifies one line of a player's XP log, without working out its figures.
#[derive(Clone, Copy, Debug)]
pub enum XpItem {
    /// The player's starting XP.
    Start,
    /// The line for this solve.
    Solve(AttemptSlot),
    /// The line for the player's award with this index.
    Award(usize),
}

/// An award that a player has received.
#[derive(Debug)]
pub(super) struct Award {
    /// The award as it was recorded.
    pub given: NewAward,
    /// The award's own multiplier, or else that of its source on its date.
    pub multiplier: Multiplier,
    /// How many attempts were recorded before it, which places it among the solves in the XP log.
    pub attempts_before: usize,
}

impl Award {
    /// The award's line in the XP log.
    pub fn entry(&self) -> XpEntry<'_> {
        XpEntry {
            earned: Earned::Award(&self.given.source, self.given.note.as_ref()),
            base: self.given.points,
            multiplier: self.multiplier,
            date: Some(self.given.date),
        }
    }
}
