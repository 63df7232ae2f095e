//! Awarding XP by hand.

use crate::{
    app::{Saved, Session, Stop},
    domain::{Multiplier, NewAward, Note, Op, PlayerId, Points, Result, Source},
};

/// XP to be awarded.
#[derive(Clone, Debug)]
pub struct Award {
    /// Who gets it.
    pub player: PlayerId,
    /// What it is for, such as `quest`.
    pub source: Source,
    /// The base points, which may be 0 or negative.
    pub points: Points,
    /// A multiplier in place of the source's.
    pub multiplier: Option<Multiplier>,
    /// A note.
    pub note: Option<Note>,
}

/// Awards XP, dated now.
pub fn award(session: &mut Session, award: &Award) -> Result<Saved, Stop> {
    let award = NewAward {
        player: award.player,
        source: award.source.clone(),
        points: award.points,
        multiplier: award.multiplier,
        date: session.now.when(),
        note: award.note.clone(),
        key: None,
    };
    session.commit_op(Op::Award(Box::new(award)))
}
