//! Where XP comes from: solves, awards and the multipliers of their sources.

use std::collections::BTreeMap;

use super::{AttemptSlot, PlayerSlot, Standing, State, in_order_of_play};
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
            Earned::AtTheStart => "start",
            Earned::Award(source, _) => source.as_str(),
            _ => "solve",
        }
    }

    /// `HA 40 × 1.5 = 60`
    pub fn sum(&self) -> String {
        let tier = self.solve().map(|(_, tier)| format!("{} ", tier.map_or("--", Tier::code)));
        format!("{}{} × {} = {}", tier.unwrap_or_default(), self.base, self.multiplier, self.xp())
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
        let solves = self.standings_of(player).flat_map(|standing| self.earnings(standing));
        let solves = solves.map(|entry| (entry.solve().map(|(slot, _)| slot.index()), entry));
        let awards =
            self[player].awards.iter().map(|award| (Some(award.attempts_before), award.entry()));
        let start = Some(self[player].starting_xp).filter(|xp| !xp.is_zero());
        let start = start.map(|base| {
            (
                None,
                XpEntry {
                    earned: Earned::AtTheStart,
                    base,
                    multiplier: Multiplier::ONE,
                    date: None,
                },
            )
        });
        let mut placed: Vec<_> = awards.chain(solves).chain(start).collect();
        placed.sort_by_key(|(place, _)| *place);
        let mut entries: Vec<_> = placed.into_iter().map(|(_, entry)| entry).collect();
        in_order_of_play(&mut entries, |entry| entry.date);
        entries
    }

    pub fn awards(&self, player: PlayerSlot) -> impl Iterator<Item = XpEntry<'_>> {
        self[player].awards.iter().map(Award::entry)
    }

    /// The XP that one attempt earned; most re-solves earn none.
    pub fn earned_by(&self, slot: AttemptSlot) -> Xp {
        let attempt = &self[slot];
        let standing = self[attempt.player].standings.get(&attempt.puzzle);
        let entries = standing.into_iter().flat_map(|&standing| self.earnings(&self[standing]));
        entries
            .filter(|entry| entry.solve().is_some_and(|(solve, _)| solve == slot))
            .map(|entry| entry.xp())
            .sum()
    }

    /// `solve`, and every source that has been awarded or given a multiplier.
    pub fn sources(&self) -> BTreeMap<Source, Multiplier> {
        let latest = |history: &Vec<(When, Multiplier)>| {
            history.last().map_or(Multiplier::ONE, |(_, it)| *it)
        };
        let known =
            self.multipliers.iter().map(|(source, history)| (source.clone(), latest(history)));
        [(Source::solve(), Multiplier::ONE)].into_iter().chain(known).collect()
    }

    /// The rule for solves: the first earns its tier, or half with help and the rest later.
    pub(super) fn earnings(
        &self,
        standing: &Standing,
    ) -> impl Iterator<Item = XpEntry<'_>> + use<'_> {
        let tier = |slot: AttemptSlot| self[slot].tier.or(self[standing.puzzle].first_tier);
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
            _ => (entry(first, Earned::Solve(first, tier(first)), points(first)), None),
        });
        let (first, rest) = entries.unzip();
        first.into_iter().chain(rest.flatten())
    }

    /// Replay calls this as it goes, so a multiplier set later rewrites nothing.
    pub(super) fn multiplier_at(&self, source: &Source, date: Option<When>) -> Multiplier {
        let in_force = || {
            let (history, date) = (self.multipliers.get(source)?, date?);
            history.iter().rev().find(|(from, _)| date.is_at_or_after(*from))
        };
        in_force().map_or(Multiplier::ONE, |(_, multiplier)| *multiplier)
    }

    pub(super) fn add_award(&mut self, given: &NewAward) -> Option<()> {
        let player = self.wake_player(given.player)?;
        let multiplier =
            given.multiplier.unwrap_or_else(|| self.multiplier_at(&given.source, Some(given.date)));
        let award =
            Award { given: given.clone(), multiplier, attempts_before: self.attempts.rows().len() };
        self.multipliers.entry(given.source.clone()).or_default();
        let player = &mut self.players[player];
        player.xp = player.xp.saturating_add(award.entry().xp());
        player.awards.push(award);
        Some(())
    }
}

impl Award {
    fn entry(&self) -> XpEntry<'_> {
        let NewAward { source, points, date, note, .. } = &self.given;
        XpEntry {
            earned: Earned::Award(source, note.as_ref()),
            base: *points,
            multiplier: self.multiplier,
            date: Some(*date),
        }
    }
}
