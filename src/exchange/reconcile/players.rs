//! Finds a file's players in the log, or adds them.

use compact_str::CompactString;
use foldhash::{HashMap, HashSet};

use super::{
    destination::Owner,
    namesake::free_name,
    placed::PlacedPlayer,
    report::{Report, ReportedPlayer},
};
use crate::{
    domain::{
        Draft, Error, Name, Op, PlayerField, PlayerId, PlayerSlot, Points, Result, SiteKey, State,
    },
    exchange::{FoundAttempt, FoundPlayer, Reading, site::are_rivals},
};

/// All the players of a file, as the log knows them or soon will.
pub struct PlacedPlayers {
    /// In the order of [`Reading::players`].
    named: Vec<PlacedPlayer>,
    owner: Option<PlacedPlayer>,
}

impl PlacedPlayers {
    /// The player who made an attempt of the file.
    pub fn of(&self, attempt: &FoundAttempt) -> Option<PlacedPlayer> {
        match attempt.player {
            Some(index) => self.named.get(index).copied(),
            None => self.owner,
        }
    }
}

/// Finds or adds each player that the file names, and its owner if it needs one.
pub fn place_players(
    reading: &Reading,
    owner: Option<&Owner>,
    draft: &mut Draft,
    report: &mut Report,
) -> Result<PlacedPlayers> {
    let owner_name = match owner {
        Some(Owner::Named(name)) => Some(name),
        Some(Owner::Usual(_)) | None => None,
    };
    let account_holder = if reading.one_account {
        owner_name
    } else {
        None
    };

    let mut placer = PlayerPlacer::new(draft.state());
    let mut named = Vec::new();
    for found in &reading.players {
        named.push(placer.place_named(found, account_holder, draft)?);
    }

    let needs_owner = reading.needs_owner();
    if let Some(name) = owner_name
        && !needs_owner
        && !reading.attempts.is_empty()
        && !placer.has_placed(name)
    {
        report.further_explanation.push(unused_owner_warning(name));
    }
    let owner = match owner {
        Some(owner) if needs_owner || reading.personal => Some(placer.place_owner(owner, draft)?),
        None if needs_owner => return Err(missing_owner()),
        _ => None,
    };
    report.players = placer.placed;
    Ok(PlacedPlayers { named, owner })
}

fn unused_owner_warning(name: &Name) -> String {
    format!(
        "The file names its own players, so --player gives {name} none of its attempts. \
         `solvelog player edit NAME --name NEW` renames one, and later imports follow."
    )
}

fn missing_owner() -> Error {
    Error::invalid(
        "The file does not say whose attempts these are.",
        "Name the player with --player NAME.",
    )
}

/// Looks players up in the log, and remembers whom this import has found or added.
struct PlayerPlacer<'a> {
    state: &'a State,
    by_key: HashMap<&'a SiteKey, PlayerSlot>,
    /// Keyed by the folded name.
    by_former_name: HashMap<CompactString, PlayerSlot>,
    /// The players that this import adds, keyed by the folded name.
    added: HashMap<CompactString, PlayerId>,
    /// The players of the log that this import has found.
    matched: HashSet<PlayerSlot>,
    /// Both of those, in the order in which they came.
    placed: Vec<ReportedPlayer>,
}

impl<'a> PlayerPlacer<'a> {
    fn new(state: &'a State) -> Self {
        let mut by_key = HashMap::default();
        let mut by_former_name = HashMap::default();
        for (slot, player) in state.players() {
            for key in &player.keys {
                by_key.insert(key, slot);
            }
            for name in &player.former_names {
                by_former_name.insert(name.folded(), slot);
            }
        }
        Self {
            state,
            by_key,
            by_former_name,
            added: HashMap::default(),
            matched: HashSet::default(),
            placed: Vec::new(),
        }
    }

    /// Places a player that the file names. If the log does not know them, their keys go to the
    /// `account_holder`, when there is one.
    fn place_named(
        &mut self,
        found: &FoundPlayer,
        account_holder: Option<&Name>,
        draft: &mut Draft,
    ) -> Result<PlacedPlayer> {
        let mut name = &found.name;
        let mut known = self.find(found);
        if known.is_none()
            && let Some(holder) = account_holder
        {
            name = holder;
            known = self.find_by_name(holder);
        }
        match known {
            Some(slot) => {
                self.add_new_keys(slot, &found.keys, draft);
                Ok(self.place_known(slot))
            }
            None => self.add(name, &found.keys, draft),
        }
    }

    fn place_owner(&mut self, owner: &Owner, draft: &mut Draft) -> Result<PlacedPlayer> {
        let name = match owner {
            Owner::Usual(slot) => return Ok(self.place_known(*slot)),
            Owner::Named(name) => name,
        };
        if let Some(&id) = self.added.get(&name.folded()) {
            return Ok(PlacedPlayer { id, slot: None });
        }
        match self.find_by_name(name) {
            Some(slot) => Ok(self.place_known(slot)),
            None => self.add(name, &[], draft),
        }
    }

    fn has_placed(&self, name: &Name) -> bool {
        let folded = name.folded();
        self.placed
            .iter()
            .any(|player| player.name.folded() == folded)
    }

    /// Finds a player by key, or else by name.
    fn find(&self, found: &FoundPlayer) -> Option<PlayerSlot> {
        if let Some(&slot) = found.keys.iter().find_map(|key| self.by_key.get(key)) {
            return Some(slot);
        }
        let slot = self.find_by_name(&found.name)?;
        // Two members of a site may share a name, and are two players all the same.
        let is_taken = !found.keys.is_empty() && self.matched.contains(&slot);
        if is_taken || are_rivals(&found.keys, &self.state[slot].keys) {
            return None;
        }
        Some(slot)
    }

    fn find_by_name(&self, name: &Name) -> Option<PlayerSlot> {
        let current = self.state.player_named(name);
        current.or_else(|| self.by_former_name.get(&name.folded()).copied())
    }

    fn place_known(&mut self, slot: PlayerSlot) -> PlacedPlayer {
        let player = &self.state[slot];
        if self.matched.insert(slot) {
            self.placed.push(ReportedPlayer {
                id: player.id,
                name: player.name.clone(),
                is_new: false,
            });
        }
        PlacedPlayer {
            id: player.id,
            slot: Some(slot),
        }
    }

    /// Gives a known player those of the keys that nobody in the log has.
    fn add_new_keys(&self, slot: PlayerSlot, keys: &[SiteKey], draft: &mut Draft) {
        for key in keys {
            if !self.by_key.contains_key(key) {
                draft.push(Op::EditPlayer {
                    player: self.state[slot].id,
                    to: PlayerField::Key(key.clone()),
                });
            }
        }
    }

    fn add(&mut self, name: &Name, keys: &[SiteKey], draft: &mut Draft) -> Result<PlacedPlayer> {
        let name = free_name(name, keys, |name| self.is_free(name))?;
        let id = draft.add_player(name.clone(), Points::default(), keys.to_vec());
        self.added.insert(name.folded(), id);
        self.placed.push(ReportedPlayer {
            id,
            name,
            is_new: true,
        });
        Ok(PlacedPlayer { id, slot: None })
    }

    fn is_free(&self, name: &Name) -> bool {
        self.state.player_named(name).is_none() && !self.added.contains_key(&name.folded())
    }
}
