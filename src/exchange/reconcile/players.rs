//! Finds a file's players in the log, or adds them.

use compact_str::CompactString;
use foldhash::{HashMap, HashSet};

use super::{Owner, Placed, Report, ReportedPlayer, free_name};
use crate::{
    domain::{Draft, Error, Op, PlayerField, PlayerId, PlayerSlot, Points, Result, SiteKey, State},
    exchange::{FoundPlayer, Reading, site::are_rivals},
};

pub type Player = Placed<PlayerId, PlayerSlot>;

pub struct Cast {
    named: Vec<Player>,
    owner: Option<Player>,
}

impl Cast {
    pub fn get(&self, index: Option<usize>) -> Option<Player> {
        index.map_or(self.owner, |index| self.named.get(index).copied())
    }
}

pub fn place(
    reading: &Reading,
    owner: Option<&Owner>,
    draft: &mut Draft,
    report: &mut Report,
) -> Result<Cast> {
    let mut roll = Roll::of(draft.state());
    let mut named = Vec::new();
    for found in &reading.players {
        let known = roll.find(found);
        named.push(match owner {
            Some(Owner::Named(name)) if reading.one_account && known.is_none() => {
                let known = roll.find(&FoundPlayer {
                    name: name.clone(),
                    keys: Default::default(),
                });
                roll.enter(
                    &FoundPlayer {
                        name: name.clone(),
                        ..found.clone()
                    },
                    known,
                    draft,
                )?
            }
            _ => roll.enter(found, known, draft)?,
        });
    }
    if let Some(Owner::Named(name)) = owner
        && !reading.needs_owner()
        && !reading.attempts.is_empty()
        && !roll
            .reported
            .iter()
            .any(|player| player.name.folded() == name.folded())
    {
        report.explanation.push(format!(
            "The file names its own players, so --player gives {name} none of its attempts. \
             `solvelog player edit NAME --name NEW` renames one, and later imports follow."
        ));
    }
    let owner = match owner {
        None if !reading.needs_owner() => None,
        Some(_) if !reading.needs_owner() && !reading.personal => None,
        None => {
            let cause = "The file does not say whose attempts these are.";
            return Err(Error::new(cause, "Name the player with --player NAME."));
        }
        Some(Owner::Usual(slot)) => Some(roll.known(*slot)),
        Some(Owner::Named(name)) => {
            let found = FoundPlayer {
                name: name.clone(),
                keys: Default::default(),
            };
            let just_added = roll
                .added
                .get(&name.folded())
                .map(|&id| Player { id, slot: None });
            Some(just_added.map_or_else(|| roll.enter(&found, roll.find(&found), draft), Ok)?)
        }
    };
    report.players = roll.reported;
    Ok(Cast { named, owner })
}

struct Roll<'a> {
    state: &'a State,
    by_key: HashMap<&'a SiteKey, PlayerSlot>,
    by_former_name: HashMap<CompactString, PlayerSlot>,
    added: HashMap<CompactString, PlayerId>,
    met: HashSet<PlayerSlot>,
    reported: Vec<ReportedPlayer>,
}

impl<'a> Roll<'a> {
    fn of(state: &'a State) -> Self {
        let (by_key, by_former_name, added, met, reported) = Default::default();
        let mut roll = Self {
            state,
            by_key,
            by_former_name,
            added,
            met,
            reported,
        };
        for (slot, player) in state.players() {
            roll.by_key
                .extend(player.keys.iter().map(|key| (key, slot)));
            roll.by_former_name
                .extend(player.former_names.iter().map(|name| (name.folded(), slot)));
        }
        roll
    }

    /// Two members of a site may share a name, and are two players all the same.
    fn find(&self, found: &FoundPlayer) -> Option<PlayerSlot> {
        let by_name = || {
            let former = || self.by_former_name.get(&found.name.folded()).copied();
            let slot = self.state.player_named(&found.name).or_else(former)?;
            let is_taken = !found.keys.is_empty() && self.met.contains(&slot);
            (!is_taken && !are_rivals(&found.keys, &self.state[slot].keys)).then_some(slot)
        };
        found
            .keys
            .iter()
            .find_map(|key| self.by_key.get(key).copied())
            .or_else(by_name)
    }

    fn known(&mut self, slot: PlayerSlot) -> Player {
        let (id, name) = (self.state[slot].id, self.state[slot].name.clone());
        if self.met.insert(slot) {
            self.reported.push(ReportedPlayer {
                id,
                name,
                is_new: false,
            });
        }
        Player {
            id,
            slot: Some(slot),
        }
    }

    fn enter(
        &mut self,
        found: &FoundPlayer,
        known: Option<PlayerSlot>,
        draft: &mut Draft,
    ) -> Result<Player> {
        if let Some(slot) = known {
            for key in found
                .keys
                .iter()
                .filter(|key| !self.by_key.contains_key(key))
            {
                draft.push(Op::EditPlayer {
                    player: self.state[slot].id,
                    to: PlayerField::Key(key.clone()),
                });
            }
            return Ok(self.known(slot));
        }
        let name = free_name(
            &found.name,
            found.keys.first().map(SiteKey::as_str),
            |name| {
                self.state.player_named(name).is_none() && !self.added.contains_key(&name.folded())
            },
        )?;
        let id = draft.add_player(name.clone(), Points::default(), found.keys.to_vec());
        self.added.insert(name.folded(), id);
        self.reported.push(ReportedPlayer {
            id,
            name,
            is_new: true,
        });
        Ok(Player { id, slot: None })
    }
}
