//! Collects the whole records and the flaws of a damaged file, and keeps each record once.

use foldhash::{HashMap, HashSet};
use xxhash_rust::xxh3::xxh3_128;

use super::{
    assemble::{Assembler, Fit},
    flaw::Flaw,
    record::Record,
    stand_in::{add_stand_ins, find_lost},
    syntax::RON,
};
use crate::domain::{ChangeId, Ledger};

/// All that is whole in a file, and all that is wrong with it.
pub struct Salvaged {
    /// The whole records, with a stand-in for each player or puzzle that they lack.
    pub ledger: Ledger,
    /// The flaws, sorted by line.
    pub flaws: Vec<Flaw>,
}

/// What has been found in a file so far.
#[derive(Default)]
pub struct Findings {
    /// The records that were kept.
    assembler: Assembler,
    /// The flaws, in the order in which they were found.
    flaws: Vec<Flaw>,
    /// How many flaws there were when the last record was kept.
    flaws_at_last_record: usize,
    /// The line on which each change starts.
    first_lines: HashMap<ChangeId, usize>,
    /// The digest of each kept record.
    digests: HashSet<u128>,
    /// The digest and the number of each kept record. A change may hold one op many times.
    parts: HashSet<(u128, u32)>,
}

impl Findings {
    /// How many flaws there are.
    pub fn flaw_count(&self) -> usize {
        self.flaws.len()
    }

    /// Notes a flaw.
    pub fn flag(&mut self, line: usize, cause: impl Into<String>) {
        let cause = cause.into();
        self.flaws.push(Flaw { line, cause });
    }

    /// Keeps a whole record unless it repeats an earlier one, and flags it if it is out of place.
    pub fn keep(&mut self, mut record: Record, line: usize) {
        let digest = digest_of(&record);
        let is_repeat = match record.part {
            Some(part) => self.parts.contains(&(digest, part.get())),
            None => self.digests.contains(&digest),
        };
        if is_repeat {
            self.flag(line, "it repeats an earlier line");
            return;
        }

        let written_part = record.part;
        let fit = self.fit(&record);
        let first_line = *self.first_lines.entry(record.id).or_insert(line);
        match fit {
            Fit::Next => {}
            // If the missing line is there but damaged, it has been flagged already.
            Fit::AfterGap if self.flaws.len() > self.flaws_at_last_record => {}
            Fit::AfterGap => self.flag(line, "an earlier line of its change is missing"),
            Fit::Copy => {
                self.flag(line, format!("it has the id of line {first_line}"));
                record.id = ChangeId::after(Some(record.id), record.id.time(), rand::random());
            }
        }
        self.assembler.push(record);
        self.flaws_at_last_record = self.flaws.len();

        // A conflict of git may hold a line both with its number and, from version 1, without.
        let part = written_part.map_or(self.assembler.last_part(), |part| part.get());
        self.digests.insert(digest);
        self.parts.insert((digest, part));
    }

    /// Replays what was kept. An attempt whose player or puzzle was lost gets a stand-in.
    pub fn finish(self) -> Salvaged {
        let ledger = Ledger::replay(self.assembler.into_changes());
        let lost = find_lost(&ledger);
        let mut flaws = self.flaws;
        for one in &lost {
            flaws.push(Flaw {
                line: self.first_lines.get(&one.needed_by).copied().unwrap_or(1),
                cause: format!(
                    "it needs the {}, which the file never adds",
                    one.description()
                ),
            });
        }
        flaws.sort();
        let ledger = add_stand_ins(ledger, &lost);
        Salvaged { ledger, flaws }
    }

    /// How the record fits. It cannot have the id of any change but the last.
    fn fit(&self, record: &Record) -> Fit {
        let is_of_last_change = self.assembler.last_id() == Some(record.id);
        if !is_of_last_change && self.first_lines.contains_key(&record.id) {
            return Fit::Copy;
        }
        self.assembler.fit(record)
    }
}

/// A digest of what a record says, whatever its layout, its comment and its number.
fn digest_of(record: &Record) -> u128 {
    let mut unnumbered = record.borrowed();
    unnumbered.part = None;
    match RON.to_string(&unnumbered) {
        Ok(text) => xxh3_128(text.as_bytes()),
        // Such a record is then never taken for a repeat.
        Err(_) => rand::random(),
    }
}
