//! What a solve is paid by.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    tier::Tier,
    xp::{Multiplier, Points, Xp},
};

/// The tier and the multiplier by which a solve is paid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Price {
    /// The tier. With none, the solve is paid by the first tier that its puzzle gets.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tier: Option<Tier>,
    /// The multiplier.
    pub multiplier: Multiplier,
}

impl Price {
    /// The XP of a first solve without help, at a puzzle whose first tier was `first_tier`.
    pub fn xp(self, first_tier: Option<Tier>) -> Xp {
        let points = Tier::points_of(self.tier.or(first_tier));
        Points::for_solve(points).times(self.multiplier)
    }

    /// This price, or `limit` if that pays less.
    pub fn at_most(self, limit: Self, first_tier: Option<Tier>) -> Self {
        if limit.xp(first_tier) < self.xp(first_tier) {
            limit
        } else {
            self
        }
    }
}

impl fmt::Display for Price {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tier = self.tier.map_or("unrated", Tier::name);
        write!(f, "{tier} × {}", self.multiplier)
    }
}
