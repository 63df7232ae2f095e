//! What each tier means for a board. The generator aims at the same table that rates one.

use std::ops::Range;

use super::{
    Features,
    features::{Profile, log2},
};
use crate::domain::Tier;

/// The boards that are typical of a tier.
pub struct Band {
    pub tips: Range<usize>,
    pub states: Range<usize>,
    pub bits: Range<f64>,
    /// How many crates the generator sets out. They play no part in a rating.
    pub crates: Range<usize>,
}

impl Band {
    pub fn of(tier: Tier) -> Self {
        let (tips, states, bits, crates) = match tier {
            Tier::VeryEasy => (2..4, 5..10, 1.0..3.0, 3..6),
            Tier::Easy => (4..5, 10..22, 3.0..5.0, 5..8),
            Tier::Medium => (5..6, 22..45, 5.0..6.5, 7..10),
            Tier::Hard => (6..7, 45..80, 6.5..8.0, 9..11),
            Tier::VeryHard => (7..8, 80..130, 8.0..10.0, 10..13),
            Tier::Expert => (8..12, 130..260, 10.0..16.0, 12..15),
        };
        Self {
            tips,
            states,
            bits,
            crates,
        }
    }

    /// How far outside the band a board is, in tips or their like; 0 inside it.
    pub fn miss(&self, profile: &Profile) -> f64 {
        // States and bits mostly grow with tips, so a climb does best to go by tips first.
        const A_DOUBLING_OF_STATES: f64 = 0.7;
        const A_BIT: f64 = 0.15;
        // Odds are often whole powers of two, and the end of a range belongs to the next tier.
        const MARGIN: f64 = 0.01;
        let nearest = |count: usize, range: &Range<usize>| count.clamp(range.start, range.end - 1);
        let tips = profile.tips.abs_diff(nearest(profile.tips, &self.tips));
        let states =
            log2(profile.states as f64) - log2(nearest(profile.states, &self.states) as f64);
        let bits = profile.bits - profile.bits.clamp(self.bits.start, self.bits.end - MARGIN);
        tips as f64 + A_DOUBLING_OF_STATES * states.abs() + A_BIT * bits.abs()
    }
}

/// The middle one of the tiers that tips, states and bits each point to.
pub fn suggest_tier(features: &Features) -> Tier {
    let &Features {
        tips, states, bits, ..
    } = features;
    Profile { tips, states, bits }.tier()
}

impl Profile {
    pub fn tier(&self) -> Tier {
        let by_tips = highest(|band| self.tips >= band.tips.start);
        let by_states = highest(|band| self.states >= band.states.start);
        let by_bits = highest(|band| self.bits >= band.bits.start);
        let mut votes = [by_tips, by_states, by_bits];
        votes.sort();
        // On a large board even an obvious win has many states and long odds.
        let ceiling = Tier::ALL.get(by_tips.index() + 1).unwrap_or(&by_tips);
        votes[1].min(*ceiling)
    }
}

fn highest(reaches: impl Fn(Band) -> bool) -> Tier {
    Tier::ALL
        .into_iter()
        .rfind(|&tier| reaches(Band::of(tier)))
        .unwrap_or(Tier::VeryEasy)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_one_feature_makes_a_board_hard() {
        let tier = |tips, states, bits| Profile { tips, states, bits }.tier();
        assert_eq!(tier(0, 1, 0.0), Tier::VeryEasy);
        assert_eq!(tier(12, 13, 0.0), Tier::Easy);
        assert_eq!(tier(1, 50_000, 12.0), Tier::Easy);
        assert_eq!(tier(7, 57, 6.3), Tier::Hard);
        assert_eq!(tier(20, 50_000, 30.0), Tier::Expert);
    }
}
