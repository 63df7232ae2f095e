//! The steps of combining two copies, in order.

use jiff::Timestamp;

use super::{attempts, copies::Copies, decision::Decision, edits, joins};
use crate::{
    domain::{Error, Ledger, Result, match_copies},
    store::union::union,
};

/// Two copies of a log as one.
pub struct Combined {
    /// The changes of both, and those that record what was decided.
    pub ledger: Ledger,
    /// A sentence for each decision, unless it shows among the clashes of the state.
    pub settled: Vec<String>,
}

/// Makes one history of two. The result is the same whichever copy is which.
pub fn combine(ours: &Ledger, theirs: &Ledger, now: Timestamp) -> Result<Combined> {
    check_leaves_room(ours, theirs)?;
    let copies = Copies([ours, theirs]);
    let mut history = union(ours.history(), theirs.history());
    let mut settled = Vec::new();
    if !copies.have_diverged() {
        let ledger = Ledger::replay(history);
        return Ok(Combined { ledger, settled });
    }

    // This comes before the replay, which would drop the password that was overwritten.
    for (decision, sentence) in joins::undo_handovers(copies, &history) {
        let last = history.last().map(|change| change.id);
        history.push(decision.into_change(last));
        settled.push(sentence);
    }
    let mut ledger = Ledger::replay(history);

    if let Some(decision) = attempts::keep_unseen(copies, ledger.state()) {
        record(&mut ledger, decision);
    }
    let matches = match_copies(ledger.state(), copies.0);
    settled.extend(matches.sentences);
    if !matches.ops.is_empty() {
        record(&mut ledger, Decision::of(matches.ops));
    }
    for decision in edits::repeat_later(copies, &ledger, now) {
        let edit = ledger.state().describe(&decision.ops);
        settled.push(format!(
            "Both copies changed one thing, and the later change stands: {edit}."
        ));
        record(&mut ledger, decision);
    }
    for (op, sentence) in ours.gate_for(theirs).trims(ledger.state()) {
        record(&mut ledger, Decision::of(vec![op]));
        settled.push(sentence);
    }
    Ok(Combined { ledger, settled })
}

/// Adds a decision to the end of the history.
fn record(ledger: &mut Ledger, decision: Decision) {
    ledger.follow(decision.into_change(ledger.last_id()));
}

/// Refuses a copy after whose last change the log could take no more.
fn check_leaves_room(ours: &Ledger, theirs: &Ledger) -> Result<()> {
    match theirs.last_id() {
        Some(last) if !last.leaves_room() && !ours.has_change(last) => Err(Error::invalid(
            format!(
                "The change {last} of the other copy is dated so late that none could follow it."
            ),
            "Correct the date on its line, or take one player's attempts with --only.",
        )),
        Some(_) | None => Ok(()),
    }
}
