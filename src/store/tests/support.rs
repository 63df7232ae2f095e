//! What the tests of the store share.

use std::{fs, path::PathBuf};

use tempfile::TempDir;

pub use crate::testing::password_hash;
use crate::{
    domain::*,
    store::{
        Backup, Diagnosis, Location, OtherCopy, Store,
        backup::BackupReason,
        combine,
        disk::{FAIL_AT, Step},
    },
    testing::{now, owner},
};

/// Two players, six puzzles and six attempts.
pub const EXAMPLE: &str = include_str!("../../../assets/example.ron");

/// A temporary folder with a log in it.
pub struct Folder(TempDir);

impl Folder {
    /// A new folder whose log has these bytes.
    pub fn holding(log: impl AsRef<[u8]>) -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write(log);
        folder
    }

    /// The path of the log.
    pub fn log(&self) -> PathBuf {
        self.0.path().join("log.ron")
    }

    /// The location of the log.
    pub fn location(&self) -> Location {
        Location::new(&self.log())
    }

    /// Overwrites the log, as another program would.
    pub fn write(&self, log: impl AsRef<[u8]>) {
        fs::write(self.log(), log).unwrap();
    }

    /// The text of the log.
    pub fn text(&self) -> String {
        fs::read_to_string(self.log()).unwrap()
    }

    /// Opens the log, or says why not.
    pub fn try_open(&self) -> Result<Store> {
        Store::open(self.location(), &now())
    }

    /// Opens the log, which must work.
    #[track_caller]
    pub fn open(&self) -> Store {
        self.try_open().unwrap()
    }

    /// Reads the log as far as it is whole.
    pub fn diagnose(&self) -> Diagnosis {
        Diagnosis::of(self.location(), &now()).unwrap()
    }

    /// Restores the backup, and returns the backup that takes this back.
    pub fn restore(&self, backup: &Backup) -> Result<Option<Backup>> {
        let mut diagnosis = Diagnosis::for_restoring(self.location(), &now())?;
        let restore = diagnosis.plan_restore(backup, &owner())?;
        diagnosis.restore(restore, &now())
    }

    /// Puts a text among the backups.
    pub fn add_backup(&self, text: &str) -> Backup {
        let folder = self.location().backups();
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("0900_2026-03-01T120000_daily.ron"), text).unwrap();
        Backup::all(&self.location()).remove(0)
    }

    /// The backups that were made for this reason, newest first.
    pub fn backups(&self, reason: BackupReason) -> Vec<Backup> {
        let mut backups = Backup::all(&self.location());
        backups.retain(|backup| backup.reason == reason);
        backups
    }
}

/// Runs `action` on a disk where every write fails at this step.
pub fn failing_at<T>(step: Step, action: impl FnOnce() -> T) -> T {
    FAIL_AT.set(Some(step));
    let outcome = action();
    FAIL_AT.set(None);
    outcome
}

/// The example with more changes at its end. Each is given as the text of its ops.
pub fn example_with(changes: &[&str]) -> String {
    let mut text = EXAMPLE.strip_suffix("])\n").unwrap().to_owned();
    for (index, ops) in changes.iter().enumerate() {
        let token = rand::random::<u64>();
        text += &format!("(id:\"2026-03-11T10:00:00.{index:06}Z {token:016x}\",ops:[{ops}]),\n");
    }
    text + "])\n"
}

/// Drafts so many solves of the first puzzle by Madam.
pub fn solves(draft: &mut Draft, count: usize) -> Result<()> {
    let state = draft.state();
    let player = state[state.find_player("Madam")?].id;
    let puzzle = state[state.find_puzzle("1")?].uid;
    for _ in 0..count {
        let details = AttemptDetails::new(Outcome::Solved, None, None);
        draft.log(player, puzzle, details);
    }
    Ok(())
}

/// Logs one solve of the first puzzle by Madam.
pub fn solve(store: &mut Store) -> Result<()> {
    store.commit(&owner(), &now(), |draft| solves(draft, 1))
}

/// Undoes Steve's last change.
pub fn undo_as_steve(store: &mut Store) -> Result<()> {
    let state = store.state();
    let mut steve = owner();
    steve.player = Some(state[state.find_player("Steve")?].id);
    store.step(&steve, &now(), Direction::Undo)?;
    Ok(())
}

/// Erases Steve.
pub fn erase_steve(store: &mut Store) -> Result<()> {
    store.commit(&owner(), &now(), |draft| {
        draft.erase_player(draft.state().find_player("Steve")?);
        Ok(())
    })
}

/// Takes in all that the log in the other folder has.
pub fn merge(store: &mut Store, other: &Folder) -> Result<()> {
    let other = OtherCopy::read(&other.log())?;
    store.merge(&other, &now(), |ours| {
        Ok((combine(ours, &other.ledger, now().instant)?.ledger, ()))
    })
}

/// Drafts so many equal awards of 5 XP.
pub fn awards(draft: &mut Draft, player: PlayerId, count: usize) {
    for _ in 0..count {
        draft.push(Op::Award(Box::new(NewAward {
            player,
            source: "quest".parse().unwrap(),
            points: "5".parse().unwrap(),
            multiplier: None,
            date: "2026-03-11".parse().unwrap(),
            note: None,
            key: None,
        })));
    }
}

/// The number of attempts in the store.
pub fn attempts(store: &Store) -> usize {
    store.state().attempt_count()
}

/// One line for each player, puzzle and attempt, with all that a user would see of it.
pub fn figures(state: &State) -> Vec<String> {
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
