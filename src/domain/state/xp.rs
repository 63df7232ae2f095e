//! Where XP comes from: solves, awards and the multipliers of their sources.

use std::collections::BTreeMap;

use super::{AttemptSlot, PlayerSlot, PuzzleProgress, State, in_order_of_play};
use crate::domain::{Multiplier, NewAward, Note, Outcome, Points, Source, Tier, When, Xp};

/// For each source, its multipliers in the order in which they were set.
pub(super) type Multipliers = BTreeMap<Source, Vec<(When, Multiplier)>>;

#[derive(Debug)]
pub(super) struct Award {
    given: NewAward,
    multiplier: Multiplier,
    /// Places the award among the solves.
    attempts_before: usize,
}

/// Points at one line of a player's XP log.
#[derive(Clone, Copy, Debug)]
pub enum XpItem {
    Start,
    Solve(AttemptSlot),
    Award(usize),
}

/// One line of a player's XP log.
#[derive(Clone, Copy, Debug)]
pub struct XpEntry<'a> {
    pub earned: Earned<'a>,
    pub base: Points,
    pub multiplier: Multiplier,
    pub date: Option<When>,
}

#[derive(Clone, Copy, Debug)]
pub enum Earned<'a> {
    AtTheStart,
    Solve(AttemptSlot, Option<Tier>),
    SolveWithHelp(AttemptSlot, Option<Tier>),
    /// An unaided solve after one with help.
    TheRest(AttemptSlot, Option<Tier>),
    Award(&'a Source, Option<&'a Note>),
}

impl XpEntry<'_> {
    pub fn xp(&self) -> Xp {
        self.base.times(self.multiplier)
    }

    /// The solve behind the entry, and the tier that it was paid by.
    pub fn solve(&self) -> Option<(AttemptSlot, Option<Tier>)> {
        match self.earned {
            Earned::Solve(slot, tier)
            | Earned::SolveWithHelp(slot, tier)
            | Earned::TheRest(slot, tier) => Some((slot, tier)),
            Earned::AtTheStart | Earned::Award(..) => None,
        }
    }

    pub fn source(&self) -> &str {
        match self.earned {
            Earned::AtTheStart => Source::START,
            Earned::Award(source, _) => source.as_str(),
            _ => "solve",
        }
    }

    /// `HA 40 × 1.5 = 60`
    pub fn sum(&self) -> String {
        let tier = self
            .solve()
            .map(|(_, tier)| format!("{} ", tier.map_or("--", Tier::code)));
        format!(
            "{}{} × {} = {}",
            tier.unwrap_or_default(),
            self.base,
            self.multiplier,
            self.xp()
        )
    }

    /// What it was for, in words.
    pub fn reason(&self, state: &State) -> String {
        let name = |slot: AttemptSlot| &state[state[slot].puzzle].name;
        match self.earned {
            Earned::AtTheStart => "starting XP".into(),
            Earned::Solve(slot, _) => name(slot).to_string(),
            Earned::SolveWithHelp(slot, _) => format!("{} (half: with help)", name(slot)),
            Earned::TheRest(slot, _) => format!("{} (the rest: unaided)", name(slot)),
            Earned::Award(source, Some(note)) => format!("{source}: {note}"),
            Earned::Award(source, None) => source.to_string(),
        }
    }
}

impl State {
    /// Oldest first. The entries add up to the player's XP.
    pub fn xp_log(&self, player: PlayerSlot) -> Vec<XpEntry<'_>> {
        self.xp_items(player)
            .into_iter()
            .filter_map(|item| self.xp_entry(player, item))
            .collect()
    }

    /// The XP log without its sums, for a list that shows a few of them.
    pub fn xp_items(&self, player: PlayerSlot) -> Vec<XpItem> {
        let solves = self[player]
            .attempts
            .iter()
            .filter(|&&slot| self.earns[slot]);
        let solves = solves.map(|&slot| (slot.index(), XpItem::Solve(slot)));
        let awards = &self[player].awards;
        let mut placed: Vec<_> = awards
            .iter()
            .enumerate()
            .map(|(place, award)| (award.attempts_before, XpItem::Award(place)))
            .chain(solves)
            .collect();
        placed.sort_by_key(|(place, _)| *place);
        let start = (!self[player].starting_xp.is_zero()).then_some(XpItem::Start);
        let mut items: Vec<_> = start
            .into_iter()
            .chain(placed.into_iter().map(|(_, item)| item))
            .collect();
        in_order_of_play(&mut items, |item| match item {
            XpItem::Start => None,
            XpItem::Solve(slot) => self[slot].date,
            XpItem::Award(place) => Some(awards[place].given.date),
        });
        items
    }

    pub fn xp_entry(&self, player: PlayerSlot, item: XpItem) -> Option<XpEntry<'_>> {
        match item {
            XpItem::Start => Some(XpEntry {
                earned: Earned::AtTheStart,
                base: self[player].starting_xp,
                multiplier: Multiplier::ONE,
                date: None,
            }),
            XpItem::Award(place) => self[player].awards.get(place).map(Award::entry),
            XpItem::Solve(slot) => {
                let mut entries = self.earnings(self.standing(player, self[slot].puzzle)?);
                entries.find(|entry| entry.solve().is_some_and(|(solve, _)| solve == slot))
            }
        }
    }

    pub fn awards(&self, player: PlayerSlot) -> impl Iterator<Item = XpEntry<'_>> {
        self[player].awards.iter().map(Award::entry)
    }

    /// `solve`, and every source that has been awarded or given a multiplier.
    pub fn sources(&self) -> BTreeMap<Source, Multiplier> {
        let latest = |history: &Vec<(When, Multiplier)>| {
            history.last().map_or(Multiplier::ONE, |(_, it)| *it)
        };
        let known = self
            .multipliers
            .iter()
            .map(|(source, history)| (source.clone(), latest(history)));
        [(Source::solve(), Multiplier::ONE)]
            .into_iter()
            .chain(known)
            .collect()
    }

    /// The rule for solves: the first earns its tier, or half with help and the rest later.
    pub fn earnings(&self, standing: PuzzleProgress) -> impl Iterator<Item = XpEntry<'_>> {
        let tier = |slot: AttemptSlot| self[slot].tier.or_else(|| self[standing.puzzle].first_tier);
        let points = |slot| Tier::points_of(tier(slot));
        let entry = |slot: AttemptSlot, earned, base| XpEntry {
            earned,
            base: Points::for_solve(base),
            multiplier: self[slot].multiplier,
            date: self[slot].date,
        };
        let entries = standing.first_solve.map(|first| match self[first].outcome {
            Outcome::Helped => {
                let half = points(first) / 2;
                let rest = |slot| {
                    entry(
                        slot,
                        Earned::TheRest(slot, tier(slot)),
                        points(slot).saturating_sub(half),
                    )
                };
                (
                    entry(first, Earned::SolveWithHelp(first, tier(first)), half),
                    standing.first_unaided.map(rest),
                )
            }
            _ => (
                entry(first, Earned::Solve(first, tier(first)), points(first)),
                None,
            ),
        });
        let (first, rest) = entries.unzip();
        first.into_iter().chain(rest.flatten())
    }

    /// Replay calls this as it goes, so a multiplier set later rewrites nothing.
    pub(super) fn multiplier_at(&self, source: &Source, date: Option<When>) -> Multiplier {
        let in_force = || {
            let (history, date) = (self.multipliers.get(source)?, date?);
            history
                .iter()
                .rev()
                .find(|(from, _)| date.is_at_or_after(*from))
        };
        in_force().map_or(Multiplier::ONE, |(_, multiplier)| *multiplier)
    }

    pub(super) fn add_award(&mut self, given: &NewAward) -> Option<()> {
        let player = self.wake_player(given.player)?;
        let multiplier = given
            .multiplier
            .unwrap_or_else(|| self.multiplier_at(&given.source, Some(given.date)));
        let award = Award {
            given: given.clone(),
            multiplier,
            attempts_before: self.attempts.rows().len(),
        };
        self.multipliers.entry(given.source.clone()).or_default();
        let player = &mut self.players[player];
        player.xp = player.xp.saturating_add(award.entry().xp());
        player.awards.push(award);
        Some(())
    }

    pub(super) fn move_awards(&mut self, from: PlayerSlot, to: PlayerSlot) {
        for award in std::mem::take(&mut self.players[from].awards) {
            let player = &mut self.players[to];
            player.xp = player.xp.saturating_add(award.entry().xp());
            player.awards.push(award);
        }
    }
}

impl Award {
    fn entry(&self) -> XpEntry<'_> {
        let NewAward {
            source,
            points,
            date,
            note,
            ..
        } = &self.given;
        XpEntry {
            earned: Earned::Award(source, note.as_ref()),
            base: *points,
            multiplier: self.multiplier,
            date: Some(*date),
        }
    }
}
