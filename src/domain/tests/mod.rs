//! The rules against a naive recount, over random histories.

mod naive;

use naive::{Figures, Naive, Step, steps};
use proptest::prelude::*;

use super::*;
use crate::{
    store::{Location, Store},
    testing::{now, owner, seeded},
};

/// Takes the step in both, and says whether it made a change.
fn take(step: &Step, ledger: &mut Ledger, naive: &mut Naive) -> bool {
    let length = ledger.history().len();
    ledger.make(|draft| naive.take(step, draft));
    ledger.history().len() > length
}

fn played(steps: &[Step]) -> Ledger {
    let (mut ledger, mut naive) = (Ledger::default(), Naive::default());
    steps
        .iter()
        .for_each(|step| _ = take(step, &mut ledger, &mut naive));
    ledger
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn the_figures_equal_a_naive_recount_after_every_step(steps in steps()) {
        let (mut ledger, mut naive) = (Ledger::default(), Naive::default());
        for step in &steps {
            take(step, &mut ledger, &mut naive);
            prop_assert_eq!(Figures::of(ledger.state()), naive.recount(), "after {:?}", step);
        }
    }

    #[test]
    fn undo_and_redo_restore_every_figure(steps in steps()) {
        let (mut ledger, mut naive) = (Ledger::default(), Naive::default());
        let mut earlier = vec![Figures::of(ledger.state())];
        for step in &steps {
            if take(step, &mut ledger, &mut naive) {
                earlier.push(Figures::of(ledger.state()));
            }
        }
        for figures in earlier.iter().rev().skip(1) {
            ledger.step(&owner(), now().instant, Direction::Undo).unwrap();
            prop_assert_eq!(&Figures::of(ledger.state()), figures);
        }
        prop_assert!(ledger.step(&owner(), now().instant, Direction::Undo).is_err());
        for figures in &earlier[1..] {
            ledger.step(&owner(), now().instant, Direction::Redo).unwrap();
            prop_assert_eq!(&Figures::of(ledger.state()), figures);
        }
    }

    #[test]
    fn saving_and_reloading_change_nothing(steps in steps(), undos in 0..4) {
        let (mut ledger, folder) = (played(&steps), tempfile::tempdir().unwrap());
        (0..undos).for_each(|_| _ = ledger.step(&owner(), now().instant, Direction::Undo));
        let open = || Store::open(Location::new(&folder.path().join("log.ron")), &now()).unwrap();
        open().absorb(ledger.history(), &now()).unwrap();
        let reloaded = open();
        prop_assert_eq!(reloaded.ledger().history(), ledger.history());
        prop_assert_eq!(Figures::of(reloaded.state()), Figures::of(ledger.state()));
    }

    #[test]
    fn following_changes_one_by_one_equals_replaying_them(steps in steps(), undos in 0..4) {
        let (mut ledger, mut follower) = (played(&steps), Ledger::default());
        (0..undos).for_each(|_| _ = ledger.step(&owner(), now().instant, Direction::Undo));
        ledger.history().iter().for_each(|change| follower.follow(change.clone()));
        prop_assert_eq!(Figures::of(follower.state()), Figures::of(Ledger::replay(ledger.history().to_vec()).state()));
    }
}
