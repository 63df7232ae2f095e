//! Reads the replies of the Codeforces API to `user.status` and `problemset.problems`.

use serde::{Deserialize, de::IgnoredAny};

use super::{
    judge::{JudgeReading, Judged},
    parse::{parse, unknown_json},
    puzzle::site_puzzle,
    rating::CODEFORCES,
    scalar::{Scalar, read_timestamp},
};
use crate::{
    domain::{Error, Now, Result, quoted},
    exchange::{Format, FoundPuzzle, Reading, cell::tags},
};

const ACCEPTED: &str = "OK";
/// Contests from this id on are in the gym, which has addresses of its own.
const FIRST_GYM_CONTEST: f64 = 100_000.0;
/// The most bytes of the site's own error message that are shown.
const LONGEST_COMMENT: usize = 300;
/// The most members of a team who are tried as the owner of a history.
const LARGEST_TEAM: usize = 16;

/// The part of any reply that says whether the request worked.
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
    /// Takes the place of the contest in archives such as acmsguru.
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

/// Reads a reply that holds either submissions or the problem set.
pub fn read(text: &str, now: &Now) -> Result<Reading> {
    check_status(text)?;
    let result_is_a_list = parse::<Reply<Vec<IgnoredAny>>>(text).is_ok();
    if result_is_a_list {
        let reply: Reply<Vec<Submission>> = parse(text)?;
        Ok(read_submissions(&reply.result, now))
    } else {
        let reply: Reply<Problemset> = parse(text)?;
        Ok(read_problems(&reply.result.problems))
    }
}

fn check_status(text: &str) -> Result<()> {
    let Ok(Status { status, comment }) = parse(text) else {
        return Err(unknown_json());
    };
    if status.trim().eq_ignore_ascii_case("OK") {
        return Ok(());
    }
    let mut comment = comment.unwrap_or(status);
    comment.truncate(comment.floor_char_boundary(LONGEST_COMMENT));
    Err(Error::invalid(
        format!("Codeforces turned the request down, saying: {comment}."),
        "Correct the request and download the reply again.",
    ))
}

fn read_problems(problems: &[Problem]) -> Reading {
    let mut judge = JudgeReading::new(Format::CodeforcesProblems);
    for (index, problem) in problems.iter().enumerate() {
        if let Err(error) = problem.add_to(&mut judge) {
            judge.skip_entry(index, error.cause());
        }
    }
    judge.finish()
}

fn read_submissions(submissions: &[Submission], now: &Now) -> Reading {
    let mut judge = JudgeReading::new(Format::CodeforcesSubmissions);
    let owners = authors_of_every_submission(submissions);
    if let [owner] = owners[..] {
        let handle = quoted(&owner.handle);
        judge.explain(format!("The handle on every submission is {handle}."));
    }
    for (index, submission) in submissions.iter().enumerate() {
        if let Err(error) = submission.add_to(&mut judge, &owners, now) {
            judge.skip_entry(index, error.cause());
        }
    }
    judge.finish_submissions()
}

/// Finds whose history it is. One user's history names their team-mates too, but only that user
/// is on every submission.
fn authors_of_every_submission(submissions: &[Submission]) -> Vec<&Member> {
    let Some(first) = submissions.first() else {
        return Vec::new();
    };
    let mut authors = Vec::new();
    for member in first.author.members.iter().take(LARGEST_TEAM) {
        if submissions
            .iter()
            .all(|submission| submission.author.members.contains(member))
        {
            authors.push(member);
        }
    }
    authors
}

impl Submission {
    /// Credits the submission to the `owners`, or to all of its authors if there are no owners.
    fn add_to(&self, judge: &mut JudgeReading, owners: &[&Member], now: &Now) -> Result<()> {
        let puzzle = self.problem.add_to(judge)?;
        let verdict = self.verdict.as_deref().unwrap_or_default();
        let verdict = verdict.trim().to_uppercase();
        if matches!(verdict.as_str(), "" | "TESTING" | "SUBMITTED") {
            return Err(Error::invalid(
                "It has no verdict yet.",
                "Import it again later.",
            ));
        }
        if self.author.members.is_empty() {
            return Err(Error::invalid("It has no handle.", "Leave it out."));
        }
        let at = read_timestamp(self.creation_time_seconds.as_ref(), now)?;
        for member in &self.author.members {
            if owners.is_empty() || owners.contains(&member) {
                let handle = member.handle.trim();
                let player = judge.player(handle, &format!("codeforces:{handle}"))?;
                judge.submit(Judged {
                    player,
                    puzzle,
                    is_accepted: verdict == ACCEPTED,
                    at,
                });
            }
        }
        Ok(())
    }
}

/// Where a problem is on the site.
struct Address {
    /// Such as `1850A`.
    id: String,
    /// The part of its link after the host.
    path: String,
}

impl Problem {
    /// Returns the index of the problem's puzzle, which is added if it is new.
    fn add_to(&self, judge: &mut JudgeReading) -> Result<usize> {
        let Some(address) = self.address() else {
            return Err(Error::invalid(
                "Its problem has no contest or no index.",
                "Leave it out.",
            ));
        };
        judge.puzzle(&address.id, || self.to_puzzle(&address))
    }

    fn address(&self) -> Option<Address> {
        let index = self.index.as_ref()?.to_string().to_uppercase();
        if let Some(contest) = &self.contest_id {
            let is_gym = contest.number().is_some_and(|id| id >= FIRST_GYM_CONTEST);
            let section = if is_gym { "gym" } else { "contest" };
            return Some(Address {
                id: format!("{contest}{index}"),
                path: format!("{section}/{contest}/problem/{index}"),
            });
        }
        let archive = self.problemset_name.as_ref()?;
        Some(Address {
            id: format!("{archive}{index}"),
            path: format!("problemsets/{archive}/problem/99999/{index}"),
        })
    }

    fn to_puzzle(&self, Address { id, path }: &Address) -> Result<FoundPuzzle> {
        let title = self.name.as_deref().unwrap_or_default().trim();
        let name = format!("{id} {title}");
        let link = format!("https://codeforces.com/{path}");
        let rating = self.rating.as_ref().and_then(Scalar::number);
        let tag_list = self.tags.as_deref().unwrap_or_default().join(",");

        let mut puzzle = site_puzzle(&name, &format!("codeforces:{id}"), Some(&link))?;
        puzzle.tier = rating.map(|rating| CODEFORCES.tier(rating));
        puzzle.tags = tags(&tag_list)?.into();
        Ok(puzzle)
    }
}
