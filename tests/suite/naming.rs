//! Which puzzle or player a word means, and making one of two.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn a_prefix_never_becomes_part_of_a_name() {
    let log = Sandbox::with_example();
    assert!(
        log.refused("solved id:99 5m --tier easy --player Madam")
            .contains("no puzzle")
    );
    log.ok("solved name:90 5m --tier easy --player Madam");
    assert_eq!(log.json("puzzle show 7")["name"], "90");
}

#[test]
fn a_separator_between_digits_tells_two_names_apart() {
    let log = Sandbox::new();
    log.ok("player add Madam");
    log.ok("solved 'Day 1-2' --tier EA");
    log.refused("solved 'Day 12'");
    log.ok("solved 'Day 12' --tier EA");
    assert_eq!(log.json("puzzle show day1_2")["id"], 1);
    assert_eq!(log.json("puzzle show day-12")["id"], 2);
}

#[test]
fn joined_puzzles_keep_both_notes_and_both_links() {
    let log = Sandbox::new();
    let kept_link = "https://leetcode.com/problems/two-sum/";
    let other_link = "https://www.hackerrank.com/challenges/pairs";
    log.ok(&format!(
        "puzzle add a --tier EA --note first --url {kept_link}"
    ));
    log.ok(&format!(
        "puzzle add b --tier EA --note second --url {other_link}"
    ));
    let before = log.json("puzzle list");

    let joined = log.json("puzzle join a b");
    assert_eq!(joined["url"], kept_link);
    assert_eq!(joined["note"], format!("first\nsecond\n{other_link}"));
    assert_eq!(log.json(&format!("puzzle show {other_link}"))["name"], "a");
    log.ok("undo");
    assert_eq!(log.json("puzzle list"), before);
}

#[test]
fn a_start_that_is_refused_adds_no_puzzle() {
    let log = Sandbox::with_example();
    std::fs::create_dir(log.path("log.ron.timers")).unwrap();
    log.refused("start fresh --tier easy --player Madam");
    std::fs::remove_dir(log.path("log.ron.timers")).unwrap();
    log.ok("start fresh --tier easy --player Madam");
    assert_eq!(log.json("status --player Madam")["puzzle"], "fresh");
    assert_eq!(log.counts(), [2, 7, 6]);
}

#[test]
fn links_of_two_sites_are_two_puzzles() {
    let log = Sandbox::new();
    log.ok("player add Madam");
    for _ in 0..2 {
        log.ok("solved https://leetcode.com/problems/two-sum/ --tier easy");
        log.ok("solved https://www.hackerrank.com/challenges/two-sum --tier hard");
    }
    assert_eq!((log.counts(), log.xp("Madam")), ([1, 2, 4], 50));
    assert_eq!(
        log.json("puzzle show 2")["name"],
        "two-sum (hackerrank.com)"
    );
}

#[test]
fn a_link_finds_a_title_with_punctuation() {
    let log = Sandbox::new();
    log.ok("puzzle add 'Pow(x, n)' --tier medium");
    assert_eq!(
        log.json("puzzle show https://leetcode.com/problems/powx-n/")["id"],
        1
    );
}

#[test]
fn slips_are_pointed_out() {
    let log = Sandbox::with_example();
    assert!(
        log.refused("puzzle add new --tier 1 --player Nobody")
            .contains("no player")
    );
    assert!(
        log.refused("puzzle add ./bords --tier 1")
            .contains("Cannot read")
    );
    assert!(
        log.refused("xp award 5 --source start --player Madam")
            .contains("starting XP")
    );
    assert!(
        log.run("solved tpyo --tier 1 --player Madam")
            .err
            .contains("Added the puzzle tpyo")
    );
    log.ok("start 2 --player Madam");
    assert!(log.refused("solved 35m --player Madam").contains("--time"));
    log.ok("set add week 1");
    for line in [
        "--json set show week --csv",
        "--json export --format csv",
        "puzzle edit 1",
    ] {
        assert_eq!(log.run(line).status, Some(2), "{line}");
    }
}

#[test]
fn joined_players_are_one_until_that_is_undone() {
    let log = Sandbox::with_example();
    let sheet = "player,puzzle,outcome,seconds,tier\nhandle,fresh,solved,60,HA\n";
    log.write("board.csv", sheet);
    log.ok("import board.csv");
    log.ok("solved 5 --player handle");
    log.ok("xp award 3 --source quest --player handle");
    let before = log.json("player list");

    log.ok("player join Steve handle");
    // Both had solved puzzle 5, which pays once.
    assert_eq!(log.xp("Steve"), 110 + 40 + 3);
    assert_eq!(log.json("puzzle show 5")["solved"], 1);
    log.ok("import board.csv");
    assert_eq!(log.counts(), [2, 7, 8]);

    log.ok("undo");
    assert_eq!(log.json("player list"), before);
    log.ok("redo");
    log.ok("player remove Steve --yes");
    assert!(!log.text().contains("handle") && log.counts() == [1, 7, 3]);
}

#[test]
fn a_player_with_a_password_is_no_duplicate() {
    let log = Sandbox::with_example();
    log.ok_with_input("player passwd Steve --password-stdin", "secret");
    assert!(
        log.refused("player join Madam Steve")
            .contains("has a password")
    );
    assert!(log.refused("player join Steve Madam").contains("password"));
    assert!(
        log.refused("player join Madam madam")
            .contains("themselves")
    );
}

#[test]
fn a_folder_of_boards_can_be_added_again_as_it_grows() {
    let log = Sandbox::new();
    std::fs::create_dir(log.path("boards")).unwrap();
    let add = |numbers: &[u32]| {
        for seed in numbers {
            let board = log.ok(&format!("tipover generate --tier VE --seed {seed}"));
            log.write(&format!("boards/b{seed}.txt"), board);
        }
        let added = log.json("puzzle add boards");
        json!(
            added
                .as_array()
                .unwrap()
                .iter()
                .map(|it| &it["name"])
                .collect::<Vec<_>>()
        )
    };
    assert_eq!(add(&[10, 2]), json!(["b2.txt", "b10.txt"]));
    assert_eq!(add(&[3]), json!(["b3.txt"]));
    assert_eq!(add(&[]), json!([]));
}

#[test]
fn the_grid_tells_help_and_lateness() {
    let log = Sandbox::with_example();
    log.ok("set add week 2 --due 2026-03-09");
    log.ok("solved 2 50m --helped --player Madam");
    let cell = &log.json("set show week")["players"][0]["puzzles"][0];
    assert_eq!(
        [&cell["status"], &cell["helped"], &cell["late"]],
        [&json!("solved"), &json!(true), &json!(true)]
    );
    assert!(
        log.ok("set show week --csv")
            .contains("Madam,1,0,1,helped,3000,2026-03-11")
    );
}
