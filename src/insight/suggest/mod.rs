//! Which untried puzzles a player should try next.

#[cfg(test)]
mod tests;

use super::{
    calibration::{Calibration, WeakTag},
    model::Forecast,
};
use crate::domain::{PlayerSlot, Puzzle, PuzzleSlot, State};

/// How much further from the chance aimed at a puzzle may be, if it has a weak tag.
const WEAK_TAG_LEEWAY: f64 = 0.08;
/// A puzzle further than this from the chance aimed at is only the best that is left.
const NEAR: f64 = 0.12;

/// How much a suggestion asks of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Challenge {
    Easy,
    Fair,
    Hard,
}

impl Challenge {
    const ALL: [Self; 3] = [Self::Easy, Self::Fair, Self::Hard];

    /// The word in JSON.
    pub fn word(self) -> &'static str {
        ["easy", "fair", "hard"][self as usize]
    }

    /// The words on a screen, which nobody will take for a tier.
    pub fn phrase(self) -> &'static str {
        ["warm-up", "fair test", "stretch"][self as usize]
    }

    fn miss(self, chance: f64) -> f64 {
        (chance - [0.85, 0.70, 0.40][self as usize]).abs()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub puzzle: PuzzleSlot,
    pub challenge: Challenge,
    pub forecast: Forecast,
    /// It never names a tier, since tiers may be hidden.
    pub reason: String,
}

/// One untried puzzle for each challenge, easiest first, for as long as there are enough.
pub fn suggestions(
    state: &State,
    calibration: &Calibration,
    player: PlayerSlot,
) -> Vec<Suggestion> {
    let weak_tags = calibration.weakest_tags(state, player);
    let mut tried = vec![false; state.puzzle_bound()];
    state
        .standings_of(player)
        .for_each(|standing| tried[standing.puzzle.index()] = true);

    let mut shortlists = Challenge::ALL.map(Shortlist::new);
    for (slot, puzzle) in state.puzzles().filter(|(slot, _)| !tried[slot.index()]) {
        let chance = calibration.chance(player, slot);
        for shortlist in &mut shortlists {
            shortlist.consider(slot, chance, || weak_tag_of(puzzle, &weak_tags).is_some());
        }
    }
    let suggest = |Pick {
                       puzzle,
                       challenge,
                       chance,
                       ..
                   }| Suggestion {
        puzzle,
        challenge,
        forecast: calibration.forecast(player, puzzle),
        reason: reason(
            challenge,
            chance,
            weak_tag_of(&state[puzzle], &weak_tags),
            calibration,
            player,
        ),
    };
    share_out(shortlists).into_iter().map(suggest).collect()
}

fn weak_tag_of<'a>(puzzle: &Puzzle, weak_tags: &'a [WeakTag]) -> Option<&'a WeakTag> {
    weak_tags
        .iter()
        .find(|weak| puzzle.tags.iter().any(|tag| weak.is(tag)))
}

fn reason(
    challenge: Challenge,
    chance: f64,
    weak: Option<&WeakTag>,
    calibration: &Calibration,
    player: PlayerSlot,
) -> String {
    let aim = challenge.phrase();
    let fit = if challenge.miss(chance) <= NEAR {
        "A"
    } else {
        "Nearest to a"
    };
    match weak {
        Some(weak) => format!(
            "{fit} {aim} in {}, a weak tag: {}",
            weak.tag,
            weak.evidence()
        ),
        None if calibration.has_only_solves() => {
            "A guess: the log has only solves, so chances run high".into()
        }
        None if calibration.knows(player) => format!("{fit} {aim} at your level"),
        None => format!("{fit} {aim} for a typical player, until your level is known"),
    }
}

#[derive(Clone, Copy)]
struct Pick {
    puzzle: PuzzleSlot,
    challenge: Challenge,
    chance: f64,
    /// Lower is better.
    cost: f64,
}

/// The best puzzles for one challenge: enough that the other challenges cannot take them all.
struct Shortlist {
    challenge: Challenge,
    picks: Vec<Pick>,
}

impl Shortlist {
    const LENGTH: usize = Challenge::ALL.len();

    fn new(challenge: Challenge) -> Self {
        Self {
            challenge,
            picks: Vec::new(),
        }
    }

    /// Of equals, the first stays. Tags are slow to compare, so they are asked for last.
    fn consider(&mut self, puzzle: PuzzleSlot, chance: f64, has_weak_tag: impl Fn() -> bool) {
        let to_beat = self
            .picks
            .get(Self::LENGTH - 1)
            .map_or(f64::INFINITY, |pick| pick.cost);
        let miss = self.challenge.miss(chance);
        let favoured = miss - WEAK_TAG_LEEWAY;
        let cost = if favoured < to_beat && has_weak_tag() {
            favoured
        } else {
            miss
        };
        if cost < to_beat {
            let place = self.picks.partition_point(|pick| pick.cost <= cost);
            self.picks.insert(
                place,
                Pick {
                    puzzle,
                    challenge: self.challenge,
                    chance,
                    cost,
                },
            );
            self.picks.truncate(Self::LENGTH);
        }
    }
}

/// Gives each challenge a puzzle of its own, the closest matches first.
fn share_out(shortlists: [Shortlist; 3]) -> Vec<Pick> {
    let mut offers: Vec<_> = shortlists.into_iter().flat_map(|list| list.picks).collect();
    offers.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let mut picks: Vec<Pick> = Vec::new();
    for offer in offers {
        if picks
            .iter()
            .all(|it| it.puzzle != offer.puzzle && it.challenge != offer.challenge)
        {
            picks.push(offer);
        }
    }

    // Where all that is left is easy, the warm-up has just taken the hardest of it.
    let mut challenges: Vec<_> = picks.iter().map(|pick| pick.challenge).collect();
    challenges.sort();
    picks.sort_by(|a, b| b.chance.total_cmp(&a.chance).then(a.puzzle.cmp(&b.puzzle)));
    picks
        .into_iter()
        .zip(challenges)
        .map(|(pick, challenge)| Pick { challenge, ..pick })
        .collect()
}
