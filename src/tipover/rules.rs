//! What a move does. The game and every search go by this one statement.

use std::fmt;

use strum::VariantArray;

use super::{Board, Cell, Direction, cells::Cells};

/// What a move did. Either way the tipper is one cell further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Walked,
    Tipped,
}

/// Why a move did nothing. It prints as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    /// The tipper is at the edge of the board.
    Edge,
    /// There is only floor ahead, and the crate underfoot is lying or of height 1.
    NothingToTip,
    /// The crate would fall over the edge.
    NoRoom,
    /// The crate would fall on another, or on the goal.
    InTheWay,
    AlreadyWon,
}

impl fmt::Display for Blocked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Edge => "That is the edge of the board.",
            Self::NothingToTip => "There is no crate to step on, and this one does not tip.",
            Self::NoRoom => "The crate would fall off the board.",
            Self::InTheWay => "Another crate is in the way.",
            Self::AlreadyWon => "The goal is already reached.",
        })
    }
}

/// All that the rest of a game depends on. How a crate came to lie makes no difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Whatever can be walked on, the goal included.
    pub covered: Cells,
    /// The standing crates that are tall enough to tip.
    pub towers: Cells,
    pub tipper: Cell,
}

impl Position {
    /// Where the tipper can walk without tipping.
    pub fn region(&self) -> Cells {
        Cells::from(self.tipper).flood(self.covered)
    }

    /// The one position that stands for all those that a walk can reach, and their region.
    pub fn state(self) -> (Self, Cells) {
        let region = self.region();
        (
            Self {
                tipper: region.first().unwrap_or(self.tipper),
                ..self
            },
            region,
        )
    }
}

impl Board {
    pub(super) fn opening(&self) -> Position {
        Position {
            covered: self.crates().chain([self.goal]).collect(),
            towers: self
                .crates()
                .filter(|&cell| self.height(cell) > 1)
                .collect(),
            tipper: self.start,
        }
    }

    /// A fall needs the next cell empty and a walk needs it covered, so a direction is a move.
    pub(super) fn step(
        &self,
        from: &Position,
        direction: Direction,
    ) -> Result<(Position, Step), Blocked> {
        let ahead = from.tipper.toward(direction, 1);
        if from.tipper == self.goal {
            Err(Blocked::AlreadyWon)
        } else if self.room(from.tipper, direction) == 0 {
            Err(Blocked::Edge)
        } else if from.covered.contains(ahead) {
            Ok((
                Position {
                    tipper: ahead,
                    ..*from
                },
                Step::Walked,
            ))
        } else if from.towers.contains(from.tipper) {
            Ok((self.tip(from, from.tipper, direction)?, Step::Tipped))
        } else {
            Err(Blocked::NothingToTip)
        }
    }

    /// Every position that a walk within `region` and then one tip can lead to.
    pub(super) fn for_each_tip(
        &self,
        from: &Position,
        region: Cells,
        mut each: impl FnMut(Position),
    ) {
        for tower in region & from.towers {
            for &direction in Direction::VARIANTS {
                if let Ok(next) = self.tip(from, tower, direction) {
                    each(next);
                }
            }
        }
    }

    #[inline]
    fn tip(&self, from: &Position, tower: Cell, direction: Direction) -> Result<Position, Blocked> {
        let landing = self.landing(tower, direction, &from.covered)?;
        Ok(Position {
            covered: (from.covered | landing) - tower.into(),
            towers: from.towers - tower.into(),
            tipper: tower.toward(direction, 1),
        })
    }

    /// The cells that a tower comes to lie on, if it can fall.
    #[inline]
    pub(super) fn landing(
        &self,
        tower: Cell,
        direction: Direction,
        obstacles: &Cells,
    ) -> Result<Cells, Blocked> {
        let height = self.height(tower);
        if self.room(tower, direction) < height {
            return Err(Blocked::NoRoom);
        }
        let line = Cells::line(tower.toward(direction, 1), tower.toward(direction, height));
        if (line & *obstacles).is_empty() {
            Ok(line)
        } else {
            Err(Blocked::InTheWay)
        }
    }
}
