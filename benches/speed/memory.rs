//! The peak memory of commands whose work could be far larger than their input.

use std::{
    path::Path,
    process::{Command, Stdio},
};

use color_eyre::{Result, eyre::ensure};

use crate::{
    logs::Logs,
    measure::{heading, megabytes, row, run, watch},
};

const RUNS: usize = 3;
const PLAYERS: usize = 300;
const PUZZLES: usize = 10_000;
const ATTEMPTS: usize = 100_000;

/// Each is a few kilobytes. They stand beside the tests that check what comes of them.
const WORKBOOKS: [(&str, &str); 3] = [
    (
        "one-far-cell.ods",
        "a cell 16,000 rows down and 1,000 across",
    ),
    (
        "one-long-string.xlsx",
        "32,000 characters in each of 33,000 cells",
    ),
    ("last-column.xlsx", "a cell in column XFD of 2,700 rows"),
];

/// Prints the peak of each case beside its target.
pub fn peaks(logs: &Logs) -> Result<()> {
    heading(&["command", "input", "result", "memory", "target"]);
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/import");
    for (name, contents) in WORKBOOKS {
        let workbook = fixtures.join(name);
        ensure!(workbook.exists(), "{name} is missing");
        let mut import = logs.solvelog(&logs.path("no-log.ron"));
        import.args(["import", "--dry-run"]).arg(workbook);
        let label = format!("import {name} --dry-run");
        report(&label, contents, "100 MB", &mut import)?;
    }

    let log = logs.generated(PLAYERS, PUZZLES, ATTEMPTS)?;
    let ids = (1..=PUZZLES).map(|id| id.to_string());
    run(logs
        .solvelog(&log.path)
        .args(["set", "add", "All"])
        .args(ids))?;
    for (line, target) in [
        ("set show All --json", "200 MB"),
        ("predict --all-players --json", "-"),
        ("predict --all-players", "-"),
    ] {
        let mut command = logs.solvelog(&log.path);
        command.args(line.split(' '));
        report(line, &log.name, target, &mut command)?;
    }
    Ok(())
}

/// Prints a row with the highest peak of a few runs.
fn report(label: &str, input: &str, target: &str, command: &mut Command) -> Result<()> {
    let mut peak = None;
    let mut result = "done";
    for _ in 0..RUNS {
        let watched = watch(command.stderr(Stdio::null()))?;
        peak = peak.max(watched.peak_megabytes);
        if !watched.status.success() {
            ensure!(watched.status.code() == Some(1), "{command:?} crashed");
            result = "refused";
        }
    }
    row(&[
        &format!("`{label}`"),
        input,
        result,
        &megabytes(peak),
        target,
    ]);
    Ok(())
}
