//! Merging another copy into the log.

use std::path::PathBuf;

use super::{one_player, report::MergeReport};
use crate::{
    app::{Session, Stop},
    domain::{Actor, Draft, Ledger, Now, Result, Right},
    store::{self, OtherCopy},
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

    if let Some(name) = &request.only {
        session.require(Right::Manage)?;
        if let Some(doubt) = one_player::doubt(session.state(), other.ledger.state(), name)?
            && !request.dry_run
        {
            session.confirm(doubt)?;
        }
    }

    let actor = &session.actor;
    let now = &session.now;
    let combine = |ours: &Ledger| {
        actor.require(ours.state(), Right::Manage)?;
        match &request.only {
            Some(name) => take_one_player(ours, &other.ledger, name, actor, now),
            None => Ok(take_all(ours, &other.ledger)),
        }
    };
    let report = if request.dry_run {
        session.store.rehearse_merge(&other, combine)?
    } else {
        session.store.merge(&other, now, combine)?
    };

    if other.is_cut_short {
        let path = request.other.display();
        session.notify(format!("{path} is cut short. Its whole records were read."));
    }
    Ok(report)
}

fn take_all(ours: &Ledger, theirs: &Ledger) -> (Ledger, MergeReport) {
    let mut merged = Ledger::replay(store::union(ours.history(), theirs.history()));
    let matched = merged.match_copies([ours, theirs]);
    let mut report = MergeReport::new(ours, &merged, matched);
    if report.changed {
        report.note_removed_puzzles(merged.state(), [ours.state(), theirs.state()]);
    }
    (merged, report)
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
