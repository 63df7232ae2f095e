//! Merging two copies of a log.

mod only;

use std::{collections::BTreeSet, path::Path};

use foldhash::HashSet;

use super::{
    BackupReason, Store,
    format::retire_stand_ins,
    read::{self, Layout},
};
use crate::domain::{Actor, Change, Draft, Error, Ledger, Now, Result, Right, State};

#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct MergeReport {
    /// Whether the other copy had anything for this one.
    pub changed: bool,
    /// By how many each count rose. What the other copy undid or erased can make one fall.
    pub players: i64,
    pub puzzles: i64,
    pub attempts: i64,
    /// Clashes, and how each was settled.
    pub settled: Vec<String>,
}

impl Store {
    /// Takes the union with another copy or, with `only`, that one player's attempts from it.
    pub fn merge(
        &mut self,
        other: &Path,
        only: Option<&str>,
        dry_run: bool,
        actor: &Actor,
        now: &Now,
    ) -> Result<MergeReport> {
        actor.require(self.state(), Right::ReachOutside)?;
        let (theirs, layout) = read::copy(other)?;
        let _lock = (!dry_run).then(|| self.lock(now)).transpose()?;
        actor.require(self.state(), Right::Manage)?;
        let (merged, mut settled) = match only {
            Some(name) => {
                let mut draft = Draft::new(self.state());
                let settled = only::take(&self.ledger, &theirs, name, &mut draft)?;
                let mut merged = Ledger::replay(self.ledger.history().to_vec());
                merged.commit(actor, now.instant, draft.into_ops())?;
                (merged, settled)
            }
            None => (
                Ledger::replay(union(self.ledger.history(), theirs.history())),
                Vec::new(),
            ),
        };
        let (before, after) = (self.ledger.state(), merged.state());
        if before.has_coach() && !after.has_coach() {
            return Err(Error::new(
                "Merged, the log would have no coach.",
                "Make one more coach first.",
            ));
        }
        let known: HashSet<_> = before.clashes().iter().collect();
        settled.extend(
            after
                .clashes()
                .iter()
                .filter(|clash| !known.contains(clash))
                .cloned(),
        );
        let changed = merged.history() != self.ledger.history();
        if changed && only.is_none() {
            settled.extend(removals(after, [before, theirs.state()]));
        }
        if matches!(layout, Layout::Torn) {
            let other = other.display();
            self.notices.push(format!(
                "{other} is cut short. Its whole records were read."
            ));
        }
        let rise = |count: fn(&State) -> usize| count(after) as i64 - count(before) as i64;
        let report = MergeReport {
            changed,
            players: rise(State::player_count),
            puzzles: rise(State::puzzle_count),
            attempts: rise(State::attempt_count),
            settled,
        };
        if report.changed && !dry_run {
            self.replace_with(merged, BackupReason::Merge, now)?;
        }
        Ok(report)
    }
}

/// A removal also takes the earlier attempts that only the other copy had. That must not go unsaid.
fn removals(merged: &State, copies: [&State; 2]) -> Vec<String> {
    let attempted = copies
        .into_iter()
        .flat_map(State::puzzles)
        .filter(|(_, it)| it.tally.attempted > 0);
    let slots = attempted.filter_map(|(_, puzzle)| merged.present_or_removed(puzzle.uid));
    let removed: BTreeSet<_> = slots.filter(|&slot| !merged[slot].is_present()).collect();
    let names = removed.into_iter().map(|slot| &merged[slot].name);
    names
        .map(|name| {
            format!("The puzzle {name} was removed in one copy, and its attempts go with it.")
        })
        .collect()
}

/// Each change once, and the same whichever side is which.
pub fn union(ours: &[Change], theirs: &[Change]) -> Vec<Change> {
    let mut changes = [ours, theirs].concat();
    changes.sort_by_key(|change| change.id);
    changes.dedup_by(|dropped, kept| {
        let same_id = dropped.id == kept.id;
        if same_id && dropped != kept && rank(dropped) > rank(kept) {
            std::mem::swap(dropped, kept);
        }
        same_id
    });
    retire_stand_ins(&mut changes);
    changes
}

/// Two copies differ on one change where an erasure, a cut or a hand edit altered one of them. The
/// fuller one stands, and replay erases again what must go. The text only breaks the tie.
fn rank(change: &Change) -> (usize, Option<String>) {
    (change.ops.len(), ron::to_string(change).ok())
}
