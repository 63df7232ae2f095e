//! Logs of one extreme shape each, written as text, since commands would take hours to make them.

use std::{
    fs::File,
    io::{BufWriter, Write},
    path::Path,
};

use color_eyre::Result;

/// The ops of a log of a given size, one for each change.
pub type History = fn(usize) -> Vec<String>;

/// Every shape, with what it holds.
pub const ALL: &[(&str, History)] = &[
    ("a join of a player with n attempts", one_large_join),
    ("n joins among 2n players with copies", joins_in_twos),
    ("n players joined into one", joins_into_one),
    ("n attempts moved to another puzzle", moved_attempts),
    ("n keys of one player", player_keys),
    ("n keys of one puzzle", puzzle_keys),
    ("n multipliers, and n earlier solves", multipliers),
    ("n sets", sets),
    ("n puzzles put in a set one by one", set_filled),
    ("n puzzles taken out of a set one by one", set_emptied),
    ("n joins of puzzles that are in sets", joins_in_sets),
    ("n tags, on puzzles joined into one", joined_tags),
    ("n puzzles that clash on the highest id", clashing_ids),
];

/// Writes a log that has a change for each op. All changes have one token, so that the reference
/// of an attempt follows from its id.
pub fn write(path: &Path, ops: &[String]) -> Result<()> {
    const MICROSECONDS: usize = 1_000_000;
    let mut out = BufWriter::new(File::create(path)?);
    writeln!(out, "#![enable(implicit_some, unwrap_variant_newtypes)]")?;
    writeln!(out, "(version: 2, changes: [")?;
    for (index, op) in ops.iter().enumerate() {
        let second = index / MICROSECONDS;
        let fraction = index % MICROSECONDS;
        let time = format!("2026-01-01T12:00:{second:02}.{fraction:06}Z");
        writeln!(out, r#"(id:"{time} 0000000000000001",ops:[{op}]),"#)?;
    }
    writeln!(out, "])")?;
    Ok(out.flush()?)
}

fn one_large_join(n: usize) -> Vec<String> {
    let mut ops = vec![player(0), player(1), puzzle(0)];
    ops.extend((1..=n).map(|id| solve(id, 1, "")));
    ops.push(join_players(0, 1));
    ops
}

fn joins_in_twos(n: usize) -> Vec<String> {
    let mut ops = vec![puzzle(0)];
    ops.extend((0..2 * n).map(player));
    for number in 0..n {
        let origin = format!(",key:{},copy:true", hex(number));
        ops.push(solve(number + 1, number, &origin));
    }
    ops.extend((0..n).map(|number| join_players(number, n + number)));
    ops
}

fn joins_into_one(n: usize) -> Vec<String> {
    let mut ops = vec![puzzle(0)];
    ops.extend((0..=n).map(player));
    ops.extend((1..=n).map(|number| solve(number, number, "")));
    ops.extend((1..=n).rev().map(|number| join_players(0, number)));
    ops
}

fn moved_attempts(n: usize) -> Vec<String> {
    let mut ops = vec![player(0), puzzle(0), puzzle(1)];
    ops.extend((1..=n).map(|id| solve(id, 0, "")));
    let to = hex(1);
    ops.extend(
        (1..=n).map(|id| format!(r#"EditAttempt(attempt:"{id}/00000001",to:Puzzle({to}))"#)),
    );
    ops
}

fn player_keys(n: usize) -> Vec<String> {
    let mut ops = vec![player(0)];
    let id = hex(0);
    ops.extend((0..n).map(|key| format!(r#"EditPlayer(player:{id},to:Key("site:{key}"))"#)));
    ops
}

fn puzzle_keys(n: usize) -> Vec<String> {
    let mut ops = vec![puzzle(0)];
    let uid = hex(0);
    ops.extend((0..n).map(|key| format!(r#"EditPuzzle(puzzle:{uid},to:Key("site:{key}"))"#)));
    ops
}

fn multipliers(n: usize) -> Vec<String> {
    let mut ops = vec![player(0), puzzle(0)];
    for number in 0..n {
        let hour = number / 3600 % 24;
        let minute = number / 60 % 60;
        let second = number % 60;
        let day = 1 + number / 86_400;
        let from = format!("2025-12-{day:02}T{hour:02}:{minute:02}:{second:02}+00:00");
        ops.push(format!(
            r#"SetMultiplier(source:"solve",multiplier:2.0,from:"{from}")"#
        ));
    }
    ops.extend((1..=n).map(|id| solve(id, 0, r#",date:"2025-01-01""#)));
    ops
}

fn sets(n: usize) -> Vec<String> {
    (0..n).map(set).collect()
}

fn set_filled(n: usize) -> Vec<String> {
    let mut ops = vec![set(0)];
    ops.extend((0..n).map(puzzle));
    ops.extend((0..n).map(|number| edit_set(0, "Include", number)));
    ops
}

fn set_emptied(n: usize) -> Vec<String> {
    let mut ops = set_filled(n);
    ops.extend((0..n).map(|number| edit_set(0, "Exclude", number)));
    ops
}

/// Each duplicate is in one long set, and in a set of its own.
fn joins_in_sets(n: usize) -> Vec<String> {
    let mut ops = set_filled(n);
    for number in 1..n {
        ops.push(set(number));
        ops.push(edit_set(number, "Include", number));
    }
    ops.extend((1..n).map(|number| join_puzzles(0, number)));
    ops
}

fn joined_tags(n: usize) -> Vec<String> {
    const TAGS_PER_PUZZLE: usize = 100;
    let mut ops = vec![puzzle(0)];
    for number in 1..=n / TAGS_PER_PUZZLE {
        let tags: Vec<_> = (0..TAGS_PER_PUZZLE)
            .map(|tag| format!("tag {number}-{tag}"))
            .collect();
        let uid = hex(number);
        ops.push(puzzle(number));
        ops.push(format!("EditPuzzle(puzzle:{uid},to:Tags({tags:?}))"));
        ops.push(join_puzzles(0, number));
    }
    ops
}

fn clashing_ids(n: usize) -> Vec<String> {
    (0..n)
        .map(|number| puzzle_with_id(number, u32::MAX))
        .collect()
}

/// The op that adds a puzzle, which users know by `id`.
pub fn puzzle_with_id(number: usize, id: u32) -> String {
    let uid = hex(number);
    format!(r#"AddPuzzle(puzzle:{uid},id:{id},name:"p{number}",tier:EA)"#)
}

fn puzzle(number: usize) -> String {
    puzzle_with_id(number, number as u32)
}

fn player(number: usize) -> String {
    format!(r#"AddPlayer(player:{},name:"p{number}")"#, hex(number))
}

fn set(number: usize) -> String {
    format!(r#"AddSet(set:{},name:"s{number}")"#, hex(number))
}

/// A solve of the first puzzle.
fn solve(id: usize, player: usize, more_fields: &str) -> String {
    let player = hex(player);
    let puzzle = hex(0);
    format!("Attempt(id:{id},player:{player},puzzle:{puzzle},outcome:Solved{more_fields})")
}

fn edit_set(set: usize, field: &str, puzzle: usize) -> String {
    format!("EditSet(set:{},to:{field}([{}]))", hex(set), hex(puzzle))
}

fn join_players(keep: usize, duplicate: usize) -> String {
    format!(
        "JoinPlayers(keep:{},duplicate:{})",
        hex(keep),
        hex(duplicate)
    )
}

fn join_puzzles(keep: usize, duplicate: usize) -> String {
    format!(
        "JoinPuzzles(keep:{},duplicate:{})",
        hex(keep),
        hex(duplicate)
    )
}

/// The id of the row with this number, quotes included. No id is zero.
fn hex(number: usize) -> String {
    format!(r#""{:016x}""#, number + 1)
}
