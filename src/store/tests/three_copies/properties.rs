//! What must hold after every act, and once all copies have been merged.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{
    act::{Act, COPIES, Kind, acts},
    machine::{Done, carry_out},
};
use crate::{
    domain::*,
    store::{
        Backup, OtherCopy,
        tests::support::{EXAMPLE, Folder, figures, password_hash},
    },
    testing::{now, owner, seeded},
};

/// An attempt is known by its time, which no act changes and no two share.
type Mark = Option<Elapsed>;

/// The copies of the log.
struct World {
    copies: [Folder; COPIES],
    acts_done: usize,
}

impl World {
    fn new() -> Self {
        Self {
            copies: std::array::from_fn(|_| Folder::holding(EXAMPLE)),
            acts_done: 0,
        }
    }

    /// The attempts of a copy, which must open, and must hold none of them twice.
    fn marks(&self, copy: usize) -> BTreeSet<Mark> {
        let mut marks = BTreeSet::new();
        for (_, attempt) in self.copies[copy].open().state().attempts() {
            assert!(marks.insert(attempt.time), "doubled: {attempt:?}");
        }
        marks
    }

    /// Carries out an act, and checks that it loses nothing unasked.
    fn act(&mut self, act: Act) -> Done {
        let before = self.marks(act.copy);
        let bytes_before = self.copies[act.copy].text();
        self.acts_done += 1;
        let done = carry_out(act, self.acts_done, &self.copies);
        let after = self.marks(act.copy);
        if done.refusal.is_some() {
            assert_eq!(self.copies[act.copy].text(), bytes_before);
        }
        if !before.is_subset(&after) {
            assert!(may_lose(act.kind, &done), "{act:?} lost an attempt");
        }
        done
    }

    /// Merges until every copy has all that the others have.
    fn merge_all(&mut self) {
        let round = [(1, 0), (2, 0), (0, 1), (0, 2)];
        // A coach who is added in the first round goes round in the second.
        for (from, into) in round.repeat(2) {
            if let Some(refusal) = self.act(Act::merge(from, into)).refusal {
                // Each copy has taken away another coach, and the way on is to make one more.
                assert!(refusal.cause().contains("coach"), "{refusal}");
                self.add_coach(into);
                assert_eq!(self.act(Act::merge(from, into)).refusal, None);
            }
        }
    }

    fn add_coach(&self, copy: usize) {
        let name = format!("Coach {}", self.acts_done).parse().unwrap();
        let added = self.copies[copy].open().commit(&owner(), &now(), |draft| {
            let coach = draft.add_player(name, Points::default(), Vec::new());
            draft.set_password(coach, password_hash(1));
            draft.edit_player(coach, [PlayerField::Role(Role::Coach)]);
            Ok(())
        });
        added.unwrap();
    }
}

/// Whether the user asked for the loss, or was asked about it.
fn may_lose(kind: Kind, done: &Done) -> bool {
    let was_asked = |word: &str| done.questions.iter().any(|asked| asked.contains(word));
    match kind {
        Kind::Undo | Kind::Redo => true,
        Kind::RemoveAttempt | Kind::RemovePuzzle => was_asked("attempt"),
        Kind::ErasePlayer => was_asked("Erase"),
        Kind::Restore => was_asked("drops") || was_asked("erases"),
        Kind::Merge => was_asked("removed") || was_asked("erased"),
        _ => false,
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_copies_converge_and_open_and_neither_double_nor_lose_an_attempt(acts in acts()) {
        let mut world = World::new();
        for act in acts {
            world.act(act);
        }
        world.merge_all();

        let [first, others @ ..] = world.copies.each_ref().map(Folder::open);
        for other in others {
            prop_assert_eq!(other.ledger().history(), first.ledger().history());
            prop_assert_eq!(figures(other.state()), figures(first.state()));
        }
        for backup in world.copies.iter().flat_map(|copy| Backup::all(&copy.location())) {
            prop_assert!(OtherCopy::read(&backup.path).is_ok(), "{:?}", backup.path);
        }
    }
}
