//! Which badges a player has, since when, and how far they are from the others.

use serde::Serialize;

use super::{
    catalog::{CATALOG, Measure},
    measures::Measures,
};
use crate::{
    domain::{AttemptSlot, Day, Ledger, Now, PlayerSlot, When},
    insight::streak::Streak,
};

/// A badge, and where one player stands with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Badge {
    /// Its name.
    pub name: &'static str,
    /// What it asks for.
    pub about: &'static str,
    /// The day on which it was earned, if it was.
    pub earned: Option<Day>,
    /// The count so far, up to the goal.
    pub progress: u32,
    /// The count that earns it.
    pub goal: u32,
    #[serde(skip)]
    measure: Measure,
}

impl Badge {
    /// The share of the way that is done, from 0 to 1.
    pub fn share(&self) -> f64 {
        f64::from(self.progress) / f64::from(self.goal)
    }

    /// Whether its progress tells something of the tiers of the player's puzzles.
    pub fn tells_of_tiers(&self) -> bool {
        self.measure.tells_of_tiers()
    }
}

/// Every badge, in a fixed order.
pub fn badges(ledger: &Ledger, player: PlayerSlot, now: &Now) -> Vec<Badge> {
    let state = ledger.state();
    let mut badges = CATALOG.map(|(name, about, measure, goal)| Badge {
        name,
        about,
        earned: None,
        progress: 0,
        goal,
        measure,
    });
    let attempts = state.attempts_in_play_order(player);

    let mut measures = Measures::default();
    for attempt in attempts {
        measures.count(state, &state[attempt]);
        for badge in badges.iter_mut().filter(|badge| badge.earned.is_none()) {
            badge.progress = measures.get(badge.measure).min(badge.goal);
            if badge.progress == badge.goal {
                badge.earned = Some(day_of(attempt, ledger, now));
            }
        }
    }

    // A streak that has ended brings nobody nearer.
    let streak = Streak::of(state, player, now).current;
    for badge in &mut badges {
        if badge.measure == Measure::Streak && badge.earned.is_none() {
            badge.progress = badge.progress.min(streak);
        }
    }
    badges.into()
}

/// The day of an attempt or, if it has no date, the day on which it came into the log.
fn day_of(slot: AttemptSlot, ledger: &Ledger, now: &Now) -> Day {
    let state = ledger.state();
    let attempt = &state[slot];
    let date = attempt.date.unwrap_or_else(|| {
        let logged = ledger.logged_at(attempt.reference).unwrap_or(now.instant);
        When::in_zone(logged, &now.zone)
    });
    date.day(state.settings.day_end)
}
