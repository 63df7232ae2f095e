//! What is under way: timers, games and wrong passwords. They live in a small file beside the log,
//! which `status` reads alone, and whose loss costs no history.

use std::{fs::File, io::Read, path::Path};

use jiff::Timestamp;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    Location, Store,
    disk::{self, Fingerprint, cannot_write},
    sign_in::Failure,
};
use crate::domain::{
    Actor, AttemptDetails, Draft, Error, Name, Now, PlayerId, PuzzleUid, Result, Right, State,
    Stopwatch,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LiveState {
    pub timers: Vec<Timer>,
    games: Vec<SavedGame>,
    pub(super) failures: Vec<Failure>,
}

/// It repeats the names so that `status` need not open the log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timer {
    pub player: PlayerId,
    pub player_name: Name,
    /// Whether the log has no other player.
    pub alone: bool,
    pub puzzle: PuzzleUid,
    pub puzzle_name: Name,
    pub watch: Stopwatch,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub player: PlayerId,
    pub puzzle: PuzzleUid,
    pub moves: String,
    pub hinted: bool,
    pub watch: Stopwatch,
}

impl LiveState {
    /// Needs no lock, since the file is only ever replaced whole. Damage reads as nothing under way.
    pub fn read(location: &Location) -> Self {
        read_small(&location.timers()).unwrap_or_default()
    }

    pub fn of(&self, player: PlayerId) -> Option<&Timer> {
        self.timers.iter().find(|timer| timer.player == player)
    }

    pub fn game(&self, player: PlayerId, puzzle: PuzzleUid) -> Option<&SavedGame> {
        self.games
            .iter()
            .find(|game| (game.player, game.puzzle) == (player, puzzle))
    }

    fn running(&mut self, player: PlayerId) -> Result<&mut Timer> {
        let timer = self.timers.iter_mut().find(|timer| timer.player == player);
        timer.ok_or_else(|| {
            Error::new(
                "No timer is running.",
                "Start one with `solvelog start PUZZLE`.",
            )
        })
    }

    fn end(&mut self, player: PlayerId, puzzle: PuzzleUid) {
        self.timers
            .retain(|timer| (timer.player, timer.puzzle) != (player, puzzle));
        self.games
            .retain(|game| (game.player, game.puzzle) != (player, puzzle));
    }
}

pub(super) fn read_small<T: DeserializeOwned>(path: &Path) -> Option<T> {
    const LARGEST: u64 = 8 << 20;
    let mut text = String::new();
    path.is_file()
        .then(|| File::open(path))?
        .ok()?
        .take(LARGEST)
        .read_to_string(&mut text)
        .ok()?;
    ron::from_str(&text).ok()
}

#[derive(Default)]
pub(super) struct LiveStateFile {
    contents: LiveState,
    fingerprint: Option<Fingerprint>,
}

impl Store {
    pub fn live_state(&self) -> &LiveState {
        &self.live_state.contents
    }

    /// Each player has one timer: this resumes it on the same puzzle, and refuses on another.
    pub fn start_timer(
        &mut self,
        actor: &Actor,
        now: &Now,
        player: PlayerId,
        puzzle: PuzzleUid,
    ) -> Result<Timer> {
        self.edit_for(actor, now, player, |live_state, state| {
            let (player_name, puzzle) = (
                state[state.require_player(player)?].name.clone(),
                &state[state.require_puzzle(puzzle)?],
            );
            if live_state.of(player).is_none() {
                let (watch, alone) = (Stopwatch::default(), state.player_count() == 1);
                live_state.timers.push(Timer {
                    player,
                    player_name,
                    alone,
                    puzzle: puzzle.uid,
                    puzzle_name: puzzle.name.clone(),
                    watch,
                });
            }
            let timer = live_state.running(player)?;
            if timer.puzzle != puzzle.uid {
                return Err(timer.in_the_way());
            }
            timer.watch.resume(now.instant);
            Ok(timer.clone())
        })
    }

    /// `action` is [`Stopwatch::pause`] or [`Stopwatch::resume`].
    pub fn press_timer(
        &mut self,
        actor: &Actor,
        now: &Now,
        player: PlayerId,
        action: fn(&mut Stopwatch, Timestamp),
    ) -> Result<Timer> {
        self.edit_for(actor, now, player, |live_state, _| {
            let timer = live_state.running(player)?;
            action(&mut timer.watch, now.instant);
            Ok(timer.clone())
        })
    }

    pub fn cancel_timer(&mut self, actor: &Actor, now: &Now, player: PlayerId) -> Result<Timer> {
        self.edit_for(actor, now, player, |live_state, _| {
            let cancelled = live_state.running(player)?.clone();
            live_state.timers.retain(|timer| timer.player != player);
            Ok(cancelled)
        })
    }

    /// It is stored paused, so that a game whose terminal dies does not run on.
    pub fn save_game(&mut self, actor: &Actor, now: &Now, mut game: SavedGame) -> Result<()> {
        game.watch.pause(now.instant);
        self.edit_for(actor, now, game.player, |live_state, _| {
            live_state
                .games
                .retain(|other| (other.player, other.puzzle) != (game.player, game.puzzle));
            live_state.games.push(game);
            Ok(())
        })
    }

    /// Logs an attempt at the puzzle that `find` gives, and ends the player's timer or game on it.
    pub fn log_attempt(
        &mut self,
        actor: &Actor,
        now: &Now,
        player: PlayerId,
        effort: AttemptDetails,
        find: impl FnOnce(&mut Draft) -> Result<PuzzleUid>,
    ) -> Result<PuzzleUid> {
        let puzzle = self.commit(actor, now, |draft| {
            find(draft).inspect(|&puzzle| draft.log(player, puzzle, effort))
        })?;
        let is_under_way = self
            .live_state()
            .of(player)
            .is_some_and(|timer| timer.puzzle == puzzle)
            || self.live_state().game(player, puzzle).is_some();
        let end = |live_state: &mut LiveState, _: &State| {
            live_state.end(player, puzzle);
            Ok(())
        };
        if is_under_way && self.edit_for(actor, now, player, end).is_err() {
            self.notices.push(
                "The attempt is saved, but its timer could not be stopped. Cancel it.".into(),
            );
        }
        Ok(puzzle)
    }

    fn edit_for<T>(
        &mut self,
        actor: &Actor,
        now: &Now,
        player: PlayerId,
        edit: impl FnOnce(&mut LiveState, &State) -> Result<T>,
    ) -> Result<T> {
        self.edit_live_state(now, |live_state, state| {
            actor.require(state, Right::ActFor(player))?;
            edit(live_state, state)
        })
    }

    pub(super) fn edit_live_state<T>(
        &mut self,
        now: &Now,
        edit: impl FnOnce(&mut LiveState, &State) -> Result<T>,
    ) -> Result<T> {
        let _lock = self.lock(now)?;
        let mut live_state = self.live_state.contents.clone();
        let made = edit(&mut live_state, self.state())?;
        self.write_live_state(live_state).map(|()| made)
    }

    pub(super) fn read_live_state(&mut self) {
        let fingerprint = Fingerprint::at(&self.location.timers());
        if fingerprint != self.live_state.fingerprint {
            self.live_state = LiveStateFile {
                contents: LiveState::read(&self.location),
                fingerprint,
            };
        }
    }

    /// Follows renames and joins, and drops what belongs to a player or puzzle that is gone.
    pub(super) fn tidy_live_state(&mut self) {
        let (state, mut live_state) = (self.state(), self.live_state.contents.clone());
        let find = |player, puzzle| {
            Some((
                &state[state.player_slot(player)?],
                &state[state.puzzle_slot(puzzle)?],
            ))
        };
        live_state
            .games
            .retain(|game| find(game.player, game.puzzle).is_some());
        live_state.timers.retain_mut(|timer| {
            let Some((player, puzzle)) = find(timer.player, timer.puzzle) else {
                return false;
            };
            (timer.player, timer.player_name, timer.alone) =
                (player.id, player.name.clone(), state.player_count() == 1);
            (timer.puzzle, timer.puzzle_name) = (puzzle.uid, puzzle.name.clone());
            true
        });
        // The change itself is saved, and the next one tidies again.
        let _ = self.write_live_state(live_state);
    }

    fn write_live_state(&mut self, contents: LiveState) -> Result<()> {
        if contents != self.live_state.contents {
            let path = self.location.timers();
            let text = ron::to_string(&contents).map_err(std::io::Error::other);
            text.and_then(|text| {
                disk::replace(&path, self.location.log(), |out| writeln!(out, "{text}"))
            })
            .map_err(cannot_write(&path))?;
            self.live_state = LiveStateFile {
                contents,
                fingerprint: Fingerprint::at(&path),
            };
        }
        Ok(())
    }
}

impl Timer {
    /// The refusal to start a second timer.
    pub fn in_the_way(&self) -> Error {
        Error::new(
            format!("A timer is already on {}.", self.puzzle_name),
            "Log that attempt, or cancel its timer, first.",
        )
    }
}
