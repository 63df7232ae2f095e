//! What each tier means for a board. One table both rates boards and guides the generator.

use std::ops::Range;

use super::{
    features::{Features, Profile},
    logarithm::portable_log2,
};
use crate::domain::Tier;

// What a miss in states or in bits weighs, where one tip weighs 1. Both mostly grow with tips, so
// the generator does best to get the tips right first.
const WEIGHT_OF_DOUBLED_STATES: f64 = 0.7;
const WEIGHT_OF_A_BIT: f64 = 0.15;
/// How far below the end of its range a board's bits must stay. They are often a whole number,
/// and the end of a range belongs to the next tier.
const BITS_MARGIN: f64 = 0.01;

/// The features that are typical of a tier.
pub struct Band {
    /// The range of [`Profile::tips`].
    pub tips: Range<usize>,
    /// The range of [`Profile::states`].
    pub states: Range<usize>,
    /// The range of [`Profile::bits`].
    pub bits: Range<f64>,
    /// How many crates the generator sets out. This plays no part in a rating.
    pub crates: Range<usize>,
}

impl Band {
    /// The band of a tier. docs/tipover.md shows the same table.
    pub fn of(tier: Tier) -> Self {
        let band = |tips, states, bits, crates| Self {
            tips,
            states,
            bits,
            crates,
        };
        match tier {
            Tier::VeryEasy => band(2..4, 5..10, 1.0..3.0, 3..6),
            Tier::Easy => band(4..5, 10..22, 3.0..5.0, 5..8),
            Tier::Medium => band(5..6, 22..45, 5.0..6.5, 7..10),
            Tier::Hard => band(6..7, 45..80, 6.5..8.0, 9..11),
            Tier::VeryHard => band(7..8, 80..130, 8.0..10.0, 10..13),
            Tier::Expert => band(8..12, 130..260, 10.0..16.0, 12..15),
        }
    }

    /// How far outside the band a board is, where one tip counts as 1. It is 0 inside the band.
    pub fn distance(&self, profile: &Profile) -> f64 {
        let nearest_tips = nearest_in(&self.tips, profile.tips);
        let nearest_states = nearest_in(&self.states, profile.states);
        let most_bits = self.bits.end - BITS_MARGIN;
        let nearest_bits = profile.bits.clamp(self.bits.start, most_bits);

        let tips = profile.tips.abs_diff(nearest_tips) as f64;
        let doublings = portable_log2(profile.states as f64) - portable_log2(nearest_states as f64);
        let bits = profile.bits - nearest_bits;
        tips + WEIGHT_OF_DOUBLED_STATES * doublings.abs() + WEIGHT_OF_A_BIT * bits.abs()
    }
}

fn nearest_in(range: &Range<usize>, count: usize) -> usize {
    count.clamp(range.start, range.end - 1)
}

/// Returns the tier that a board with these features rates as.
pub fn suggest_tier(features: &Features) -> Tier {
    let profile = Profile {
        tips: features.tips,
        states: features.states,
        bits: features.bits,
    };
    profile.tier()
}

impl Profile {
    /// The median of the tiers that tips, states and bits each point to, but at most one above
    /// that of the tips.
    pub fn tier(&self) -> Tier {
        let by_tips = highest_tier(|band| self.tips >= band.tips.start);
        let by_states = highest_tier(|band| self.states >= band.states.start);
        let by_bits = highest_tier(|band| self.bits >= band.bits.start);
        let mut tiers = [by_tips, by_states, by_bits];
        tiers.sort();
        let [_, median, _] = tiers;

        // On a large board, even an obvious win has many states and long odds.
        match Tier::ALL.into_iter().find(|&tier| tier > by_tips) {
            Some(ceiling) => median.min(ceiling),
            None => median,
        }
    }
}

/// The highest tier whose band is reached, or else the lowest tier.
fn highest_tier(reaches: impl Fn(&Band) -> bool) -> Tier {
    Tier::ALL
        .into_iter()
        .rfind(|&tier| reaches(&Band::of(tier)))
        .unwrap_or(Tier::VeryEasy)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tier(tips: usize, states: usize, bits: f64) -> Tier {
        Profile { tips, states, bits }.tier()
    }

    #[test]
    fn no_one_feature_makes_a_board_hard() {
        assert_eq!(tier(0, 1, 0.0), Tier::VeryEasy);
        assert_eq!(tier(12, 13, 0.0), Tier::Easy);
        assert_eq!(tier(1, 50_000, 12.0), Tier::Easy);
        assert_eq!(tier(7, 57, 6.3), Tier::Hard);
        assert_eq!(tier(20, 50_000, 30.0), Tier::Expert);
    }
}
