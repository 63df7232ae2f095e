//! What no write may do to a log, and what a stored log may keep all the same.

use std::ops::Range;

use super::support::*;
use crate::{
    domain::*,
    store::Store,
    testing::{now, owner},
};

/// The write is refused with these words, and changes neither the file nor the store.
#[track_caller]
fn assert_refused(folder: &Folder, words: &str, write: impl FnOnce(&mut Store) -> Result<()>) {
    let text = folder.text();
    let mut store = folder.open();
    let error = write(&mut store).unwrap_err();
    assert!(error.cause().contains(words), "{error}");
    assert!(folder.text() == text, "the file has changed");
    let reopened = folder.open();
    assert!(store.ledger().history() == reopened.ledger().history());
    assert_eq!(figures(store.state()), figures(reopened.state()));
}

/// Merging `other` again adds nothing, and merging the other way gives the same file.
#[track_caller]
fn assert_converged(merged: &Folder, other: &Folder) {
    let text = merged.text();
    merge(&mut merged.open(), other).unwrap();
    merge(&mut other.open(), merged).unwrap();
    assert!(merged.text() == text && other.text() == text);
}

/// The text of an op that adds a puzzle with a tag for each of the numbers.
fn tagged_puzzle(number: u32, name: &str, tags: Range<u32>) -> String {
    let tags: Vec<String> = tags.map(|tag| format!("t{tag}")).collect();
    format!("AddPuzzle(puzzle:\"{number:016x}\",id:{number},name:\"{name}\",tags:{tags:?})")
}

/// Joins the puzzle named `duplicate` into the one named `keep`.
fn join(store: &mut Store, keep: &str, duplicate: &str) -> Result<()> {
    store.commit(&owner(), &now(), |draft| {
        let state = draft.state();
        draft.push(Op::JoinPuzzles {
            keep: state[state.find_puzzle(keep)?].uid,
            duplicate: state[state.find_puzzle(duplicate)?].uid,
        });
        Ok(())
    })
}

/// Makes a change that `build` drafts for the player of this name.
fn change_player(
    store: &mut Store,
    name: &str,
    build: impl FnOnce(&mut Draft, PlayerId),
) -> Result<()> {
    store.commit(&owner(), &now(), |draft| {
        let state = draft.state();
        build(draft, state[state.find_player(name)?].id);
        Ok(())
    })
}

/// Gives the player this role, in a change of its own.
fn set_role(folder: &Folder, name: &str, role: Role) {
    let changed = change_player(&mut folder.open(), name, |draft, player| {
        draft.edit_player(player, [PlayerField::Role(role)]);
    });
    changed.unwrap();
}

/// The example, with these players as coaches.
fn with_coaches(names: &[&str]) -> Folder {
    let folder = Folder::holding(EXAMPLE);
    for name in names {
        let changed = change_player(&mut folder.open(), name, |draft, player| {
            draft.set_password(player, password_hash(1));
        });
        changed.unwrap();
        set_role(&folder, name, Role::Coach);
    }
    folder
}

/// The example, and a set named `all` with a new puzzle for each of the numbers.
fn with_set_of(numbers: Range<u64>) -> Folder {
    let folder = Folder::holding(EXAMPLE);
    let saved = folder.open().commit(&owner(), &now(), |draft| {
        let mut puzzles = Vec::new();
        for number in numbers {
            let details = PuzzleDetails::new(format!("p{number}").parse()?, None);
            puzzles.push(draft.add_puzzle(details, None));
        }
        let set = draft.add_set("all".parse()?);
        draft.edit_set(set, SetField::Include(puzzles));
        Ok(())
    });
    saved.unwrap();
    folder
}

#[test]
fn no_undo_removes_the_last_coach() {
    assert_refused(&with_coaches(&["Madam"]), "last coach", |store| {
        store.step(&owner(), &now(), Direction::Undo)?;
        Ok(())
    });
}

#[test]
fn no_change_erases_all_coaches_at_once() {
    assert_refused(&with_coaches(&["Madam", "Steve"]), "last coach", |store| {
        store.commit(&owner(), &now(), |draft| {
            for coach in draft.state().coaches() {
                draft.erase_player(coach);
            }
            Ok(())
        })
    });
}

#[test]
fn no_merge_and_no_save_of_the_library_removes_the_last_coach() {
    let ours = with_coaches(&["Madam", "Steve"]);
    let theirs = Folder::holding(ours.text());
    set_role(&ours, "Madam", Role::Player);
    set_role(&theirs, "Steve", Role::Player);
    assert_refused(&ours, "last coach", |store| merge(store, &theirs));
    assert_refused(&ours, "last coach", |store| {
        store.absorb(theirs.open().ledger(), &now())
    });
}

#[test]
fn no_restore_removes_the_last_coach() {
    let folder = with_coaches(&["Madam"]);
    let before_the_coach = folder.add_backup(EXAMPLE);
    let text = folder.text();
    let error = folder.restore(&before_the_coach).unwrap_err();
    assert!(error.cause().contains("last coach"), "{error}");
    assert_eq!(folder.text(), text);
}

#[test]
fn no_restore_goes_back_to_a_log_whose_only_coach_was_erased_since() {
    let folder = with_coaches(&["Steve"]);
    let steve_alone = folder.add_backup(&folder.text());
    merge(&mut folder.open(), &with_coaches(&["Madam"])).unwrap();
    erase_steve(&mut folder.open()).unwrap();
    let error = folder.restore(&steve_alone).unwrap_err();
    assert!(error.cause().contains("last coach"), "{error}");
}

#[test]
fn a_join_past_100_tags_is_refused_and_a_merge_keeps_100() {
    let folder = Folder::holding(example_with(&[
        &tagged_puzzle(7, "a", 0..100),
        &tagged_puzzle(8, "b", 1..101),
        &tagged_puzzle(9, "c", 50..100),
    ]));
    let other = Folder::holding(example_with(&[&tagged_puzzle(10, "a", 100..200)]));
    assert_refused(&folder, "100 tags", |store| join(store, "a", "b"));
    join(&mut folder.open(), "a", "c").unwrap();
    merge(&mut folder.open(), &other).unwrap();
    let store = folder.open();
    let state = store.state();
    assert_eq!(state[state.find_puzzle("a").unwrap()].tags.len(), 100);
    assert_converged(&folder, &other);
}

#[test]
fn a_stored_puzzle_may_keep_200_tags_but_gain_no_more() {
    let text = example_with(&[
        &tagged_puzzle(7, "a", 0..200),
        &tagged_puzzle(8, "b", 200..201),
        &tagged_puzzle(9, "c", 0..1),
    ]);
    let folder = Folder::holding(&text);
    assert_refused(&folder, "100 tags", |store| join(store, "a", "b"));
    join(&mut folder.open(), "c", "a").unwrap();
    let undone = folder.open().step(&owner(), &now(), Direction::Undo);
    undone.unwrap();

    merge(&mut Folder::holding(EXAMPLE).open(), &folder).unwrap();
    let saved = Folder::holding("")
        .open()
        .absorb(folder.open().ledger(), &now());
    saved.unwrap();
    let restored = Folder::holding(EXAMPLE);
    restored.restore(&restored.add_backup(&text)).unwrap();
    let damaged = Folder::holding(text + "junk\n");
    damaged.diagnose().repair(&owner(), &now()).unwrap();
}

#[test]
fn a_merge_keeps_10_000_puzzles_in_a_set() {
    let folder = with_set_of(0..5000);
    let other = with_set_of(5000..10_001);
    merge(&mut folder.open(), &other).unwrap();
    let store = folder.open();
    let state = store.state();
    assert_eq!(
        state.puzzles_in(state.find_set("all").unwrap()).count(),
        10_000
    );
    assert_eq!(state.puzzle_count(), 6 + 10_001);
}

#[test]
fn no_replacement_orphans_an_attempt() {
    let folder = Folder::holding(EXAMPLE);
    let mut history = folder.open().into_ledger().into_history();
    // Madam is then added after her attempts.
    history[0].id = ChangeId::after(None, now().instant, 1);
    let orphaned = Ledger::replay(history);
    assert!(!orphaned.orphans().is_empty());

    let store = folder.open();
    let gate = store.ledger().gate_for(store.ledger());
    assert_eq!(orphaned.pass(&gate).err(), Some(Violation::Orphan));
}

#[test]
fn no_merge_writes_a_line_past_4_mib() {
    // Each of these characters is written as an escape of six.
    let key = "\u{7f}".repeat(300);
    let keys: String = (0..2500)
        .map(|index| format!("\"{index}{key}\","))
        .collect();
    let puzzle = format!(
        "AddPuzzle(puzzle:\"{:016x}\",id:7,name:\"a\",keys:[{keys}])",
        7
    );
    let other = Folder::holding(example_with(&[&puzzle]));
    assert_refused(&Folder::holding(EXAMPLE), "4 MiB", |store| {
        merge(store, &other)
    });
}

#[test]
fn a_long_change_still_reopens_after_the_numbers_of_attempts_have_run_out() {
    let folder = Folder::holding(EXAMPLE.replace("Attempt(id:6,", "Attempt(id:4294967295,"));
    let saved = folder
        .open()
        .commit(&owner(), &now(), |draft| solves(draft, 9));
    saved.unwrap();
    assert_eq!(attempts(&folder.open()), 15);
}

#[test]
fn a_change_after_the_last_possible_id_is_refused_rather_than_lost() {
    let last_moment = "9999-12-30T22:00:00.999999Z";
    let folder = Folder::holding(EXAMPLE.replace("2026-03-10T19:06:00.000000Z", last_moment));
    assert_refused(&folder, "would not read back", solve);
}
