//! Awarding XP by hand.

use crate::{
    app::{Saved, Session, Stop},
    domain::{
        AwardSlot, Error, Multiplier, NewAward, Note, Op, PlayerId, Points, Result, Source, When,
    },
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
    /// When it was earned.
    pub date: When,
    /// A note.
    pub note: Option<Note>,
}

/// Awards XP, and returns where the award is.
pub fn award(session: &mut Session, award: &Award) -> Result<Saved<AwardSlot>, Stop> {
    let given = NewAward {
        player: award.player,
        source: award.source.clone(),
        points: award.points,
        multiplier: award.multiplier,
        date: award.date,
        note: award.note.clone(),
        key: None,
    };
    let saved = session.commit_op(Op::Award(Box::new(given)))?;
    let state = session.state();
    let newest = state.awards_of(state.require_player(award.player)?).max();
    Ok(Saved {
        value: newest.ok_or_else(|| Error::not_found("The award is gone.", "Give it again."))?,
        description: saved.description,
    })
}
