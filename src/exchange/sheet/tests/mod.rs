mod columns;

use proptest::prelude::*;

use crate::{
    domain::Result,
    exchange::{Document, Options, Reading, Role, TimeUnit},
    testing::{now, seeded},
};

fn open(text: &str) -> Result<Document> {
    Document::from_reader(text.as_bytes(), &mut |_, _| ())
}

fn read_with(text: &str, options: &Options) -> Result<Reading> {
    open(text)?.read(options, &now(), &mut |_, _| ())
}

fn read(text: &str) -> Reading {
    read_with(text, &Options::default()).unwrap()
}

fn puzzles(reading: &Reading) -> Vec<&str> {
    reading
        .puzzles
        .iter()
        .map(|puzzle| puzzle.name.as_str())
        .collect()
}

fn attempts(reading: &Reading) -> Vec<String> {
    let line = |it: &crate::exchange::FoundAttempt| {
        let player = it
            .player
            .map(|index| reading.players[index].name.to_string());
        let what = format!("{} {}", it.outcome.word(), reading.puzzles[it.puzzle].name);
        let parts = [
            player,
            Some(what),
            it.time.map(|it| it.to_string()),
            it.at.map(|it| it.to_string()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    };
    reading.attempts.iter().map(line).collect()
}

fn remarks(reading: &Reading) -> Vec<String> {
    reading
        .remarks
        .iter()
        .map(|it| format!("{} {}", it.place, it.effect.word()))
        .collect()
}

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
    let doubt = read_with(
        "puzzle;outcome;seconds\na;solved;1.250\n",
        &Options::default(),
    );
    assert!(doubt.unwrap_err().next_step().contains("--decimal"));
}

#[test]
fn a_dated_no_under_a_strange_header_does_not_pass_for_a_solve() {
    let doubt = read_with("Title,Date,Cracked\na,2026-01-05,no\n", &Options::default());
    assert!(doubt.unwrap_err().next_step().contains("--map outcome=3"));
    assert_eq!(
        read("Title,Date,Revisit\na,2026-01-05,no\n").attempts.len(),
        1
    );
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

#[test]
fn a_name_is_a_player_or_a_puzzle_by_its_company() {
    let roster = read("First name,Last name,Email\nAda,Byron,ada@example.org\n");
    assert_eq!(
        (roster.players[0].name.as_str(), roster.puzzles.len()),
        ("Ada Byron", 0)
    );
    assert_eq!(puzzles(&read("Name,Difficulty\nMaze,Easy\n")), ["Maze"]);
    let class = read("Name,Problem,Done\nAda,Maze,x\nAda,Hanoi,x\n");
    assert_eq!(attempts(&class), ["Ada solved Maze", "Ada solved Hanoi"]);
    let doubt = read_with("Name,Problem,Done\nAda,Maze,x\n", &Options::default()).unwrap_err();
    assert!(doubt.next_step().contains("--map player=Name"));
}

#[test]
fn columns_are_known_by_content_where_headers_are_missing_or_strange() {
    for header in ["", "Tehtävä,Taso,Tulos,Päivä\n"] {
        let reading = read(&format!(
            "{header}Maze,Easy,solved,2026-01-05\nHanoi,Hard,gave up,\n"
        ));
        assert_eq!(
            attempts(&reading),
            ["solved Maze 2026-01-05", "abandoned Hanoi"]
        );
    }
}

#[test]
fn other_tables_and_prose_are_refused_with_the_known_formats() {
    for text in [
        "Dear diary,\nit rained.\n",
        "Date,Amount,Payee\n2026-01-05,12.5,Baker\n",
        "{}",
    ] {
        let refusal = read_with(text, &Options::default()).unwrap_err();
        assert!(refusal.next_step().contains("Codeforces"), "{text}");
    }
}

#[test]
fn the_preview_shows_a_file_that_cannot_be_read_yet_and_takes_corrections() {
    let document = open("Thing,Time,Solved\nMaze,5,x\n").unwrap();
    let mut options = Options::default();
    let roles = |options: &Options| -> Vec<_> {
        document
            .preview(options)
            .columns
            .iter()
            .map(|column| column.role)
            .collect()
    };
    assert!(document.read(&options, &now(), &mut |_, _| ()).is_err());
    assert_eq!(
        roles(&options),
        [Some(Role::Puzzle), Some(Role::Time), Some(Role::Outcome)]
    );
    assert_eq!(document.preview(&options).columns[1].samples, ["5"]);

    options.set_role(1, Some(Role::Puzzle));
    options.set_role(2, None);
    assert_eq!(roles(&options), [None, Some(Role::Puzzle), None]);
    options.set_role(1, Some(Role::Time));
    options.set_role(2, Some(Role::Outcome));
    options.time_unit = Some(TimeUnit::Minutes);
    let reading = document.read(&options, &now(), &mut |_, _| ()).unwrap();
    assert_eq!(attempts(&reading), ["solved Maze 5:00"]);
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_header_is_found_however_the_sheet_was_saved(
        order in Just(vec![0, 1, 2, 3]).prop_shuffle(),
        separator in "[,;\t] ?",
        line_end in "\n|\r\n|\r",
        above in prop::sample::select(vec!["", "Practice\n\n", "Name,Ada\nDate,2026-02-01\n"]),
        shouts: bool,
    ) {
        let rows = [["Question", "Status", "Time (min)", "Date"], ["7", "Done", "25", "28/1/2026"]];
        let line = |row: [&str; 4]| [0, 1, 2, 3].map(|at| row[order[at]]).join(&separator);
        let text = format!("{above}{}\n", rows.map(line).join("\n")).replace('\n', &line_end);
        let reading = read(&if shouts { text.to_uppercase() } else { text });
        prop_assert_eq!(attempts(&reading), ["solved 7 25:00 2026-01-28"]);
    }

    #[test]
    fn any_sheet_is_refused_or_points_only_at_what_it_holds(
        text in "((puzzle|Name|Title|id|Done|date|seconds|url|player|tier|Hint|Alone|Start|End|Try 1)[,;]){0,5}\n\
                 ((x|No|7|1,5|8/1|1:30|é|Easy|http://a.b/c|\"| |\\PC)?[,,,;\r\n]){0,30}",
    ) {
        if let Ok(reading) = read_with(&text, &Options::default()) {
            prop_assert!(reading.attempts.iter().all(|it| it.puzzle < reading.puzzles.len()));
            prop_assert!(reading.puzzles.len() < text.split(['\r', '\n']).count());
        }
    }
}
