//! `import`.

mod progress;
mod report;

use std::{io, path::PathBuf};

use clap::Args;
use progress::{bar, spinner};
use report::Imported;

use super::{Context, arguments::parsed, context::Session, output::Reply};
use crate::{
    domain::{Draft, Error, Result, Right, When, quoted},
    exchange::{Destination, Document, Options, Owner, Reading},
};

/// Bring in a spreadsheet or a site's history
#[derive(Debug, Args)]
#[command(after_help = "\
Reads CSV, TSV, xlsx and ods, and the files of Codeforces, AtCoder Problems, Advent of Code,
Lichess, ChessTempo and NYT crossword statistics. A second import adds only what is new.

Examples:
  solvelog import practice.xlsx --player Madam --dry-run
  solvelog import log.csv --map time=Took --time-unit minutes --date-order dmy
  solvelog import neetcode-150.csv --set 'NeetCode 150' --due 2026-06-30
  solvelog import class.csv --passwords
  curl -s 'https://codeforces.com/api/user.status?handle=HANDLE' | solvelog import -")]
pub struct Import {
    /// The file, or - for standard input
    #[arg(value_name = "FILE")]
    source: PathBuf,
    /// Report, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Also put the file's puzzles in this set
    #[arg(long, value_name = "NAME")]
    set: Option<String>,
    /// When that set is due
    #[arg(long, value_name = "DATE", requires = "set")]
    due: Option<String>,
    /// Make a first password for each of the file's players who has none, and print them once
    #[arg(long)]
    passwords: bool,
    #[command(flatten)]
    answers: Answers,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Where the file leaves a doubt")]
struct Answers {
    /// The encoding of text that is not UTF-8, like windows-1252, gbk or shift_jis
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// Read a column, by header or number, as player, puzzle, outcome, helped, time, start, end,
    /// tier, date, tags, url, note or id, or ignore it; repeatable
    #[arg(long, value_name = "ROLE=COLUMN")]
    map: Vec<String>,
    /// What a bare time counts, or the first part of 1:30: seconds, minutes or hours
    #[arg(long, value_name = "UNIT")]
    time_unit: Option<String>,
    /// What sets off decimals: point or comma
    #[arg(long, value_name = "MARK")]
    decimal: Option<String>,
    /// How to read 01/02/03: dmy, mdy or ymd
    #[arg(long, value_name = "ORDER")]
    date_order: Option<String>,
    /// The year of dates that have none
    #[arg(long)]
    year: Option<String>,
    /// A workbook's sheet, by name or number
    #[arg(long)]
    sheet: Option<String>,
    /// For rows that state none: solved, helped or abandoned
    #[arg(long)]
    outcome: Option<String>,
    /// For puzzles that have none
    #[arg(long)]
    tier: Option<String>,
}

impl Answers {
    fn options(&self) -> Result<Options> {
        let year = |text: &str| {
            text.trim()
                .parse()
                .ok()
                .filter(|year| When::YEARS.contains(year))
                .ok_or_else(|| {
                    Error::new(
                        format!("{} is not a year.", quoted(text)),
                        "Write it like 2025.",
                    )
                })
        };
        Ok(Options {
            encoding: parsed(&self.encoding)?,
            columns: self
                .map
                .iter()
                .map(|text| text.parse())
                .collect::<Result<_>>()?,
            time_unit: parsed(&self.time_unit)?,
            decimal_mark: parsed(&self.decimal)?,
            date_order: parsed(&self.date_order)?,
            year: self.year.as_deref().map(year).transpose()?,
            sheet: self.sheet.clone(),
            outcome: parsed(&self.outcome)?,
            tier: parsed(&self.tier)?,
        })
    }
}

impl Import {
    pub fn run(self, context: &Context) -> Result<Reply> {
        let options = self.answers.options()?;
        let mut session = context.open()?;
        let destination = self.destination(&session)?;
        if !self.dry_run {
            session.obtain(Right::Manage)?;
        }
        let reading = self.read(&options, context)?;
        if reading.needs_owner()
            && destination.owner.is_none()
            && session.state().player_count() > 0
        {
            // Its refusal lists the players to choose from.
            session.player()?;
        }
        let (report, passwords) = if self.dry_run {
            (
                reading.plan(&destination, &mut Draft::new(session.state()))?,
                Vec::new(),
            )
        } else {
            session.act(|store, actor, now| {
                let _spinner = spinner(&reading);
                store.commit_import(actor, now, |draft| {
                    let report = reading.plan(&destination, draft)?;
                    let passwords = self.passwords.then(|| report.give_first_passwords(draft));
                    Ok((report, passwords.transpose()?.unwrap_or_default()))
                })
            })?
        };
        let imported = Imported {
            reading,
            report,
            passwords,
            dry_run: self.dry_run,
        };
        Ok(context.reply(|| imported.json(), || imported.text()))
    }

    fn destination(&self, session: &Session) -> Result<Destination> {
        let (state, now) = (session.state(), &session.context.now);
        let named = parsed(&session.context.named_player)?.map(Owner::Named);
        let day_end = state.settings.day_end;
        let due = self
            .due
            .as_deref()
            .map(|text| now.read_day(text, day_end))
            .transpose()?;
        Ok(Destination {
            owner: named.or(session.actor.slot(state).map(Owner::Usual)),
            set: parsed(&self.set)?,
            due,
        })
    }

    fn read(&self, options: &Options, context: &Context) -> Result<Reading> {
        let document = match self.source.to_str() {
            Some("-") => Document::from_reader(io::stdin().lock(), &mut bar("Opening"))?,
            _ => Document::open(&self.source, &mut bar("Opening"))?,
        };
        document.read(options, &context.now, &mut bar("Reading"))
    }
}
