//! The multipliers that hold and those that are planned, in words.

use crate::domain::{Day, Multiplier, MultiplierPeriod, Now, Source, State, Weekday};

/// Up to this many days ahead, a day goes by its weekday.
const DAYS_BY_NAME: i32 = 6;

/// A source's multiplier and every change that is planned: `× 1; × 2 from 2026-03-16 to 2026-03-22`.
pub fn describe_multipliers(state: &State, source: &Source, now: &Now) -> String {
    let mut parts = Vec::new();
    for period in state.multiplier_periods(source, now.when()) {
        let is_present = parts.is_empty();
        if !is_present && period.multiplier == Multiplier::ONE {
            continue;
        }
        let mut part = format!("× {}", period.multiplier);
        if !is_present {
            part += &format!(" from {}", period.from.day(state.settings.day_end));
        }
        if let Some(last_day) = last_day(period, state)
            && period.multiplier != Multiplier::ONE
        {
            part += &format!(" to {last_day}");
        }
        parts.push(part);
    }
    parts.join("; ")
}

/// Each multiplier that now changes what a solve earns, as `×2 XP` and ` until Sunday`. A bonus that
/// is turned off is left out, or it would stand in the header for good.
pub fn multipliers_in_force(state: &State, now: &Now) -> Vec<(String, String)> {
    let today = now.today(state.settings.day_end);
    let mut phrases = Vec::new();
    for source in &Source::BUILT_IN {
        let periods = state.multiplier_periods(source, now.when());
        let Some(&period) = periods.first() else {
            continue;
        };
        let multiplier = period.multiplier;
        let is_bonus = *source != Source::SOLVE;
        if multiplier == Multiplier::ONE || (is_bonus && multiplier == Multiplier::ZERO) {
            continue;
        }
        let phrase = if is_bonus {
            format!("×{multiplier} {source} XP")
        } else {
            format!("×{multiplier} XP")
        };
        let span = last_day(period, state).map(|last_day| ending(last_day, today));
        phrases.push((phrase, span.unwrap_or_default()));
    }
    phrases
}

fn last_day(period: MultiplierPeriod, state: &State) -> Option<Day> {
    Some(period.until?.day(state.settings.day_end) - 1)
}

fn ending(last_day: Day, today: Day) -> String {
    match last_day - today {
        ..=0 => " today".to_owned(),
        1..=DAYS_BY_NAME => format!(" until {}", Weekday::of(last_day).name()),
        _ => format!(" until {last_day}"),
    }
}
