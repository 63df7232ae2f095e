//! `undo` after a merge or a restore, neither of which is on an undo stack.

use crate::sandbox::Sandbox;

/// The example with a new puzzle, after a merge that brought a solve by Steve.
fn merged() -> Sandbox {
    let log = Sandbox::with_example();
    log.write("other.ron", log.text());
    log.ok("--file other.ron solved 1 --player Steve");
    log.ok("puzzle add knot --tier EA");
    log.ok("merge other.ron");
    log
}

/// The `backup restore` command that a message names.
fn way_back(message: &str) -> &str {
    let (_, rest) = message.split_once("`solvelog ").unwrap();
    rest.split_once('`').unwrap().0
}

#[test]
fn undo_after_a_merge_or_a_restore_is_refused_and_names_the_way_back() {
    let log = merged();
    log.refused("undo --player Steve");
    let refusal = log.refused("undo");
    assert!(refusal.contains("the last merge"), "{refusal}");
    log.ok(&format!("{} --yes", way_back(&refusal)));
    assert_eq!(log.counts(), [2, 7, 6]);

    let refusal = log.refused("undo");
    assert!(refusal.contains("the last restore"), "{refusal}");
    log.ok(&format!("{} --yes", way_back(&refusal)));
    assert_eq!(log.counts(), [2, 7, 7]);
}

#[test]
fn a_change_since_the_merge_is_undone_unasked_and_an_older_one_after_a_yes() {
    let log = merged();
    log.ok("puzzle add maze --tier EA");
    assert!(log.ok("undo").contains("maze"));
    assert!(log.refused("undo").contains("knot"));
    assert!(log.ok("undo --yes").contains("knot"));
    assert_eq!(log.counts(), [2, 6, 7]);
}
