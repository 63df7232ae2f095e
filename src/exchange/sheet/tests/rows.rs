//! Which rows become puzzles and attempts.

use super::support::*;

#[test]
fn the_plain_form_is_taken_as_it_stands() {
    let reading = read("puzzle,outcome\na-b,solved\nA B,solved\n007,solved\n1. NA,\n007,solved\n");
    assert_eq!(puzzles(&read("puzzle,tier\nSum,2\n")), ["Sum"]);
    assert_eq!(puzzles(&reading), ["a-b", "A B", "007", "1. NA"]);
    assert_eq!(
        attempts(&reading),
        ["solved a-b", "solved A B", "solved 007", "solved 007"]
    );
}

#[test]
fn a_no_is_an_abandon_only_beside_a_date_or_a_time() {
    let reading = read(
        "Problem,Done,Date,Minutes\n\
         a,No,,0\nb,No,2026-01-05,\nc,No,,5\nd,,,\ne,Yes,,<5\nf,Y/N,,\ng,To do,2026-01-05,\n",
    );
    assert_eq!(
        attempts(&reading),
        ["abandoned b 2026-01-05", "abandoned c 5:00", "solved e"]
    );
    assert_eq!(remarks(&reading), ["line 6 unread", "line 7 skipped"]);
    assert_eq!(reading.puzzles.len(), 7);
}

#[test]
fn a_date_alone_is_a_solve_unless_it_is_still_to_come() {
    let reading = read("Title,Date\na,2026-01-05\nb,\nc,2026-09-01\nd,TODO\n");
    assert_eq!(attempts(&reading), ["solved a 2026-01-05"]);
    assert_eq!(remarks(&reading), ["line 4 skipped", "line 5 unread"]);
}

#[test]
fn a_point_before_three_digits_is_in_doubt_only_between_semicolons() {
    assert_eq!(
        attempts(&read("puzzle,outcome,seconds\na,solved,1.250\n")),
        ["solved a 0:01.25"]
    );
    let error = error_for("puzzle;outcome;seconds\na;solved;1.250\n");
    assert!(error.next_step().contains("--decimal"));
}

#[test]
fn spellings_links_and_numbers_join_rows() {
    let reading = read(
        "No,Title,Link\n1,Two Sum,\n,two_sum,\n,,https://leetcode.com/problems/two-sum/\n\
         53,Max Subarray,\n53,Kadane,\n",
    );
    assert_eq!(puzzles(&reading), ["Two Sum", "Max Subarray"]);
    assert_eq!(remarks(&reading), ["line 6 noted"]);
}

#[test]
fn counters_shared_links_and_shared_names_join_nothing() {
    assert_eq!(
        puzzles(&read("#,Title\n1,a\n2,b\n1,c\n2,d\n")),
        ["a", "b", "c", "d"]
    );
    let one_book = "Title,Link\na,https://example.org/book\nb,https://example.org/book\n";
    assert_eq!(puzzles(&read(one_book)), ["a", "b"]);
    assert_eq!(
        puzzles(&read("ID,Title\n43A,Goal\n96A,Goal\n")),
        ["Goal", "Goal (96A)"]
    );
}

#[test]
fn titles_headings_and_totals_are_no_puzzles() {
    let reading = read(
        "My problems\n\nTitle,Level,Minutes,Solved\nARRAYS,,,\nSum,Easy,5,x\nLater,,,\n\
         Title,Level,Minutes,Solved\nTotal,,5,\n",
    );
    assert_eq!(puzzles(&reading), ["Sum", "Later"]);
    assert_eq!(
        remarks(&reading),
        ["line 4 skipped", "line 7 skipped", "line 8 skipped"]
    );
}

#[test]
fn a_row_with_a_stray_comma_is_mended_or_reported() {
    let reading = read("Title,Difficulty\na,Easy\nPow(x, n),Hard\nf(x,y),Hard\nb,Easy\n");
    assert_eq!(puzzles(&reading), ["a", "Pow(x, n)", "b"]);
    assert_eq!(remarks(&reading), ["line 3 noted", "line 4 skipped"]);
}
