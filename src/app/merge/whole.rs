//! Merging all that another copy has.

use super::{arrivals::Arrivals, report::MergeReport};
use crate::{
    app::{Confirmation, Question, Session, Stakes, Stop},
    domain::{Actor, Ledger, Now, Result, Right},
    store::{self, OtherCopy},
};

/// The most changes that a question lists.
const MOST_LISTED: usize = 20;

/// A merge that is worked out, and not yet saved.
struct Plan {
    /// The log as it would be.
    merged: Ledger,
    /// What would change.
    report: MergeReport,
    /// What the user must agree to first, if anything.
    question: Option<Confirmation>,
}

/// Reports what [`merge`] would do.
pub fn rehearse(session: &Session, other: &OtherCopy) -> Result<MergeReport> {
    session.store.rehearse_merge(other, |ours| {
        let plan = plan(ours, &other.ledger, &session.actor, &session.now)?;
        Ok((plan.merged, plan.report))
    })
}

/// Takes in all that the other copy has. It asks before an attempt goes or a player is erased, and
/// in a log with a coach, about everything but attempts and new puzzles.
pub fn merge(session: &mut Session, other: &OtherCopy) -> Result<MergeReport, Stop> {
    // The question is known only under the lock, where none may be asked. So the merge stops for
    // it, and goes on at the next try if the question is still the same.
    let mut answered = None;
    loop {
        let merged = session.store.merge(other, &session.now, |ours| {
            let plan = plan(ours, &other.ledger, &session.actor, &session.now)?;
            match plan.question {
                Some(question) if answered.as_ref() != Some(&question) => {
                    Err(Stop::Ask(Question::Confirm(question)))
                }
                Some(_) | None => Ok((plan.merged, plan.report)),
            }
        });
        let Err(Stop::Ask(Question::Confirm(question))) = merged else {
            return merged;
        };
        session.confirm(question.clone())?;
        answered = Some(question);
    }
}

/// Works out the merge of two ledgers.
fn plan(ours: &Ledger, theirs: &Ledger, actor: &Actor, now: &Now) -> Result<Plan> {
    actor.require(ours.state(), Right::Manage)?;
    let combined = store::combine(ours, theirs, now.instant)?;
    let arrivals = Arrivals::of(ours, theirs, &combined.ledger);
    let mut asked_about = arrivals.losses.clone();
    if ours.state().has_coach() {
        asked_about.extend_from_slice(&arrivals.changes);
    }
    let report = MergeReport {
        arrived: [arrivals.losses, arrivals.changes, arrivals.additions].concat(),
        ..MergeReport::new(ours, &combined.ledger, combined.settled)
    };
    Ok(Plan {
        merged: combined.ledger,
        report,
        question: question(&asked_about),
    })
}

/// The question about these changes, unless there are none.
fn question(changes: &[String]) -> Option<Confirmation> {
    if changes.is_empty() {
        return None;
    }
    let (listed, rest) = changes.split_at(changes.len().min(MOST_LISTED));
    let mut list = listed.join("; ");
    if !rest.is_empty() {
        list += &format!(
            "; and {} more, which `merge --dry-run --json` lists",
            rest.len()
        );
    }
    let question = format!("The other copy {list}. Merge all of that into this log?");
    Some(Confirmation::new(question, Stakes::Sweeping))
}
