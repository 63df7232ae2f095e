//! Works out what solves earn, and lists a player's XP log.

use std::{collections::BTreeMap, iter};

use smallvec::SmallVec;

use super::play_order::sort_dated;
use crate::domain::{
    Multiplier, MultiplierRule, Name, NewAward, Outcome, Points, Price, Source, Tier, When,
    state::{
        AttemptSlot, Earned, PlayerSlot, PuzzleProgress, PuzzleSlot, State, XpEntry, XpItem,
        xp::Award,
    },
};

impl State {
    /// What a player has earned at one puzzle, as up to two lines of their XP log.
    ///
    /// The first solve earns the points of its tier. If it was made with help it earns half, and
    /// the first solve without help earns the rest.
    pub fn earnings(&self, progress: PuzzleProgress) -> impl Iterator<Item = XpEntry<'_>> {
        let mut entries = SmallVec::<[XpEntry; 2]>::new();
        let Some(first) = progress.first_solve else {
            return entries.into_iter();
        };
        let tier = self.paid_tier(first);
        let points = Tier::points_of(tier);
        if self[first].outcome != Outcome::Helped {
            entries.push(self.solve_entry(first, Earned::Solve(first, tier), points));
            return entries.into_iter();
        }

        let half = points / 2;
        entries.push(self.solve_entry(first, Earned::SolveWithHelp(first, tier), half));
        if let Some(unaided) = progress.first_unaided {
            let tier = self.paid_tier(unaided);
            let rest = Tier::points_of(tier).saturating_sub(half);
            entries.push(self.solve_entry(unaided, Earned::TheRest(unaided, tier), rest));
        }
        entries.into_iter()
    }

    /// A player's XP log, oldest line first. The lines add up to the player's XP.
    pub fn xp_log(&self, player: PlayerSlot) -> Vec<XpEntry<'_>> {
        self.xp_items(player)
            .into_iter()
            .filter_map(|item| self.xp_entry(player, item))
            .collect()
    }

    /// The lines of [`State::xp_log`] without their figures, for a list that shows only a few.
    /// [`State::xp_entry`] works out the figures of one.
    pub fn xp_items(&self, player: PlayerSlot) -> Vec<XpItem> {
        let awards = &self[player].awards;
        let mut items = Vec::new();
        if !self[player].starting_xp.is_zero() {
            items.push(XpItem::Start);
        }
        items.extend((0..awards.len()).map(XpItem::Award));
        items.extend(self.paid_solves(player).into_iter().map(XpItem::Solve));

        // First into the order of recording. The sort is stable, so an award stays ahead of the
        // attempt that was recorded next.
        items.sort_by_key(|&item| match item {
            XpItem::Start => 0,
            XpItem::Award(index) => awards[index].attempts_before,
            XpItem::Solve(slot) => slot.index(),
        });
        sort_dated(&mut items, |item| match item {
            XpItem::Start => None,
            XpItem::Award(index) => Some(awards[index].given.date),
            XpItem::Solve(slot) => self[slot].date,
        });
        items
    }

    /// One line of a player's XP log, or `None` if the log has no such line.
    pub fn xp_entry(&self, player: PlayerSlot, item: XpItem) -> Option<XpEntry<'_>> {
        match item {
            XpItem::Start => Some(XpEntry {
                earned: Earned::AtTheStart,
                base: self[player].starting_xp,
                multiplier: Multiplier::ONE,
                date: None,
            }),
            XpItem::Award(index) => self[player].awards.get(index).map(Award::entry),
            XpItem::Solve(slot) => {
                let progress = self.progress(player, self[slot].puzzle)?;
                self.earnings(progress)
                    .find(|entry| entry.solve().is_some_and(|(solve, _)| solve == slot))
            }
        }
    }

    /// The lines of a player's XP log that are awards.
    pub fn awards(&self, player: PlayerSlot) -> impl Iterator<Item = XpEntry<'_>> {
        self[player].awards.iter().map(Award::entry)
    }

    /// A player's awards, each with the multiplier that it was paid with.
    pub fn awards_as_paid(&self, player: PlayerSlot) -> impl Iterator<Item = NewAward> {
        self[player].awards.iter().map(|award| NewAward {
            multiplier: Some(award.multiplier),
            ..award.given.clone()
        })
    }

    /// Every multiplier that has been set, oldest first.
    pub fn multiplier_rules(&self) -> &[MultiplierRule] {
        &self.multipliers.rules
    }

    /// The multiplier of a source for what has this date.
    pub fn multiplier_on(&self, source: &Source, date: Option<When>) -> Multiplier {
        self.multipliers.on(source, date)
    }

    /// The sources of XP, each with the multiplier that is in force on a date. They are `solve`,
    /// and every source that has been awarded or given a multiplier.
    pub fn sources(&self, date: When) -> BTreeMap<Source, Multiplier> {
        self.multipliers.all_on(date)
    }

    /// The price of a new solve of the puzzle that has this date.
    pub fn price_on(&self, puzzle: PuzzleSlot, date: Option<When>) -> Price {
        Price {
            tier: self[puzzle].tier,
            multiplier: self.multipliers.on(&Source::solve(), date),
        }
    }

    /// The prices of the player's solves of the puzzle that were removed, undone, moved or given
    /// another outcome. Those of duplicates that were joined into either count too.
    pub fn former_prices(&self, player: PlayerSlot, puzzle: PuzzleSlot) -> Vec<Price> {
        let mut prices = Vec::new();
        for &player in iter::once(&player).chain(&self[player].absorbed) {
            for &puzzle in iter::once(&puzzle).chain(&self[puzzle].absorbed) {
                prices.extend(
                    self.former_prices
                        .get(&(player, puzzle))
                        .into_iter()
                        .flatten(),
                );
            }
        }
        prices
    }

    /// The player's solves that have a line in the XP log, in no particular order.
    fn paid_solves(&self, player: PlayerSlot) -> Vec<AttemptSlot> {
        let mut solves = Vec::new();
        for progress in self.progress_of(player) {
            if let Some(first) = progress.first_solve {
                solves.push(first);
                if let Some(unaided) = progress.first_unaided
                    && unaided != first
                {
                    solves.push(unaided);
                }
            }
        }
        solves
    }

    /// The tier by which a solve is paid: the puzzle's tier when it was recorded or, if the puzzle
    /// had none then, the first that it was given.
    pub fn paid_tier(&self, solve: AttemptSlot) -> Option<Tier> {
        let attempt = &self[solve];
        attempt.tier.or(self[attempt.puzzle].first_tier)
    }

    fn solve_entry<'a>(&self, solve: AttemptSlot, earned: Earned<'a>, points: u32) -> XpEntry<'a> {
        XpEntry {
            earned,
            base: Points::for_solve(points),
            multiplier: self[solve].multiplier,
            date: self[solve].date,
        }
    }
}

impl XpEntry<'_> {
    /// What the XP is for, in words.
    pub fn reason(&self, state: &State) -> String {
        match self.earned {
            Earned::AtTheStart => "starting XP".into(),
            Earned::Solve(solve, _) => puzzle_name(state, solve).to_string(),
            Earned::SolveWithHelp(solve, _) => {
                format!("{} (half: with help)", puzzle_name(state, solve))
            }
            Earned::TheRest(solve, _) => {
                format!("{} (the rest: unaided)", puzzle_name(state, solve))
            }
            Earned::Award(source, Some(note)) => format!("{source}: {note}"),
            Earned::Award(source, None) => source.to_string(),
        }
    }
}

fn puzzle_name(state: &State, attempt: AttemptSlot) -> &Name {
    let puzzle = state[attempt].puzzle;
    &state[puzzle].name
}
