//! AtCoder Problems: submissions, `problems.json` and `problem-models.json`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    json::{Scalar, malformed, parse, unknown},
    judge::{Judge, moment},
    rating::ATCODER,
};
use crate::{
    domain::{Error, Now, Result},
    exchange::{Format, FoundPuzzle, Place, Reading},
};

/// A submission or a problem.
#[derive(Deserialize)]
struct Entry {
    id: Option<Scalar>,
    contest_id: Option<String>,
    name: Option<String>,
    title: Option<String>,
    problem_id: Option<String>,
    user_id: Option<String>,
    epoch_second: Option<Scalar>,
    result: Option<String>,
}

#[derive(Deserialize)]
struct Model {
    difficulty: Option<Scalar>,
    is_experimental: Option<serde::de::IgnoredAny>,
}

/// Submissions come in pages, which may stand one after the other in the file.
pub fn read_pages(text: &str, now: &Now) -> Result<Reading> {
    let mut entries: Vec<Entry> = Vec::new();
    for page in serde_json::Deserializer::from_str(text).into_iter() {
        entries.append(&mut page.map_err(malformed)?);
    }
    let has_submissions = entries
        .iter()
        .any(|it| it.problem_id.is_some() && it.user_id.is_some());
    let has_problems = entries
        .iter()
        .any(|it| it.contest_id.is_some() && it.title().is_some());
    let mut judge = match (has_submissions || entries.is_empty(), has_problems) {
        (true, _) => Judge::new(Format::AtCoderSubmissions),
        (false, true) => Judge::new(Format::AtCoderProblems),
        (false, false) => return Err(unknown()),
    };
    for (number, entry) in (1..).zip(&entries) {
        let entered = if has_submissions {
            entry.submit(&mut judge, now)
        } else {
            entry.list(&mut judge)
        };
        if let Err(refusal) = entered {
            judge.reading.skip(Place::Entry(number), refusal.cause());
        }
    }
    Ok(if has_submissions {
        judge.finish_submissions()
    } else {
        judge.finish()
    })
}

/// `None` if the object is something else.
pub fn read_models(text: &str) -> Option<Reading> {
    let models: BTreeMap<String, Model> = parse(text).ok()?;
    models
        .values()
        .find(|model| model.is_experimental.is_some())?;
    let mut reading = Reading::of(Format::AtCoderDifficulties);
    for (number, (id, model)) in (1..).zip(&models) {
        let tier = model
            .difficulty
            .as_ref()
            .and_then(Scalar::number)
            .map(|it| ATCODER.tier(it));
        match problem(id, None, None) {
            Ok(puzzle) => reading.puzzles.push(FoundPuzzle { tier, ..puzzle }),
            Err(refusal) => reading.skip(Place::Entry(number), refusal.cause()),
        }
    }
    Some(reading)
}

impl Entry {
    fn title(&self) -> Option<&str> {
        self.name.as_deref().or(self.title.as_deref())
    }

    fn list(&self, judge: &mut Judge) -> Result<()> {
        let id = self.id.as_ref().ok_or_else(|| lacks("id"))?.to_string();
        judge
            .puzzle(&id, || {
                problem(&id, self.title(), self.contest_id.as_deref())
            })
            .map(drop)
    }

    fn submit(&self, judge: &mut Judge, now: &Now) -> Result<()> {
        let id = self
            .problem_id
            .as_deref()
            .ok_or_else(|| lacks("problem"))?
            .trim();
        let user = self.user_id.as_deref().ok_or_else(|| lacks("user"))?.trim();
        let puzzle = judge.puzzle(id, || problem(id, None, self.contest_id.as_deref()))?;
        let result = self
            .result
            .as_deref()
            .unwrap_or_default()
            .trim()
            .to_uppercase();
        // While it is being judged, the result reads WJ, WR or like 3/20.
        if matches!(&*result, "" | "WJ" | "WR" | "JUDGING") || result.contains('/') {
            return Err(lacks("verdict yet"));
        }
        let at = moment(self.epoch_second.as_ref(), now)?;
        let player = judge.player(user, &format!("atcoder:{user}"))?;
        judge.submit(player, puzzle, result == "AC", at);
        Ok(())
    }
}

fn problem(id: &str, title: Option<&str>, contest: Option<&str>) -> Result<FoundPuzzle> {
    let name = format!("{id} {}", title.unwrap_or_default());
    let link = contest.map(|contest| format!("https://atcoder.jp/contests/{contest}/tasks/{id}"));
    super::puzzle(&name, &format!("atcoder:{id}"), link.as_deref())
}

fn lacks(what: &str) -> Error {
    Error::new(format!("It has no {what}."), "Download the file again.")
}
