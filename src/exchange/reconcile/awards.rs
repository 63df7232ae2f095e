//! Adds the awards of an export that the log does not have yet.

use foldhash::HashMap;
use jiff::{Timestamp, tz::Offset};

use super::{placed::PlacedPlayer, players::PlacedPlayers, report::Report};
use crate::{
    domain::{Draft, ImportKey, Multiplier, NewAward, Op, PlayerSlot, Result, State, When},
    exchange::{Reading, key::award_key, rest_of_log::FoundAward},
};

/// The source under which a player who is in the log already gets the starting XP of a file.
const CARRIED_OVER: &str = "carried-over";

/// Drafts each award that its player lacks.
pub fn add_awards(
    reading: &Reading,
    players: &PlacedPlayers,
    draft: &mut Draft,
    report: &mut Report,
) -> Result<()> {
    let carried_over = starting_xp_as_awards(reading, players, draft.state())?;
    let mut held = HeldAwards::new(draft.state());
    let mut repeats: HashMap<(usize, ImportKey), u32> = HashMap::default();
    for found in carried_over.iter().chain(&reading.rest.awards) {
        let Some(player) = players.named(found.player) else {
            continue;
        };
        let mut award = NewAward {
            player: player.id,
            source: found.source.clone(),
            points: found.points,
            multiplier: Some(found.multiplier),
            date: found.date,
            note: found.note.clone(),
            key: None,
        };
        let facts = award_key(&award, 0);
        let earlier = repeats.entry((found.player, facts)).or_default();
        let key = award_key(&award, *earlier);
        let is_known = held.count(player, facts) > *earlier || held.has_key(player, key);
        *earlier += 1;
        if is_known {
            report.awards.known += 1;
        } else {
            award.key = Some(key);
            draft.push(Op::Award(Box::new(award)));
            report.awards.added += 1;
        }
    }
    Ok(())
}

/// Only a new player can be given starting XP. One who was added with none gets it as an award.
fn starting_xp_as_awards(
    reading: &Reading,
    players: &PlacedPlayers,
    state: &State,
) -> Result<Vec<FoundAward>> {
    let mut awards = Vec::new();
    for (index, found) in reading.players.iter().enumerate() {
        if !found.starting_xp.is_zero()
            && let Some(slot) = players.named(index).and_then(|player| player.slot)
            && state[slot].starting_xp.is_zero()
            && state
                .awards(slot)
                .all(|award| award.source() != CARRIED_OVER)
        {
            awards.push(FoundAward {
                player: index,
                source: CARRIED_OVER.parse()?,
                points: found.starting_xp,
                multiplier: Multiplier::ONE,
                date: earliest_date(reading),
                note: None,
            });
        }
    }
    Ok(awards)
}

/// The date of the file's first attempt, so that starting XP counts on no later leaderboard.
fn earliest_date(reading: &Reading) -> When {
    let dates = reading.attempts.iter().filter_map(|attempt| attempt.at);
    let earliest = dates.min_by_key(|date| date.order());
    earliest.unwrap_or(When::at(Timestamp::UNIX_EPOCH, Offset::UTC))
}

/// The awards that the log has, which need not have come from an import.
struct HeldAwards<'a> {
    state: &'a State,
    /// For each player who was asked about, how many awards they have with the same facts.
    counts: HashMap<PlayerSlot, HashMap<ImportKey, u32>>,
}

impl<'a> HeldAwards<'a> {
    fn new(state: &'a State) -> Self {
        Self {
            state,
            counts: HashMap::default(),
        }
    }

    /// How many of the player's awards have these facts.
    fn count(&mut self, player: PlacedPlayer, facts: ImportKey) -> u32 {
        let Some(slot) = player.slot else {
            return 0;
        };
        let counts = self.counts.entry(slot).or_insert_with(|| {
            let mut counts = HashMap::default();
            for award in self.state.awards_of(slot).map(|award| &self.state[award]) {
                let as_paid = NewAward {
                    multiplier: Some(award.multiplier),
                    ..award.given.clone()
                };
                *counts.entry(award_key(&as_paid, 0)).or_default() += 1;
            }
            counts
        });
        counts.get(&facts).copied().unwrap_or(0)
    }

    /// Whether an import has given the player an award under this key.
    fn has_key(&self, player: PlacedPlayer, key: ImportKey) -> bool {
        player
            .slot
            .is_some_and(|slot| self.state[slot].has_award_with(key))
    }
}
