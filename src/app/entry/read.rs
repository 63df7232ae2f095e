//! Works out what a line means in this log.

use foldhash::HashSet;

use super::{
    catalog::Catalog,
    details::{DetailReader, Details, is_number},
    line::{self, Line, Subject},
    plan::{AttemptPlan, Doubt, NewPuzzle, Plan, Reading, Target},
    range,
    words::{LineError, Word},
};
use crate::{
    app::{
        Session,
        attempt::{TypedTime, puzzle_meant},
        puzzle::{number_in_doubt, with_id},
    },
    domain::{
        Elapsed, Error, Link, Outcome, PlayerId, PuzzleDetails, PuzzleSlot, Result, SeriesName,
        State, quoted,
    },
};

/// Reads a line that a player has typed. Nothing is asked, and nothing is changed.
pub fn read(
    session: &Session,
    catalog: &Catalog,
    player: PlayerId,
    text: &str,
) -> Result<Reading, LineError> {
    let state = session.state();
    let details = DetailReader {
        now: &session.now,
        day_end: state.settings.day_end,
    };
    let line = line::parse(text, catalog, details)?;
    let timed = puzzle_meant(session, player, None);
    let reader = Reader {
        state,
        catalog,
        line: &line,
        timed: timed.and_then(|puzzle| state.puzzle_slot(puzzle)),
    };
    let reading = match &line.subject {
        Subject::Links(links) => return reader.links(links),
        Subject::Unnamed => reader.unnamed(),
        Subject::Quoted(name) => reader.as_typed(name).map(|target| reader.sure(target)),
        Subject::Name(name) => reader.name(name),
    };
    reading.map_err(|error| reader.at_subject(error))
}

struct Reader<'a> {
    state: &'a State,
    catalog: &'a Catalog,
    line: &'a Line<'a>,
    /// The puzzle that the player's timer is on.
    timed: Option<PuzzleSlot>,
}

// What each kind of subject means.
impl Reader<'_> {
    fn unnamed(&self) -> Result<Reading> {
        match self.timed {
            Some(puzzle) => Ok(self.sure(self.known(puzzle))),
            None => Err(Error::invalid(
                "The line names no puzzle.",
                "Start with its name or its link, as in: two-sum 25m easy",
            )),
        }
    }

    fn links(&self, links: &[Word]) -> Result<Reading, LineError> {
        let mut targets = Vec::new();
        for link in links {
            // A list of links may have commas between them.
            let target = self.link(link.text.trim_end_matches([',', ';']));
            targets.push(target.map_err(|error| link.error(error))?);
        }
        match <[Target; 1]>::try_from(targets) {
            Ok([target]) => Ok(self.sure(target)),
            Err(targets) => self
                .several(targets)
                .map_err(|error| self.at_subject(error)),
        }
    }

    fn link(&self, text: &str) -> Result<Target> {
        if let Some(slot) = self.state.look_for_puzzle(text)? {
            return Ok(self.known(slot));
        }
        let link: Link = text.parse()?;
        let details = self.state.new_puzzle_from(link.as_str(), None)?;
        self.new_puzzle(details, None)
    }

    fn name(&self, name: &str) -> Result<Reading> {
        if let Some(doubt) = self.doubt_about_number(name)? {
            return Ok(Reading::Doubt(doubt));
        }
        if let Some(slot) = self.state.look_for_puzzle(name)? {
            return Ok(self.sure(self.known(slot)));
        }
        if name.starts_with("id:") {
            self.state.find_puzzle(name)?;
        }
        if let Some(name) = name.strip_prefix("name:") {
            return Ok(self.sure(self.as_typed(name)?));
        }
        if !self.tells_of_attempt()
            && let Some(names) = range::names_in(name)
        {
            let targets = names?.into_iter().map(|name| self.as_typed(&name));
            return self.several(targets.collect::<Result<_>>()?);
        }
        let doubt = match self.doubt_about_time(name)? {
            Some(doubt) => Some(doubt),
            None => self.doubt_about_spelling(name)?,
        };
        match doubt {
            Some(doubt) => Ok(Reading::Doubt(doubt)),
            None => Ok(self.sure(self.as_typed(name)?)),
        }
    }

    /// The plan that adds those of the puzzles that are new.
    fn several(&self, targets: Vec<Target>) -> Result<Reading> {
        if self.tells_of_attempt() {
            return Err(Error::invalid(
                "One attempt cannot be at several puzzles.",
                "Give only a tier and tags to add them all, and log each by itself.",
            ));
        }
        let count = targets.len();
        let mut names = HashSet::default();
        let mut new = Vec::new();
        for target in targets {
            if let Target::New(puzzle) = target
                && names.insert((puzzle.details.name.clone(), puzzle.details.keys.clone()))
            {
                new.push(*puzzle);
            }
        }
        let known = count - new.len();
        Ok(Reading::Sure(Plan::Puzzles { new, known }))
    }

    fn tells_of_attempt(&self) -> bool {
        let details = &self.line.details;
        let is_told = details.time.is_some() || details.outcome.is_some() || details.date.is_some();
        is_told || self.line.note.is_some()
    }

    fn at_subject(&self, error: Error) -> LineError {
        let span = self.line.span.clone();
        LineError { error, span }
    }
}

// The names that may mean two things.
impl Reader<'_> {
    /// A number alone may be an id, a name, or the time of the puzzle that the timer is on.
    fn doubt_about_number(&self, number: &str) -> Result<Option<Doubt>> {
        if !is_number(number) {
            return Ok(None);
        }
        let details = &self.line.details;
        let may_be_time = self.timed.filter(|_| details.time.is_none());
        let has_tier = details.tier.is_some();
        if may_be_time.is_none() && number_in_doubt(self.state, number, has_tier).is_none() {
            return Ok(None);
        }
        let mut options = Vec::new();
        if let Some(puzzle) = may_be_time {
            options.extend(self.times_meant(number, &self.known(puzzle))?);
        }
        if let Some(slot) = number
            .parse()
            .ok()
            .and_then(|id| self.state.puzzle_with_id(id))
        {
            options.push((with_id(&self.state[slot]), self.plan(self.known(slot))));
        }
        options.push(self.option_as_typed(number)?);
        let fact = format!("{number} may mean several things.");
        let next_step = format!("Write id:{number} or name:{number}, or give a time its unit.");
        Ok(Some(doubt(fact, "Which is it?", options, next_step)))
    }

    /// A number after a known puzzle, or after one of a known series, may be its time.
    fn doubt_about_time(&self, name: &str) -> Result<Option<Doubt>> {
        let Some((shorter, number)) = name.rsplit_once(char::is_whitespace) else {
            return Ok(None);
        };
        let shorter = shorter.trim_end();
        let is_known = self.catalog.knows(shorter) || self.catalog.knows_series_of(shorter);
        if !is_known || !is_number(number) || self.line.details.time.is_some() {
            return Ok(None);
        }
        let target = match self.state.look_for_puzzle(shorter)? {
            Some(slot) => self.known(slot),
            None => self.as_typed(shorter)?,
        };
        let mut options = self.times_meant(number, &target)?;
        options.push(self.option_as_typed(name)?);
        let fact = format!("{number} may be a time for {shorter}, or part of a new name.");
        let next_step = format!("Write {number}m or {number}s, or pass --new for a new puzzle.");
        Ok(Some(doubt(fact, "Which is it?", options, next_step)))
    }

    /// A new name may be a slip for a known one, or only the start of one.
    fn doubt_about_spelling(&self, name: &str) -> Result<Option<Doubt>> {
        let mut close = self.catalog.close_to(name, self.state);
        if self.line.details == Details::default() {
            close = close.or_else(|| self.catalog.completing(name, self.state));
        }
        let in_series = || {
            self.catalog
                .in_close_series(SeriesName::of(name)?, self.state)
        };
        let close_name = close.map(|slot| self.state[slot].name.to_string());
        let Some(meant) = close_name.or_else(in_series) else {
            return Ok(None);
        };
        let options = vec![self.option_as_typed(&meant)?, self.option_as_typed(name)?];
        let fact = format!("There is no puzzle {}, but {meant} is close.", quoted(name));
        let next_step = "Mend the name, or pass --new for a new puzzle.".to_owned();
        Ok(Some(doubt(fact, "Which do you mean?", options, next_step)))
    }

    /// An option for each time that a bare number may mean.
    fn times_meant(&self, number: &str, target: &Target) -> Result<Vec<(String, Plan)>> {
        let Ok(typed) = number.parse::<TypedTime>() else {
            return Ok(Vec::new());
        };
        let name = match target {
            Target::Known { puzzle, .. } => &self.state[self.state.require_puzzle(*puzzle)?].name,
            Target::New(new) => &new.details.name,
        };
        let options = typed.meanings().into_iter().map(|time| {
            let words = format!("{name} in {}", time.in_words());
            (words, self.plan_with_time(target.clone(), Some(time)))
        });
        Ok(options.collect())
    }

    fn option_as_typed(&self, name: &str) -> Result<(String, Plan)> {
        let target = self.as_typed(name)?;
        let words = match target {
            Target::Known { .. } => name.to_owned(),
            Target::New(_) => format!("a new puzzle named {name}"),
        };
        Ok((words, self.plan(target)))
    }
}

// Puzzles and plans.
impl Reader<'_> {
    /// The puzzle with exactly this name, which is added if there is none.
    fn as_typed(&self, name: &str) -> Result<Target> {
        let parsed = name.parse()?;
        let mut known = self.state.puzzle_like(&parsed);
        if known.is_none() && self.catalog.knows(name) && !is_number(name) {
            known = self.state.look_for_puzzle(name)?;
        }
        match known {
            Some(slot) => Ok(self.known(slot)),
            None => self.new_puzzle(
                PuzzleDetails::new(parsed, None),
                SeriesName::of(name.trim()),
            ),
        }
    }

    fn known(&self, slot: PuzzleSlot) -> Target {
        let puzzle = &self.state[slot];
        let new_tags = self
            .line
            .details
            .tags
            .iter()
            .filter(|tag| !puzzle.has_tag(tag));
        Target::Known {
            puzzle: puzzle.uid,
            tier: self.line.details.tier.flatten(),
            new_tags: new_tags.map(|tag| self.catalog.spelling_of(tag)).collect(),
        }
    }

    /// Gives a new puzzle the tier and tags of the line or, where that has none, of its series.
    fn new_puzzle(&self, mut details: PuzzleDetails, series: Option<SeriesName>) -> Result<Target> {
        self.state.check_puzzle_name(&details.name)?;
        let given = &self.line.details;
        let mut tier_from = None;
        let mut tags_from = None;
        match given.tier {
            Some(tier) => details.tier = tier,
            None => {
                tier_from = series.and_then(|name| self.catalog.as_hard_as(name));
                details.tier = tier_from.and_then(|slot| self.state[slot].tier);
            }
        }
        if given.tags.is_empty() {
            tags_from = series.and_then(|name| self.catalog.latest_in_series(name));
            details.tags = tags_from.map_or(Vec::new(), |slot| self.state[slot].tags.clone());
        } else {
            details.tags = given
                .tags
                .iter()
                .map(|tag| self.catalog.spelling_of(tag))
                .collect();
        }
        Ok(Target::New(Box::new(NewPuzzle {
            details,
            tier_from,
            tags_from,
        })))
    }

    fn sure(&self, target: Target) -> Reading {
        Reading::Sure(self.plan(target))
    }

    fn plan(&self, target: Target) -> Plan {
        self.plan_with_time(target, self.line.details.time)
    }

    fn plan_with_time(&self, target: Target, time: Option<Elapsed>) -> Plan {
        Plan::Attempt(AttemptPlan {
            target,
            outcome: self.line.details.outcome.unwrap_or(Outcome::Solved),
            time,
            date: self.line.details.date,
            note: self.line.note.clone(),
        })
    }
}

fn doubt(fact: String, question: &str, options: Vec<(String, Plan)>, next_step: String) -> Doubt {
    Doubt {
        question: format!("{fact} {question}"),
        options,
        if_unasked: Error::invalid(fact, next_step),
    }
}
