//! Setting the multiplier of a source.

use crate::{
    app::{Saved, Session, Stop},
    domain::{Multiplier, MultiplierRule, Op, Result, Source},
};

/// Sets a multiplier from now on. XP that was earned before stays as it is.
pub fn set_multiplier(
    session: &mut Session,
    source: &Source,
    multiplier: Multiplier,
) -> Result<Saved, Stop> {
    let from = session.now.when();
    let rule = MultiplierRule {
        source: source.clone(),
        multiplier,
        from,
    };
    session.commit_op(Op::SetMultiplier(Box::new(rule)))
}
