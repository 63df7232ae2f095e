//! The store on real files. What needs several processes is in `tests/suite`.

mod cuts;
mod failures;
mod histories;
mod moves;
mod sharing;
mod torn;

use std::{fs, path::PathBuf};

use tempfile::TempDir;

use super::*;
use crate::{
    domain::{AttemptDetails, Outcome},
    testing::{now, owner},
};

/// Two players, six puzzles and six attempts.
const EXAMPLE: &str = include_str!("../../../assets/example.ron");

struct Folder(TempDir);

impl Folder {
    fn holding(log: impl AsRef<[u8]>) -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write(log);
        folder
    }

    fn log(&self) -> PathBuf {
        self.0.path().join("log.ron")
    }

    fn location(&self) -> Location {
        Location::new(&self.log())
    }

    fn write(&self, log: impl AsRef<[u8]>) {
        fs::write(self.log(), log).unwrap();
    }

    fn text(&self) -> String {
        fs::read_to_string(self.log()).unwrap()
    }

    fn try_open(&self) -> Result<Store> {
        Store::open(self.location(), &now())
    }

    #[track_caller]
    fn open(&self) -> Store {
        self.try_open().unwrap()
    }
}

/// Madam solves the first puzzle, so many times.
fn solves(draft: &mut Draft, times: usize) -> Result<()> {
    let state = draft.state();
    let (player, puzzle) = (state.find_player("Madam")?, state.find_puzzle("1")?);
    for _ in 0..times {
        draft.log(
            state[player].id,
            state[puzzle].uid,
            AttemptDetails::new(Outcome::Solved, None, None),
        );
    }
    Ok(())
}

fn solve(store: &mut Store) -> Result<()> {
    store.commit(&owner(), &now(), |draft| solves(draft, 1))
}

fn attempts(store: &Store) -> usize {
    store.state().attempt_count()
}

/// One line for each player, puzzle and attempt, with all that a user would see of it.
fn figures(state: &State) -> Vec<String> {
    let mut lines = Vec::new();
    for (_, player) in state.players() {
        lines.push(format!(
            "{} {} {} {:?} {:?}",
            player.name, player.xp, player.solved, player.role, player.password
        ));
    }
    for (_, puzzle) in state.puzzles() {
        lines.push(format!("{} {} {:?}", puzzle.id, puzzle.name, puzzle.tally));
    }
    for (_, attempt) in state.attempts() {
        lines.push(format!(
            "{} {} {} {:?}",
            attempt.id, state[attempt.player].name, state[attempt.puzzle].name, attempt.outcome
        ));
    }
    lines
}
