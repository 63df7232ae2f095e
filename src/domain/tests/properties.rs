//! What must hold of every history.

use proptest::prelude::*;

use super::{
    figures::Figures,
    naive::Naive,
    recount::recount,
    step::{Step, steps},
};
use crate::{
    domain::{Direction, Ledger, Result},
    store::{Location, Store},
    testing::{now, owner, seeded},
};

/// Takes the step in both the ledger and the model. Returns whether it made a change.
fn take(step: &Step, ledger: &mut Ledger, naive: &mut Naive) -> bool {
    let length_before = ledger.history().len();
    ledger.make(|draft| naive.take(step, draft));
    ledger.history().len() > length_before
}

fn undo(ledger: &mut Ledger) -> Result<String> {
    ledger.step(&owner(), now().instant, Direction::Undo)
}

fn redo(ledger: &mut Ledger) -> Result<String> {
    ledger.step(&owner(), now().instant, Direction::Redo)
}

/// A ledger in which the steps were taken, and then up to `undos` changes were undone.
fn ledger_after(steps: &[Step], undos: u32) -> Ledger {
    let mut ledger = Ledger::default();
    let mut naive = Naive::default();
    for step in steps {
        take(step, &mut ledger, &mut naive);
    }
    for _ in 0..undos {
        if undo(&mut ledger).is_err() {
            break;
        }
    }
    ledger
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn the_figures_equal_a_naive_recount_after_every_step(steps in steps()) {
        let mut ledger = Ledger::default();
        let mut naive = Naive::default();
        for step in &steps {
            take(step, &mut ledger, &mut naive);
            prop_assert_eq!(Figures::of(ledger.state()), recount(&naive), "after {:?}", step);
        }
    }

    #[test]
    fn undo_and_redo_restore_every_figure(steps in steps()) {
        let mut ledger = Ledger::default();
        let mut naive = Naive::default();
        let mut snapshots = vec![Figures::of(ledger.state())];
        for step in &steps {
            if take(step, &mut ledger, &mut naive) {
                snapshots.push(Figures::of(ledger.state()));
            }
        }

        for expected in snapshots.iter().rev().skip(1) {
            undo(&mut ledger).unwrap();
            prop_assert_eq!(&Figures::of(ledger.state()), expected);
        }
        prop_assert!(undo(&mut ledger).is_err());
        for expected in snapshots.iter().skip(1) {
            redo(&mut ledger).unwrap();
            prop_assert_eq!(&Figures::of(ledger.state()), expected);
        }
    }

    #[test]
    fn saving_and_reloading_change_nothing(steps in steps(), undos in 0..4_u32) {
        let ledger = ledger_after(&steps, undos);
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("log.ron");
        let mut store = Store::open(Location::new(&path), &now()).unwrap();
        store.absorb(&ledger, &now()).unwrap();

        let reloaded = Store::open(Location::new(&path), &now()).unwrap();
        prop_assert_eq!(reloaded.ledger().history(), ledger.history());
        prop_assert_eq!(Figures::of(reloaded.state()), Figures::of(ledger.state()));
    }

    #[test]
    fn following_changes_one_by_one_equals_replaying_them(steps in steps(), undos in 0..4_u32) {
        let history = ledger_after(&steps, undos).history().to_vec();
        let mut follower = Ledger::default();
        for change in &history {
            follower.follow(change.clone());
        }
        let replayed = Ledger::replay(history);
        prop_assert_eq!(Figures::of(follower.state()), Figures::of(replayed.state()));
    }
}
