//! What `import` says of a file: how it was read, and what came of it.

use serde_json::{Value, json};

use crate::{
    cli::output::table,
    domain::{counted, grouped},
    exchange::{Count, FirstPassword, Reading, Remark, Report},
};

pub struct Imported {
    pub reading: Reading,
    pub report: Report,
    pub passwords: Vec<FirstPassword>,
    pub dry_run: bool,
}

impl Imported {
    pub fn text(&self) -> String {
        const LISTED: usize = 1000;
        let Self {
            reading, report, ..
        } = self;
        let mut lines = vec![format!("Read as {}.", reading.format)];
        let remarks = report.remarks(reading);
        lines.extend(
            report
                .explanation(reading)
                .iter()
                .map(|sentence| format!("  {sentence}")),
        );
        lines.extend(
            remarks
                .iter()
                .take(LISTED)
                .map(|remark| format!("  {remark}")),
        );
        if remarks.len() > LISTED {
            lines.push(format!(
                "  --json lists {} more.",
                grouped(remarks.len() - LISTED)
            ));
        }
        if let ([player], false) = (&report.players[..], reading.attempts.is_empty()) {
            lines.push(format!("  The attempts are {}'s.", player.name));
        }
        lines.push(
            if self.dry_run {
                "A dry run; this would be:"
            } else {
                "Imported:"
            }
            .into(),
        );
        let mut summary = report.summary();
        summary.extend(
            (reading.skipped() > 0)
                .then(|| format!("{} skipped", counted(reading.skipped(), "row"))),
        );
        summary.extend(summary.is_empty().then(|| "nothing".into()));
        lines.extend(summary.iter().map(|line| format!("  {line}")));
        if !self.passwords.is_empty() {
            let rows = self
                .passwords
                .iter()
                .map(|it| [it.player.to_string(), it.password.clone()]);
            lines.push("\nHand these out now; they will not be shown again.".into());
            lines.push(table(["player", "password"], rows, ""));
        }
        lines.join("\n")
    }

    pub fn json(&self) -> Value {
        let Self {
            reading, report, ..
        } = self;
        let count = |Count { added, known }| json!({ "added": added, "known": known });
        let remark = |Remark {
                          place,
                          effect,
                          reason,
                      }: &Remark| {
            json!({
                "place": place.word(),
                "number": place.number(),
                "effect": effect.word(),
                "reason": reason,
            })
        };
        let password = |it: &FirstPassword| json!({ "player": it.player, "password": it.password });
        json!({
            "dry_run": self.dry_run,
            "format": reading.format.code(),
            "explanation": report.explanation(reading),
            "players": count(report.player_count()),
            "puzzles": count(report.puzzles),
            "attempts": count(report.attempts),
            "completed_puzzles": report.completed_puzzles,
            "corrected": report.corrected,
            "now_solved": report.now_solved,
            "put_in_set": report.put_in_set,
            "skipped": reading.skipped(),
            "remarks": report.remarks(reading).into_iter().map(remark).collect::<Value>(),
            "passwords": self.passwords.iter().map(password).collect::<Value>(),
        })
    }
}
