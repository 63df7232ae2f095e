//! The logs that are measured, in a folder that is gone afterwards.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use color_eyre::Result;
use solvelog::internals::{Size, write_club};
use tempfile::TempDir;

use crate::measure::run;

pub const BINARY: &str = env!("CARGO_BIN_EXE_solvelog");

pub struct Logs(TempDir);

pub struct Log {
    pub name: String,
    pub path: PathBuf,
    pub attempts: usize,
    pub player: String,
}

impl Logs {
    /// Under `target`, since the system's temporary folder may be memory, where a sync is free.
    pub fn new() -> Result<Self> {
        Ok(Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn generated(&self, players: usize, puzzles: usize, attempts: usize) -> Result<Log> {
        let path = self.path(&format!("{players}-{puzzles}-{attempts}.ron"));
        if !path.exists() {
            write_club(&path, Size { players, puzzles, attempts, days: 1500 })?;
        }
        Ok(Log {
            name: format!("{attempts} ({players} × {puzzles})"),
            path,
            attempts,
            player: "Wren".into(),
        })
    }

    /// One heavy user, three clubs, and the real attempts of Robotanik where `SOLVELOG_BENCH_DATA` has them.
    pub fn all(&self) -> Result<Vec<Log>> {
        let sizes = [
            (1, 1_000, 10_000),
            (100, 10_000, 100_000),
            (1_000, 10_000, 1_000_000),
            (1_000, 100_000, 1_000_000),
        ];
        let mut logs = sizes
            .into_iter()
            .map(|(players, puzzles, attempts)| self.generated(players, puzzles, attempts))
            .collect::<Result<Vec<_>>>()?;
        if let Some(folder) = std::env::var_os("SOLVELOG_BENCH_DATA") {
            let (sheet, path) =
                (Path::new(&folder).join("robotanik.csv"), self.path("robotanik.ron"));
            run(self.solvelog(&path).arg("import").arg(&sheet))?;
            let rows = std::fs::read_to_string(sheet)?;
            let player = rows
                .lines()
                .nth(1)
                .and_then(|row| row.split(',').next())
                .unwrap_or_default()
                .into();
            let attempts = rows.lines().count() - 1;
            logs.push(Log { name: format!("{attempts} (Robotanik)"), path, attempts, player });
        }
        Ok(logs)
    }

    /// A program that sees nothing of the user's own files or settings.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("HOME", self.0.path())
            .env("PATH", std::env::var_os("PATH").unwrap_or_default());
        command
    }

    pub fn solvelog(&self, log: &Path) -> Command {
        let mut command = self.program(BINARY);
        command.arg("--file").arg(log);
        command
    }
}
