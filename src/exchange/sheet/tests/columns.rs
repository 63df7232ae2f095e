//! Columns beyond the plain form: help, further dates, spans of time and halves of names.

use super::support::*;
use crate::exchange::{Options, TimeUnit};

/// Options with one `--map`.
fn mapped(mapping: &str) -> Options {
    Options {
        columns: vec![mapping.parse().unwrap()],
        ..Options::default()
    }
}

#[test]
fn a_column_about_help_qualifies_the_outcome() {
    let reading = read(
        "Problem,Minutes,Solved?,Needed hint?,Looked at solution\n\
         a,1,Yes,No,no\nb,2,Yes,Yes,no\nc,3,Yes,,yes\nd,4,No,Yes,\ne,5,Yes,2,\nf,6,Yes,eh,\n",
    );
    assert_eq!(
        attempts(&reading).join(", "),
        "solved a 1:00, helped b 2:00, helped c 3:00, abandoned d 4:00, helped e 5:00, solved f 6:00"
    );
    assert_eq!(remarks(&reading), ["line 7 unread"]);
    let strange = read_with("Problem,Done,Apu\na,x,yes\nb,x,no\n", &mapped("helped=Apu")).unwrap();
    assert_eq!(attempts(&strange), ["helped a", "solved b"]);
    assert_eq!(
        attempts(&read("Problem,Done,Hint\na,x,use a heap\n")),
        ["solved a"]
    );
}

#[test]
fn not_alone_is_a_solve_with_help_only_where_something_happened() {
    let reading =
        read("Problem,Minutes,Solved without help?\na,1,Yes\nb,2,No\nc,,Yes\nd,,No\ne,,\n");
    assert_eq!(
        attempts(&reading),
        ["solved a 1:00", "helped b 2:00", "solved c"]
    );
    assert_eq!(remarks(&reading), ["line 5 skipped"]);
    let both =
        read("Problem,Minutes,Solved alone,Solved with help\na,1,no,yes\nb,2,no,no\nc,,no,no\n");
    assert_eq!(attempts(&both), ["helped a 1:00"]);
    assert_eq!(remarks(&both), ["line 3 skipped"]);
}

#[test]
fn the_report_says_how_a_time_in_two_parts_is_read() {
    let sheet = "Problem,Time,Done\na,0:15,x\nb,1:10,x\n";
    assert!(read_with(sheet, &Options::default()).is_err());
    let hours = Options {
        time_unit: Some(TimeUnit::Hours),
        ..Options::default()
    };
    assert_eq!(
        attempts(&read_with(sheet, &hours).unwrap()),
        ["solved a 15:00", "solved b 1:10:00"]
    );
    let explanation = read("Problem,Time,Done\na,25:10,x\n").explanation.join(" ");
    assert!(
        explanation.contains("read as 25 min 10 s; --time-unit hours makes it 25 h 10 min"),
        "{explanation}"
    );
}

#[test]
fn a_rough_time_is_kept_and_only_giving_up_changes_the_outcome() {
    let reading =
        read("Problem,Date,Time\na,2026-01-05,~20 min\nb,2026-01-05,DNF\nc,2026-01-05,DNE\n");
    assert_eq!(
        attempts(&reading),
        [
            "solved a 20:00 2026-01-05",
            "abandoned b 2026-01-05",
            "solved c 2026-01-05"
        ]
    );
    assert_eq!(
        remarks(&reading),
        ["line 2 noted", "line 3 noted", "line 4 unread"]
    );
}

#[test]
fn a_total_with_a_unit_is_no_puzzle() {
    let reading =
        read("Date,Problem,Status,Time\n2026-01-05,Sum,Solved,5 min\n,Total,1 solved,325 min\n");
    assert_eq!(puzzles(&reading), ["Sum"]);
    assert_eq!(
        puzzles(&read("Problem,Date,Time\nTotal,2026-01-05,5 min\n")),
        ["Total"]
    );
}

#[test]
fn each_numbered_date_is_an_attempt() {
    let reading = read(
        "Problem,Attempt 1,Attempt 2,3rd try,Review 1\n\
         a,1/2/2026,13/2/2026,1/9/2026,14/2/2026\nb,,2/2/2026,,\n",
    );
    assert_eq!(
        attempts(&reading),
        [
            "solved a 2026-02-01",
            "solved a 2026-02-13",
            "solved b 2026-02-02"
        ]
    );
    assert_eq!(remarks(&reading), ["line 2 unread"]);
    assert_eq!(
        attempts(&read("Problem,Try 1\na,46054\n```\n")),
        ["solved a 2026-02-01"]
    );
    assert_eq!(puzzles(&read("Problem,Try 1\na,25\n```\n")), ["a"]);
    let judged = read("Problem,Try 1,Result,Try 2\na,2026-01-05,failed,\nb,,AC,2026-01-06\n");
    assert_eq!(
        attempts(&judged),
        ["abandoned a 2026-01-05", "solved b 2026-01-06"]
    );
}

#[test]
fn a_start_and_an_end_give_the_time() {
    let reading = read(
        "Problem,Start time,End time,Result\n\
         a,19:00,19:25,AC\nb,11:50 pm,12:10 am,AC\nc,12:50,1:10,AC\n",
    );
    assert_eq!(
        attempts(&reading),
        ["solved a 25:00", "solved b 20:00", "solved c"]
    );
    assert_eq!(remarks(&reading), ["line 4 unread"]);
    assert_eq!(
        attempts(&read("Problem,Start time,Result\na,19:00,AC\n")),
        ["solved a"]
    );
}

#[test]
fn a_roster_has_first_names_first_and_tells_of_namesakes() {
    let reading = read("Last Name,First Name\nNguyen,Anna\nSmith,Ben\nSmith,Ben\n");
    assert_eq!(
        reading.explanation[0],
        r#"Players: "Anna Nguyen", "Ben Smith"."#
    );
    assert_eq!(remarks(&reading), ["line 4 skipped"]);
    assert!(reading.remarks[0].reason.contains("line 3"));
}

#[test]
fn a_plain_list_may_be_of_players_or_of_puzzles() {
    let list = "Anna Nguyen\nBen Smith\n";
    let error = error_for(list);
    assert!(
        error
            .next_step()
            .contains("--map puzzle=1 or --map player=1")
    );
    assert_eq!(
        read_with(list, &mapped("player=1")).unwrap().players.len(),
        2
    );
    assert_eq!(
        read_with(list, &mapped("puzzle=1")).unwrap().puzzles.len(),
        2
    );
}
