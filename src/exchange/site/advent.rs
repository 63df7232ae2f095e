//! An Advent of Code private leaderboard.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    json::{Scalar, parse},
    judge::{Judge, moment},
};
use crate::{
    domain::{Now, Result},
    exchange::{Format, Place, Reading},
};

#[derive(Deserialize)]
struct Leaderboard {
    event: Scalar,
    members: BTreeMap<String, Member>,
}

#[derive(Deserialize)]
struct Member {
    name: Option<String>,
    /// By day, then by part.
    completion_day_level: BTreeMap<u8, BTreeMap<u8, Star>>,
}

#[derive(Deserialize)]
struct Star {
    get_star_ts: Option<Scalar>,
}

pub fn read(text: &str, now: &Now) -> Result<Reading> {
    let Leaderboard {
        event: year,
        members,
    } = parse(text)?;
    let mut judge = Judge::new(Format::AdventOfCode);
    judge
        .reading
        .explain("Each star is a solve. Time since release is no solving time, so none is kept.");
    for (number, (id, member)) in (1..).zip(&members) {
        let name = member.name.clone().filter(|name| !name.trim().is_empty());
        let name = name.unwrap_or_else(|| format!("anonymous user {id}"));
        let player = match judge.player(&name, &format!("aoc:{id}")) {
            Ok(player) => player,
            Err(refusal) => {
                judge.reading.skip(Place::Entry(number), refusal.cause());
                continue;
            }
        };
        for (&day, parts) in &member.completion_day_level {
            for (&part, star) in parts {
                let puzzle = enter(&year, day, part, &mut judge)?;
                match moment(star.get_star_ts.as_ref(), now) {
                    Ok(at) => judge.submit(player, puzzle, true, at),
                    Err(refusal) => {
                        let reason = format!("Day {day} part {part}: {}", refusal.cause());
                        judge.reading.skip(Place::Entry(number), reason);
                    }
                }
            }
        }
    }
    judge.reading.one_account = members.len() == 1;
    Ok(judge.finish())
}

fn enter(year: &Scalar, day: u8, part: u8, judge: &mut Judge) -> Result<usize> {
    let key = format!("aoc:{year}/{day}/{part}");
    judge.puzzle(&key, || {
        let anchor = if part == 2 { "#part2" } else { "" };
        let link = format!("https://adventofcode.com/{year}/day/{day}{anchor}");
        super::puzzle(&format!("{year} day {day} part {part}"), &key, Some(&link))
    })
}
