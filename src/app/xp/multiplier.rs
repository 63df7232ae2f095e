//! Setting the multiplier of a source.

use crate::{
    app::{Saved, Session, Stop},
    domain::{Multiplier, Op, Result, Source},
};

/// Sets a multiplier from now on. XP that was earned before stays as it is.
pub fn set_multiplier(
    session: &mut Session,
    source: &Source,
    multiplier: Multiplier,
) -> Result<Saved, Stop> {
    let from = session.now.when();
    session.commit_op(Op::SetMultiplier {
        source: source.clone(),
        multiplier,
        from,
    })
}
