//! Merging another copy into the log.

use std::path::PathBuf;

use super::{one_player, report::MergeReport, whole};
use crate::{
    app::{Session, Stop},
    domain::{Actor, Draft, Ledger, Now, Result, Right},
    store::OtherCopy,
};

/// A merge to be made.
#[derive(Clone, Debug)]
pub struct MergeRequest {
    /// The other copy, which is only read.
    pub other: PathBuf,
    /// The one player whose attempts to take, from a copy that is not trusted.
    pub only: Option<String>,
    /// Whether only to report, and change nothing.
    pub dry_run: bool,
}

/// Takes in all that the other copy has, or only one player's attempts.
pub fn merge(session: &mut Session, request: &MergeRequest) -> Result<MergeReport, Stop> {
    session.require(Right::ReachOutside)?;
    session.claim_authorship();
    let other = OtherCopy::read(&request.other)?;

    let report = match &request.only {
        Some(name) => merge_one_player(session, &other, name, request.dry_run)?,
        None if request.dry_run => whole::rehearse(session, &other)?,
        None => whole::merge(session, &other)?,
    };

    if other.is_cut_short {
        let path = request.other.display();
        session.notify(format!("{path} is cut short. Its whole records were read."));
    }
    Ok(report)
}

fn merge_one_player(
    session: &mut Session,
    other: &OtherCopy,
    name: &str,
    dry_run: bool,
) -> Result<MergeReport, Stop> {
    session.require(Right::Manage)?;
    if let Some(doubt) = one_player::doubt(session.state(), other.ledger.state(), name)?
        && !dry_run
    {
        session.confirm(doubt)?;
    }

    let actor = &session.actor;
    let now = &session.now;
    let combine = |ours: &Ledger| {
        actor.require(ours.state(), Right::Manage)?;
        take_one_player(ours, &other.ledger, name, actor, now)
    };
    if dry_run {
        return Ok(session.store.rehearse_merge(other, combine)?);
    }
    Ok(session.store.merge(other, now, combine)?)
}

fn take_one_player(
    ours: &Ledger,
    theirs: &Ledger,
    name: &str,
    actor: &Actor,
    now: &Now,
) -> Result<(Ledger, MergeReport)> {
    let mut draft = Draft::new(ours.state());
    let settled = one_player::take(ours, theirs, name, now, &mut draft)?;
    let mut merged = Ledger::replay(ours.history().to_vec());
    merged.commit(actor, now.instant, draft.into_ops())?;
    let report = MergeReport::new(ours, &merged, settled);
    Ok((merged, report))
}
