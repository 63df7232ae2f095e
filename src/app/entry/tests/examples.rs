//! How lines are read. It is Wednesday, 11 March 2026, at noon.

use super::support::Typist;
use crate::app::entry::{Offers, from_arguments};

#[track_caller]
fn check(typist: &Typist, cases: &[(&str, &str)]) {
    for (line, expected) in cases {
        assert_eq!(typist.says(line), *expected, "{line}");
    }
}

#[test]
fn the_details_follow_the_name_in_any_order() {
    let cases = [
        (
            "two-sum 25m",
            "new puzzle two-sum · unrated · solved in 25 min · now · +5 XP",
        ),
        (
            "Word Ladder 1h15m hard #graphs yesterday",
            "new puzzle Word Ladder · Hard · graphs · solved in 1 h 15 min · 2026-03-10 · +40 XP",
        ),
        (
            "https://leetcode.com/problems/lru-cache/ 40m helped -- forgot the #sentinel",
            "new puzzle lru-cache · unrated · solved with help in 40 min · now · note: forgot the #sentinel · +2 XP",
        ),
        (
            "maze gave up 20m",
            "new puzzle maze · unrated · gave up after 20 min · now · no XP",
        ),
        (
            "Polgar 142 45s",
            "new puzzle Polgar 142 · unrated · solved in 45 s · now · +5 XP",
        ),
        (
            "Crossword 2026-03-07 12:30",
            "new puzzle Crossword 2026-03-07 · unrated · solved in 12 min 30 s · now · +5 XP",
        ),
        (
            "maze very hard on 2026-03-07 at 21:30 1 h 5 min #\"two pointers\"",
            "new puzzle maze · Very Hard · two pointers · solved in 1 h 5 min · 2026-03-07 21:30 · +80 XP",
        ),
        (
            "\"Die Hard\" 5m",
            "new puzzle Die Hard · unrated · solved in 5 min · now · +5 XP",
        ),
        (
            "Die Hard easy",
            "new puzzle Die Hard · Easy · solved, no time · now · +10 XP",
        ),
    ];
    check(&Typist::after(&[]), &cases);
}

#[test]
fn words_that_only_resemble_details_stay_in_the_name() {
    let typist = Typist::after(&[]);
    for name in [
        "Hard Times",
        "Catch me",
        "Cats on Mats",
        "CF 1700H",
        "Wordle #1234",
        "4d maze",
        "Day 1-2",
        "Rising sun",
    ] {
        let said = typist.says(&format!("{name} 5m"));
        assert!(
            said.starts_with(&format!("new puzzle {name} · unrated · solved in 5 min")),
            "{said}"
        );
    }
}

#[test]
fn the_name_of_a_known_puzzle_keeps_its_words() {
    let typist = Typist::after(&[
        "\"Die Hard\" gave up easy",
        "\"John 3:16\" gave up",
        "1638D Big Brush gave up",
    ]);
    let cases = [
        (
            "die hard 5M",
            "Die Hard · Easy · solved in 5 min · now · +10 XP",
        ),
        (
            "Die Hard ex #film",
            "Die Hard · stays Easy · gains the tag film · solved, no time · now · +10 XP",
        ),
        (
            "John 3:16 1:30 ME",
            "John 3:16 · Medium · solved in 1 min 30 s · now · +20 XP",
        ),
        (
            "1638d 5m",
            "1638D Big Brush · unrated · solved in 5 min · now · +5 XP",
        ),
    ];
    check(&typist, &cases);
}

#[test]
fn a_line_may_be_worded_as_people_speak() {
    let typist = Typist::after(&[
        "Two Sum gave up",
        "Polgar 5 gave up",
        "Crossword 2026-03-02 gave up",
    ]);
    for (line, start) in [
        (
            "LRU Cache gave up after 35 minutes",
            "new puzzle LRU Cache · unrated · gave up after 35 min",
        ),
        (
            "gave up 3sum 30m",
            "new puzzle 3sum · unrated · gave up after 30 min",
        ),
        (
            "3sum ~30m with hints",
            "new puzzle 3sum · unrated · solved with help in 30 min",
        ),
        (
            "solved two sum in 10m",
            "Two Sum · unrated · solved in 10 min",
        ),
        (
            "25m two sum 2 days ago",
            "Two Sum · unrated · solved in 25 min · 2026-03-09",
        ),
        (
            "two sum took 9m 2026-03-02",
            "Two Sum · unrated · solved in 9 min · 2026-03-02",
        ),
        ("polgar #05 failed", "Polgar 5 · unrated · gave up"),
        (
            "crossword 2026-3-2 11m",
            "Crossword 2026-03-02 · unrated · solved in 11 min",
        ),
        (
            "crossword 11m yesterday",
            "? a new puzzle named Crossword 2026-03-10 |",
        ),
        ("Polgar 45s", "? a new puzzle named Polgar 6 |"),
        ("maze gave up around 20m", "✗ around"),
        ("5m maze 6m", "✗ 6m"),
        ("3sum medium 30", "✗ 3sum medium 30"),
        ("Polgar 10-12 solved", "✗ Polgar 10-12"),
        ("Polgar 5,6,7 3m", "✗ Polgar 5,6,7"),
    ] {
        let said = typist.says(line);
        assert!(said.starts_with(start), "{line}: {said}");
    }
}

#[test]
fn a_line_that_cannot_be_read_points_at_the_trouble() {
    let cases = [
        ("two-sum 25m hrad", "✗ hrad"),
        ("two-sum hrad 25m", "✗ hrad"),
        ("maze 1:75", "✗ 1:75"),
        ("maze 5m 10m", "✗ 10m"),
        ("maze 5m easy hard", "✗ hard"),
        ("maze on 2026-13-45 5m", "✗ on 2026-13-45"),
        ("maze 5m tomorrow", "✗ tomorrow"),
        ("maze at 23:00", "✗ at 23:00"),
        ("\"Die Hard 5m", "✗ \"Die Hard 5m"),
        ("25m", "✗ "),
        ("id:99 5m", "✗ id:99"),
        ("maze https://a.example/b", "✗ https://a.example/b"),
        (
            "https://a.example/b https://a.example/c 5m",
            "✗ https://a.example/b https://a.example/c",
        ),
        ("Polgar 1-5000", "✗ Polgar 1-5000"),
    ];
    check(&Typist::after(&["two-sum"]), &cases);
}

#[test]
fn a_bare_number_after_a_known_name_is_asked_about() {
    let cases = [
        (
            "two-sum 25",
            "? two-sum in 25 min | two-sum in 25 s | a new puzzle named two-sum 25",
        ),
        (
            "Polgar 142 45",
            "? Polgar 142 in 45 min | Polgar 142 in 45 s | a new puzzle named Polgar 142 45",
        ),
        ("3 5m", "? 146 (id 3) | a new puzzle named 3"),
    ];
    check(&Typist::after(&["two-sum", "Polgar 141", "146"]), &cases);
}

#[test]
fn a_close_name_offers_the_known_one_unless_only_a_number_differs() {
    let known = [
        "two-sum",
        "Polgar 141",
        "Jump Game II",
        "Problem A",
        "1700D",
        "Crossword 2026-02-01",
    ];
    let typist = Typist::after(&known);
    let cases = [
        ("two-sun 5m", "? two-sum | a new puzzle named two-sun"),
        ("1. Two Sum 5m", "? two-sum | a new puzzle named 1. Two Sum"),
        ("two", "? two-sum | a new puzzle named two"),
        (
            "Polgr 142 5m",
            "? a new puzzle named Polgar 142 | a new puzzle named Polgr 142",
        ),
    ];
    check(&typist, &cases);
    for name in [
        "Polgar 14",
        "Jump Game III",
        "Jump Game",
        "Problem B",
        "1700E",
        "Crossword 2026-02-02",
        "\"two-sun\"",
        "two-sum ii",
    ] {
        let said = typist.says(&format!("{name} 5m"));
        assert!(said.starts_with("new puzzle"), "{name}: {said}");
    }
}

#[test]
fn a_new_puzzle_of_a_series_is_like_the_latest_or_the_latest_on_its_weekday() {
    let lines = [
        "Polgar 140 hard",
        "Polgar 141 VE #chess",
        "Crossword 2026-01-31 EX #nyt",
        "Crossword 2026-02-02 easy #words",
    ];
    let cases = [
        (
            "polgar 142 45s",
            "new puzzle Polgar 142 · Very Easy · chess, like Polgar 141 · solved in 45 s · now · +5 XP",
        ),
        (
            "Crossword 2026-03-07 1:00",
            "new puzzle Crossword 2026-03-07 · Expert · words, like Crossword 2026-01-31 · solved in 1 min · now · +120 XP",
        ),
        (
            "Crossword 2026-03-11 unrated #Chess",
            "new puzzle Crossword 2026-03-11 · unrated · chess · solved, no time · now · +5 XP",
        ),
        (
            "Polgar 141-145",
            "add 4 puzzles: Polgar 142 … Polgar 145 · Very Easy · chess, like Polgar 141 · 1 known already",
        ),
    ];
    check(&Typist::after(&lines), &cases);
}

#[test]
fn the_next_of_each_recent_series_is_offered_latest_first_and_then_the_reviews() {
    let mut typist = Typist::after(&["Polgar 09", "Crossword 2026-02-09", "Sudoku 3", "Sudoku 2"]);
    let offers = |typist: &Typist| {
        let player = typist.session.player().unwrap();
        let offers = Offers::for_player(&typist.session, player).0.into_iter();
        offers.map(|offer| offer.name).collect::<Vec<_>>()
    };
    assert_eq!(
        offers(&typist)[..4],
        ["Sudoku 4", "Crossword 2026-03-11", "Polgar 10", "Polgar 09"]
    );
    typist.enter("Crossword 2026-03-11").unwrap();
    assert_eq!(offers(&typist)[..2], ["Sudoku 4", "Polgar 10"]);
    typist.wait_days(1);
    assert_eq!(offers(&typist)[0], "Crossword 2026-03-12");
    assert!(!offers(&typist).contains(&"Sudoku 4".to_owned()));
}

#[test]
fn the_quotes_that_a_shell_took_off_a_name_are_put_back() {
    for (arguments, line) in [
        (
            &["Die Hard", "5m", "#two pointers"][..],
            "\"Die Hard\" 5m #\"two pointers\"",
        ),
        (&["Word Ladder hard"], "Word Ladder hard"),
        (&["two-sum 25m", "#arrays"], "two-sum 25m #arrays"),
    ] {
        let arguments: Vec<String> = arguments.iter().map(|&word| word.to_owned()).collect();
        assert_eq!(from_arguments(&arguments, &[]), line);
    }
}
