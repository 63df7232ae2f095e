//! The Codeforces API: `user.status` and `problemset.problems`.

use serde::Deserialize;

use super::{
    json::{Scalar, parse, unknown},
    judge::{Judge, moment},
    rating::CODEFORCES,
};
use crate::{
    domain::{Error, Now, Result, quoted},
    exchange::{Format, Place, Reading, cell::tags},
};

#[derive(Deserialize)]
struct Status {
    status: String,
    comment: Option<String>,
}

#[derive(Deserialize)]
struct Reply<T> {
    result: T,
}

#[derive(Deserialize)]
struct Problemset {
    problems: Vec<Problem>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Problem {
    contest_id: Option<Scalar>,
    /// Stands in for the contest in archives such as acmsguru.
    problemset_name: Option<String>,
    index: Option<Scalar>,
    name: Option<String>,
    rating: Option<Scalar>,
    tags: Option<Vec<String>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Submission {
    creation_time_seconds: Option<Scalar>,
    problem: Problem,
    author: Author,
    verdict: Option<String>,
}

#[derive(Deserialize)]
struct Author {
    members: Vec<Member>,
}

#[derive(Deserialize, PartialEq)]
struct Member {
    handle: String,
}

pub fn read(text: &str, now: &Now) -> Result<Reading> {
    let Status { status, comment } = parse(text).map_err(|_| unknown())?;
    if !status.trim().eq_ignore_ascii_case("OK") {
        let comment = comment.unwrap_or(status);
        let comment = &comment[..comment.floor_char_boundary(300)];
        return Err(Error::new(
            format!("Codeforces turned the request down, saying: {comment}."),
            "Correct the request and download the reply again.",
        ));
    }
    if parse::<Reply<Vec<serde::de::IgnoredAny>>>(text).is_ok() {
        Ok(submissions(&parse::<Reply<Vec<_>>>(text)?.result, now))
    } else {
        Ok(catalog(&parse::<Reply<Problemset>>(text)?.result.problems))
    }
}

fn catalog(problems: &[Problem]) -> Reading {
    let mut judge = Judge::new(Format::CodeforcesProblems);
    for (number, problem) in (1..).zip(problems) {
        if let Err(refusal) = problem.enter(&mut judge) {
            judge.reading.skip(Place::Entry(number), refusal.cause());
        }
    }
    judge.finish()
}

fn submissions(submissions: &[Submission], now: &Now) -> Reading {
    let mut judge = Judge::new(Format::CodeforcesSubmissions);
    // One user's history lists team-mates too, but only that user is on every row.
    let mut owners: Vec<_> = submissions
        .iter()
        .take(1)
        .flat_map(|it| &it.author.members)
        .take(16)
        .collect();
    owners.retain(|owner| {
        submissions
            .iter()
            .all(|it| it.author.members.contains(owner))
    });
    if let [owner] = owners[..] {
        judge.reading.explain(format!(
            "The handle on every submission is {}.",
            quoted(&owner.handle)
        ));
    }
    for (number, submission) in (1..).zip(submissions) {
        if let Err(refusal) = submission.enter(&owners, &mut judge, now) {
            judge.reading.skip(Place::Entry(number), refusal.cause());
        }
    }
    judge.finish_submissions()
}

impl Submission {
    fn enter(&self, owners: &[&Member], judge: &mut Judge, now: &Now) -> Result<()> {
        let puzzle = self.problem.enter(judge)?;
        let verdict = self
            .verdict
            .as_deref()
            .unwrap_or_default()
            .trim()
            .to_uppercase();
        if matches!(&*verdict, "" | "TESTING" | "SUBMITTED") {
            return Err(Error::new(
                "It has no verdict yet.",
                "Import it again later.",
            ));
        }
        if self.author.members.is_empty() {
            return Err(Error::new("It has no handle.", "Leave it out."));
        }
        let at = moment(self.creation_time_seconds.as_ref(), now)?;
        for member in self
            .author
            .members
            .iter()
            .filter(|it| owners.is_empty() || owners.contains(it))
        {
            let handle = member.handle.trim();
            let player = judge.player(handle, &format!("codeforces:{handle}"))?;
            judge.submit(player, puzzle, verdict == "OK", at);
        }
        Ok(())
    }
}

impl Problem {
    fn enter(&self, judge: &mut Judge) -> Result<usize> {
        const FIRST_GYM: f64 = 100_000.0;
        let index = self
            .index
            .as_ref()
            .map(|index| index.to_string().to_uppercase());
        let (id, path) = match (&self.contest_id, &self.problemset_name, index) {
            (Some(contest), _, Some(index)) => {
                let kind = if contest.number() >= Some(FIRST_GYM) {
                    "gym"
                } else {
                    "contest"
                };
                (
                    format!("{contest}{index}"),
                    format!("{kind}/{contest}/problem/{index}"),
                )
            }
            (None, Some(set), Some(index)) => (
                format!("{set}{index}"),
                format!("problemsets/{set}/problem/99999/{index}"),
            ),
            _ => {
                return Err(Error::new(
                    "Its problem has no contest or no index.",
                    "Leave it out.",
                ));
            }
        };
        judge.puzzle(&id, || {
            let name = format!("{id} {}", self.name.as_deref().unwrap_or_default().trim());
            let link = format!("https://codeforces.com/{path}");
            let mut puzzle = super::puzzle(&name, &format!("codeforces:{id}"), Some(&link))?;
            puzzle.tier = self
                .rating
                .as_ref()
                .and_then(Scalar::number)
                .map(|it| CODEFORCES.tier(it));
            puzzle.tags = tags(&self.tags.as_deref().unwrap_or_default().join(","))?.into();
            Ok(puzzle)
        })
    }
}
