//! How things stand at one moment of a game.

use super::{cell::Cell, cell_set::CellSet};

/// All that the rest of a game depends on. It does not record how a crate came to lie, since
/// that changes no later move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The cells that can be walked on, the goal included.
    pub covered: CellSet,
    /// The cells with a tower, which is a standing crate that is tall enough to tip.
    pub towers: CellSet,
    /// Where the tipper stands.
    pub tipper: Cell,
}

/// All the positions that differ only by a walk. Tips lead from one state to the next.
#[derive(Clone, Copy, Debug)]
pub struct State {
    /// The position that stands for them all, with the tipper on the first cell of the region.
    pub representative: Position,
    /// The cells that the tipper can walk to.
    pub region: CellSet,
}

impl Position {
    /// The cells that the tipper can walk to without tipping.
    pub fn region(&self) -> CellSet {
        CellSet::from(self.tipper).flood(self.covered)
    }

    /// The state that this position belongs to.
    pub fn state(&self) -> State {
        let region = self.region();
        let representative = Self {
            tipper: region.first().unwrap_or(self.tipper),
            ..*self
        };
        State {
            representative,
            region,
        }
    }
}
