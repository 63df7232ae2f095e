//! Changes that take a line for each op.

use super::support::*;
use crate::{
    domain::{PlayerField, Points, Role, Xp},
    store::Store,
    testing::{now, owner},
};

/// The line of the example's file that holds the first of the nine awards.
const FIRST_AWARD_LINE: usize = 18;

/// The example, and one change of nine equal awards of 5 XP to Madam.
fn nine_awards() -> String {
    let folder = Folder::holding(EXAMPLE);
    let saved = folder.open().commit(&owner(), &now(), |draft| {
        let state = draft.state();
        awards(draft, state[state.find_player("Madam")?].id, 9);
        Ok(())
    });
    saved.unwrap();
    folder.text()
}

/// The text with its lines edited. Index 0 is the first award.
fn edit_awards(text: &str, edit: impl FnOnce(&mut Vec<&str>)) -> String {
    let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
    let mut later = lines.split_off(FIRST_AWARD_LINE - 1);
    edit(&mut later);
    lines.concat() + &later.concat()
}

/// How many awards of 5 XP Madam has on top of her 165 XP.
fn award_count(store: &Store) -> Xp {
    let state = store.state();
    (state[state.find_player("Madam").unwrap()].xp - 165) / 5
}

/// The text is refused for one flaw, and a repair leaves so many awards.
#[track_caller]
fn assert_one_flaw(text: &str, line: usize, cause: &str, awards_left: Xp) {
    let folder = Folder::holding(text);
    let error = folder.try_open().err().unwrap();
    let expected = format!("line {line}: {cause}");
    assert!(error.cause().contains(&expected), "{error}");
    let mut diagnosis = folder.diagnose();
    assert_eq!(diagnosis.flaws.len(), 1, "{:?}", diagnosis.flaws);
    diagnosis.repair(&owner(), &now()).unwrap();
    assert_eq!(award_count(&folder.open()), awards_left);
}

#[test]
fn nine_equal_awards_in_one_change_read_back_in_any_layout() {
    let text = nine_awards();
    assert!(text.contains(",part:2,") && text.contains(",part:9,"));
    assert!(!text.contains(",part:1,"));
    for layout in [text.clone(), text.replace(",ops", ",\n  ops")] {
        let store = Folder::holding(layout).open();
        assert_eq!(award_count(&store), 9);
        assert_eq!(store.ledger().history().last().unwrap().ops.len(), 9);
    }
}

#[test]
fn nine_awards_on_one_line_of_version_1_all_count_after_a_merge() {
    let award = r#"Award(player:"40a7151b09faebbe",source:"quest",points:5,date:"2026-03-11"),"#;
    let other = example_with(&[&award.repeat(9)]).replace("version: 2", "version: 1");
    let folder = Folder::holding(EXAMPLE);
    merge(&mut folder.open(), &Folder::holding(other)).unwrap();
    assert_eq!(award_count(&folder.open()), 9);
}

#[test]
fn a_copied_line_is_noticed_wherever_it_is_put() {
    let text = nine_awards();
    for (original, place) in [(0, 1), (0, 9), (3, 4), (3, 7), (8, 9)] {
        let copied = edit_awards(&text, |lines| lines.insert(place, lines[original]));
        assert_one_flaw(&copied, FIRST_AWARD_LINE + place, "it repeats", 9);
    }
}

#[test]
fn a_missing_line_is_noticed_at_the_next_one() {
    let text = nine_awards();
    for missing in [0, 1, 7] {
        let shorter = edit_awards(&text, |lines| _ = lines.remove(missing));
        let cause = "an earlier line of its change is missing";
        assert_one_flaw(&shorter, FIRST_AWARD_LINE + missing, cause, 8);
    }
}

#[test]
fn a_missing_line_before_a_torn_one_is_noticed_too() {
    let shorter = edit_awards(&nine_awards(), |lines| _ = lines.remove(7));
    let torn = &shorter[..shorter.len() - 10];
    assert_one_flaw(torn, FIRST_AWARD_LINE + 7, "an earlier line", 8);
}

#[test]
fn a_spoilt_line_is_not_also_counted_as_a_missing_one() {
    let spoilt = nine_awards().replace(",part:4,", ",part:x,");
    assert_one_flaw(&spoilt, FIRST_AWARD_LINE + 3, "", 8);
}

#[test]
fn a_password_has_no_number_so_that_its_line_can_be_deleted() {
    let folder = Folder::holding(EXAMPLE);
    let saved = folder.open().commit(&owner(), &now(), |draft| {
        let coach = draft.add_player("Coach".parse()?, Points::default(), Vec::new());
        draft.set_password(coach, password_hash(1));
        draft.edit_player(coach, [PlayerField::Role(Role::Coach)]);
        Ok(())
    });
    saved.unwrap();
    let text = folder.text();
    assert_eq!(text.matches(",part:").count(), 1);
    let lines = text.split_inclusive('\n');
    let without: String = lines.filter(|line| !line.contains("SetPassword")).collect();
    assert_eq!(Folder::holding(without).open().state().player_count(), 3);
}

#[test]
fn a_conflict_between_the_two_versions_of_one_change_is_repaired_to_one() {
    let folder = Folder::holding(EXAMPLE);
    let saved = folder
        .open()
        .commit(&owner(), &now(), |draft| solves(draft, 9));
    saved.unwrap();
    let text = folder.text();
    let numbered: String = text
        .split_inclusive('\n')
        .filter(|line| line.contains(",part:"))
        .collect();
    let mut unnumbered = numbered.clone();
    for part in 2..=9 {
        unnumbered = unnumbered.replace(&format!(",part:{part}"), "");
    }
    for (ours, theirs) in [(&numbered, &unnumbered), (&unnumbered, &numbered)] {
        let conflict = format!("<<<<<<< HEAD\n{ours}=======\n{theirs}>>>>>>> home\n");
        folder.write(text.replace(&numbered, &conflict));
        folder.diagnose().repair(&owner(), &now()).unwrap();
        assert_eq!(folder.text(), text);
    }
}
