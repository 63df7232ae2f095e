//! `merge`: whole copies, one pupil's attempts, and as a driver of git.

use serde_json::{Value, json};

use crate::sandbox::{BINARY, Sandbox};

const TAKE: &str = "merge home.ron --only Steve";

/// The example, and a copy of it in `home.ron`.
fn club() -> Sandbox {
    let log = Sandbox::with_example();
    log.write("home.ron", log.text());
    log
}

/// Runs the commands as Steve on `home.ron`, at that hour.
fn at_home(log: &Sandbox, hour: u8, lines: &[&str]) {
    for line in lines {
        log.ok(&at(hour, &format!("--file home.ron --player Steve {line}")));
    }
}

fn at(hour: u8, line: &str) -> String {
    format!("SOLVELOG_NOW=2026-03-11T{hour:02}:00:00Z {line}")
}

fn last_of_steve(log: &Sandbox) -> Value {
    let history = log.json("history --player Steve");
    let last = history.as_array().unwrap().last().unwrap();
    json!([last["puzzle"], last["seconds"]])
}

#[test]
fn either_order_gives_one_file_and_a_puzzle_solved_in_both_pays_once() {
    let log = club();
    at_home(
        &log,
        10,
        &["solved 4", "solved knot --tier ME", "player add ada"],
    );
    for line in [
        "solved 4 --player Steve",
        "puzzle add maze --tier EA",
        "player add Ada",
    ] {
        log.ok(line);
    }
    let before = log.text();
    log.write("club.ron", &before);
    let foreseen = log.json("merge home.ron --dry-run");
    assert_eq!(log.text(), before);
    assert_eq!(log.json("merge home.ron"), foreseen);
    let settled = foreseen["settled"].to_string();
    assert!(
        settled.contains("maze has the id 8") && settled.contains("is one player"),
        "{settled}"
    );
    assert_eq!((log.counts(), log.xp("Steve")), ([3, 8, 9], 110 + 40 + 20));

    log.ok("--file home.ron merge club.ron");
    assert_eq!(std::fs::read(log.path("home.ron")).unwrap(), log.bytes());
    assert!(log.ok("merge club.ron").contains("nothing new"));
}

#[test]
fn the_same_rows_imported_into_both_copies_count_once() {
    let log = club();
    log.write(
        "rows.csv",
        "player,puzzle,outcome\nAda,knot,solved\nAda,knot,solved\nSteve,maze,solved\n",
    );
    log.ok("import rows.csv");
    log.ok("--file home.ron import rows.csv");
    log.ok("merge home.ron");
    assert_eq!(log.counts(), [3, 8, 9]);
}

#[test]
fn a_copy_that_is_cut_short_is_merged_with_a_warning() {
    let log = Sandbox::new();
    log.write("cut.ron", &club().text()[..2000]);
    assert!(
        log.run("merge cut.ron")
            .err
            .contains("cut.ron is cut short")
    );
    assert_eq!(log.counts()[..2], [2, 6]);
}

#[test]
fn a_pupils_file_gives_attempts_and_nothing_else() {
    let log = club();
    at_home(
        &log,
        10,
        &[
            "puzzle edit 1 --tier EX",
            "xp source solve --multiplier 9",
            "solved 1",
        ],
    );
    at_home(
        &log,
        10,
        &["xp award 999 --source quest", "config max-level-xp 100"],
    );
    at_home(
        &log,
        10,
        &[
            "solved knot --tier EA",
            "attempt remove 1",
            "player remove Madam --yes",
        ],
    );
    log.ok_with_input(
        "--file home.ron player passwd Steve --password-stdin",
        "mine",
    );
    log.ok("SOLVELOG_PASSWORD=mine --file home.ron player edit Steve --role coach");
    assert!(log.ok(TAKE).contains("knot is unrated"));
    assert_eq!(
        (log.counts(), log.xp("Steve"), log.xp("Madam")),
        ([2, 7, 8], 110 + 5 + 5, 165)
    );
    for op in [
        "EditP",
        "SetPassword",
        "Award",
        "SetMultiplier",
        "Configure",
        "Remove",
        "Erase",
    ] {
        assert!(!log.text().contains(op), "{op}");
    }
    assert_eq!(log.json(TAKE)["changed"], false);
}

#[test]
fn a_later_full_merge_doubles_nothing_whichever_clock_is_ahead() {
    for hour in [10, 14] {
        let log = club();
        at_home(&log, hour, &["solved 1", "solved knot --tier EA"]);
        log.ok(TAKE);
        at_home(&log, hour, &["puzzle edit knot --name bend"]);
        log.ok("merge home.ron");
        assert_eq!((log.counts(), log.xp("Steve")), ([2, 7, 8], 125), "{hour}");
    }
}

#[test]
fn a_pupils_corrections_follow_and_so_does_undoing_them() {
    let log = club();
    let steps = [
        ("solved 1 50", json!(["first-steps", 50.0])),
        ("attempt edit 7 --puzzle 4", json!(["long-way-round", 50.0])),
        (
            "attempt edit 7 --puzzle 6 --time 70",
            json!(["grand-tour", 70.0]),
        ),
        ("undo", json!(["long-way-round", 50.0])),
        ("attempt remove 7", json!(["two-crates", 160.0])),
    ];
    for ((line, expected), hour) in steps.into_iter().zip((8..).step_by(2)) {
        at_home(&log, hour, &[line]);
        log.ok(&at(hour + 1, TAKE));
        assert_eq!(last_of_steve(&log), expected, "{line}");
    }
    assert_eq!(log.counts(), [2, 6, 6]);
}

#[test]
fn an_attempt_that_the_pupil_moves_again_and_again_stays_one() {
    let log = club();
    at_home(&log, 8, &["solved 1 50", "attempt edit 7 --puzzle 4"]);
    log.ok(&at(9, TAKE));
    at_home(&log, 10, &["attempt edit 7 --puzzle 6"]);
    log.ok(TAKE);
    assert_eq!(
        (log.counts(), last_of_steve(&log)),
        ([2, 6, 7], json!(["grand-tour", 50.0]))
    );
}

#[test]
fn what_the_coach_removed_stays_removed() {
    let log = club();
    at_home(&log, 10, &["solved 1", "solved knot --tier EX"]);
    for line in [TAKE, "attempt remove 7", "puzzle remove knot"] {
        log.ok(line);
    }
    at_home(&log, 13, &["attempt edit 7 --time 5"]);
    for line in [TAKE, "merge home.ron"] {
        log.ok(line);
        assert_eq!((log.counts(), log.xp("Steve")), ([2, 6, 6], 110), "{line}");
    }
}

#[test]
fn what_was_undone_on_either_side_stays_undone() {
    for hour in [10, 14] {
        let log = club();
        log.ok("undo --player Steve");
        at_home(&log, hour, &["solved 1"]);
        log.ok(TAKE);
        assert_eq!((log.counts(), log.xp("Steve")), ([2, 6, 6], 105), "{hour}");
        at_home(&log, hour, &["undo"]);
        log.ok("merge home.ron --yes");
        assert_eq!((log.counts(), log.xp("Steve")), ([2, 6, 5], 100), "{hour}");
    }
}

#[test]
fn a_pupil_who_came_in_by_a_merge_stays_removed() {
    let log = Sandbox::new();
    log.write("home.ron", club().text());
    log.ok(TAKE);
    log.ok("player remove Steve --yes");
    assert!(log.refused(TAKE).contains("was removed"));
    log.ok("merge home.ron");
    assert!(!log.text().contains("Steve"));
}

#[test]
fn a_forged_file_cannot_touch_other_players() {
    let log = club();
    let of_madam = log.json("history --player Madam");
    at_home(
        &log,
        10,
        &[
            "attempt remove 1",
            "attempt edit 3 --time 1",
            "player edit Madam --name Newcomer",
        ],
    );
    assert!(
        log.refused("merge home.ron --only Newcomer")
            .contains("is Madam in this log")
    );

    // Under one name, the two are one player in that file.
    let home = std::fs::read_to_string(log.path("home.ron")).unwrap();
    log.write("home.ron", home.replace("name:\"Madam\"", "name:\"Steve\""));
    log.ok(TAKE);
    assert_eq!(log.json("history --player Madam"), of_madam);
}

#[test]
fn two_branches_of_git_merge_through_the_driver_and_leave_no_litter() {
    let log = Sandbox::with_example();
    let git = |line: &str| {
        let mut git = log.program("git");
        git.env("GIT_CONFIG_NOSYSTEM", "1").args([
            "-c",
            "user.name=T",
            "-c",
            "user.email=t@example.org",
        ]);
        let output = git
            .args(shell_words::split(line).unwrap())
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{line}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    };
    log.write(".gitattributes", "log.ron merge=solvelog -text\n");
    log.write(".gitignore", "log.ron.*\n");
    git("init --initial-branch club");
    git(&format!(
        "config merge.solvelog.driver \"'{BINARY}' --file %A merge %B\""
    ));
    git("add .");
    git("commit -m start");
    git("switch -c home");
    log.ok("solved knot --tier ME --player Steve");
    git("commit -am home");
    git("switch club");
    log.ok("solved maze --tier EA --player Madam");
    git("commit -am club");
    git("merge home --no-edit");
    assert_eq!(
        (log.counts(), log.xp("Steve"), log.xp("Madam")),
        ([2, 8, 8], 130, 175)
    );
    assert_eq!(
        git("status --porcelain --ignored"),
        "!! log.ron.backups/\n!! log.ron.lock\n"
    );
}

#[test]
fn a_join_at_home_does_not_bring_imported_attempts_again() {
    let log = club();
    log.write(
        "rows.csv",
        "puzzle,outcome,seconds\nfirst-steps,abandoned,60\n",
    );
    at_home(&log, 12, &["import rows.csv"]);
    log.ok(TAKE);
    at_home(&log, 12, &["puzzle join two-crates first-steps"]);
    log.ok(TAKE);
    assert_eq!(log.counts(), [2, 6, 7]);
}

#[test]
fn an_imported_attempt_that_was_moved_beside_its_like_is_taken_too() {
    let log = club();
    log.write(
        "rows.csv",
        "puzzle,outcome\nfirst-steps,abandoned\ntwo-crates,abandoned\n",
    );
    at_home(
        &log,
        12,
        &["import rows.csv", "attempt edit 8 --puzzle first-steps"],
    );
    for _ in 0..2 {
        log.ok(TAKE);
        assert_eq!(log.counts(), [2, 6, 8]);
    }
}
