//! The public library. All that is here is promised to every later release.

mod records;

use std::{path::Path, time::Duration};

pub use records::{Player, PlayerStatistics, Puzzle, PuzzleStatistics, Saved, Status};

use crate::{
    clock::Clock,
    domain::{
        Actor, AttemptDetails, Draft, Elapsed, Error, Front, Ledger, Name, Outcome, Password,
        Points, Proof, PuzzleDetails, PuzzleId, PuzzleSlot, Result, State, Tier,
    },
    store::{Location, Store},
};

/// Players, puzzles and attempts, in memory until they are [saved](Self::save).
///
/// Players are named as on the command line: letter case and surrounding spaces do not matter. No
/// operation scans the attempts, and one that is refused changes nothing.
///
/// A program that holds the file can change it anyway, so only [`Database::change_password`] asks
/// for a password. Check one with [`Database::verify_password`] where your users must be told apart.
#[derive(Debug)]
pub struct Database {
    ledger: Ledger,
    clock: Clock,
    notices: Vec<String>,
}

impl Default for Database {
    fn default() -> Self {
        Self::new()
    }
}

impl Database {
    /// An empty database.
    pub fn new() -> Self {
        Self {
            ledger: Ledger::default(),
            clock: Clock::system(),
            notices: Vec::new(),
        }
    }

    /// Reads a log. As for the program, a file that does not exist yet is an empty log, and
    /// one that a crash cut short is mended, with a [notice](Self::notices).
    ///
    /// # Errors
    /// If the file cannot be read, is damaged, or has a newer format.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let clock = Clock::system();
        let mut store = Store::open(Location::new(path.as_ref()), &clock.now())?;
        Ok(Self {
            notices: store.take_notices(),
            ledger: store.into_ledger(),
            clock,
        })
    }

    /// What [`Database::open`] found or did that a user should be told, as sentences.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// Writes to a log, and syncs it. What the file holds already is merged and not replaced, so
    /// nothing is lost that others have logged since it was opened. In the file, players and puzzles
    /// of one name then become one, and a puzzle whose id was taken gets another: the result says
    /// so. This database stays as it is; open the file again to see the merged log.
    ///
    /// # Errors
    /// If the file cannot be opened or written. It is then as it was.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<Saved> {
        let now = self.clock.now();
        let mut store = Store::open(Location::new(path.as_ref()), &now)?;
        let known = [store.state().clashes(), self.state().clashes()].concat();
        store.absorb(self.ledger.history(), &now)?;
        let mut notices = store.take_notices();
        notices.extend(
            store
                .state()
                .clashes()
                .iter()
                .filter(|it| !known.contains(it))
                .cloned(),
        );
        Ok(Saved { notices })
    }

    /// Adds a puzzle under the given id, or else the next free one, and returns that id. O(1).
    ///
    /// # Errors
    /// If the name or the id is taken, or the name is empty or too long.
    pub fn add_puzzle(&mut self, id: Option<PuzzleId>, name: &str, tier: Tier) -> Result<PuzzleId> {
        let uid = self.commit(|draft| {
            Ok(draft.add_puzzle(PuzzleDetails::new(name.parse()?, Some(tier)), id))
        })?;
        Ok(self.state()[self.state().require_puzzle(uid)?].id)
    }

    /// Adds a player, and says whether the name was free. If it was not, nothing changes. O(1).
    ///
    /// # Errors
    /// If the name or the password is empty or too long.
    pub fn add_player(&mut self, name: &str, password: Option<&str>) -> Result<bool> {
        let name: Name = name.parse()?;
        if self.state().player_named(&name).is_some() {
            return Ok(false);
        }
        let hash = password
            .map(|password| password.parse::<Password>()?.hash())
            .transpose()?;
        self.commit(|draft| {
            let player = draft.add_player(name, Points::default(), Vec::new());
            draft.set_password(player, hash);
            Ok(true)
        })
    }

    /// False for a wrong password, an unknown player, and a player with no password. O(1).
    pub fn verify_password(&self, player: &str, password: &str) -> bool {
        let player = player
            .parse()
            .ok()
            .and_then(|name| self.state().player_named(&name));
        password
            .parse()
            .is_ok_and(|password| Proof::check(self.state(), player, &password).is_some())
    }

    /// Sets a password. `old` is needed if the player has one. O(1).
    ///
    /// # Errors
    /// If the player is unknown, `old` is wrong, or `new` is empty or too long.
    pub fn change_password(&mut self, player: &str, old: Option<&str>, new: &str) -> Result<()> {
        let found = &self.state()[self.state().find_player(player)?];
        if found.password.is_some() && !old.is_some_and(|old| self.verify_password(player, old)) {
            return Err(Error::new(
                format!("Wrong password for {}.", found.name),
                "Give the old password.",
            ));
        }
        let (id, hash) = (found.id, new.parse::<Password>()?.hash()?);
        self.commit(|draft| {
            draft.set_password(id, hash);
            Ok(())
        })
    }

    /// The puzzles of a tier that the player has never attempted, by id. O(puzzles).
    ///
    /// # Errors
    /// If the player is unknown.
    pub fn unattempted_puzzles(&self, player: &str, tier: Tier) -> Result<Vec<Puzzle>> {
        let puzzles = self.statuses(player)?.into_iter();
        Ok(puzzles
            .filter(|(puzzle, status)| puzzle.tier == Some(tier) && *status == Status::NotAttempted)
            .map(|(it, _)| it)
            .collect())
    }

    /// Logs an unaided solve, dated now. A first solve earns the puzzle's points. O(1).
    ///
    /// # Errors
    /// If the player or the puzzle is unknown, or the time is longer than a year.
    pub fn puzzle_solved(
        &mut self,
        player: &str,
        puzzle: PuzzleId,
        time: impl Into<Option<Duration>>,
    ) -> Result<()> {
        self.log(player, puzzle, Outcome::Solved, time.into())
    }

    /// Logs giving up, dated now. A puzzle that is solved stays solved. O(1).
    ///
    /// # Errors
    /// As for [`Database::puzzle_solved`].
    pub fn puzzle_abandoned(
        &mut self,
        player: &str,
        puzzle: PuzzleId,
        time: impl Into<Option<Duration>>,
    ) -> Result<()> {
        self.log(player, puzzle, Outcome::Abandoned, time.into())
    }

    /// The player, and their status on every puzzle. O(puzzles).
    ///
    /// # Errors
    /// If the player is unknown.
    pub fn player_statistics(&self, player: &str) -> Result<PlayerStatistics> {
        Ok(PlayerStatistics {
            player: Player::of(self.state(), self.state().find_player(player)?),
            puzzles: self.statuses(player)?,
        })
    }

    /// How many players attempted and solved the puzzle, and in what mean time. O(1).
    ///
    /// # Errors
    /// If the puzzle is unknown.
    pub fn puzzle_statistics(&self, puzzle: PuzzleId) -> Result<PuzzleStatistics> {
        Ok(PuzzleStatistics::of(&self.state()[self.puzzle(puzzle)?]))
    }

    /// Every player, in the order in which they were added.
    pub fn players(&self) -> Vec<Player> {
        self.state()
            .players()
            .map(|(slot, _)| Player::of(self.state(), slot))
            .collect()
    }

    /// Every puzzle, by id.
    pub fn puzzles(&self) -> Vec<Puzzle> {
        self.state()
            .puzzles_by_id()
            .into_iter()
            .map(|slot| Puzzle::of(&self.state()[slot]))
            .collect()
    }

    fn state(&self) -> &State {
        self.ledger.state()
    }

    fn puzzle(&self, id: PuzzleId) -> Result<PuzzleSlot> {
        let unknown = || Error::new(format!("There is no puzzle {id}."), "Add it first.");
        self.state().puzzle_with_id(id).ok_or_else(unknown)
    }

    fn statuses(&self, player: &str) -> Result<Vec<(Puzzle, Status)>> {
        let (state, player) = (self.state(), self.state().find_player(player)?);
        Ok(state
            .puzzles_by_id()
            .into_iter()
            .map(|slot| {
                (
                    Puzzle::of(&state[slot]),
                    Status::of(state.status(player, slot)),
                )
            })
            .collect())
    }

    fn log(
        &mut self,
        player: &str,
        puzzle: PuzzleId,
        outcome: Outcome,
        time: Option<Duration>,
    ) -> Result<()> {
        let (player, puzzle) = (
            self.state()[self.state().find_player(player)?].id,
            self.state()[self.puzzle(puzzle)?].uid,
        );
        let time = time
            .map(|time| Elapsed::from_seconds(time.as_secs_f64()))
            .transpose()?;
        let effort = AttemptDetails::new(outcome, time, Some(self.clock.now().when()));
        self.commit(|draft| {
            draft.log(player, puzzle, effort);
            Ok(())
        })
    }

    fn commit<T>(&mut self, build: impl FnOnce(&mut Draft) -> Result<T>) -> Result<T> {
        self.ledger
            .draft_and_commit(&Actor::at(Front::Library), self.clock.now().instant, build)
    }
}
