//! What a move does. The game and every search use these rules.

use strum::{Display, VariantArray};

use super::{
    board::Board,
    cell::Cell,
    cell_set::CellSet,
    direction::Direction,
    position::{Position, State},
};

/// The least height at which a crate can tip.
const SHORTEST_TOWER: u8 = 2;

/// What a move did. Either way, the tipper is one cell further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The tipper stepped onto the next crate.
    Walked,
    /// The crate under the tipper fell.
    Tipped,
}

/// Why a move cannot be made. It prints as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Blocked {
    /// The tipper is at the edge of the board.
    #[strum(to_string = "That is the edge of the board.")]
    Edge,
    /// There is only floor ahead, and the crate underfoot is lying or of height 1.
    #[strum(to_string = "There is no crate to step on, and this one does not tip.")]
    NothingToTip,
    /// The crate would fall over the edge.
    #[strum(to_string = "The crate would fall off the board.")]
    NoRoom,
    /// The crate would fall on another, or on the goal.
    #[strum(to_string = "Another crate is in the way.")]
    InTheWay,
    /// The tipper is on the goal, which ends the game.
    #[strum(to_string = "The goal is already reached.")]
    AlreadyWon,
}

/// A legal move, and where it leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The way that the tipper went.
    pub direction: Direction,
    /// Whether it was a walk or a tip.
    pub step: Step,
    /// The position after the move.
    pub after: Position,
}

impl Board {
    /// The position before the first move.
    pub(super) fn opening(&self) -> Position {
        let mut covered = CellSet::from(self.goal);
        let mut towers = CellSet::default();
        for cell in self.crates() {
            covered.insert(cell);
            if self.height(cell) >= SHORTEST_TOWER {
                towers.insert(cell);
            }
        }
        Position {
            covered,
            towers,
            tipper: self.start,
        }
    }

    /// Moves the tipper one cell. A walk needs the next cell covered and a tip needs it empty, so
    /// the direction alone settles which of them it is.
    pub(super) fn step(&self, from: &Position, direction: Direction) -> Result<Move, Blocked> {
        if from.tipper == self.goal {
            return Err(Blocked::AlreadyWon);
        }
        let Some(ahead) = self.cell_toward(from.tipper, direction, 1) else {
            return Err(Blocked::Edge);
        };
        if from.covered.contains(ahead) {
            return Ok(Move {
                direction,
                step: Step::Walked,
                after: Position {
                    tipper: ahead,
                    ..*from
                },
            });
        }
        if !from.towers.contains(from.tipper) {
            return Err(Blocked::NothingToTip);
        }
        self.tip(from, from.tipper, direction)
    }

    /// Every tip that the tipper can walk to and make, by tower in reading order.
    pub(super) fn tips_from(&self, state: &State) -> Vec<Move> {
        let position = &state.representative;
        let mut tips = Vec::new();
        for tower in (state.region & position.towers).cells() {
            for &direction in Direction::VARIANTS {
                if let Ok(tip) = self.tip(position, tower, direction) {
                    tips.push(tip);
                }
            }
        }
        tips
    }

    fn tip(&self, from: &Position, tower: Cell, direction: Direction) -> Result<Move, Blocked> {
        let landing = self.landing(tower, direction, &from.covered)?;
        let mut after = *from;
        after.covered = from.covered | landing;
        after.covered.remove(tower);
        after.towers.remove(tower);
        after.tipper = self.cell_toward(tower, direction, 1).ok_or(Blocked::Edge)?;
        Ok(Move {
            direction,
            step: Step::Tipped,
            after,
        })
    }

    /// The cells that a tower would come to lie on, or why it cannot fall that way.
    pub(super) fn landing(
        &self,
        tower: Cell,
        direction: Direction,
        obstacles: &CellSet,
    ) -> Result<CellSet, Blocked> {
        let far_end = self.cell_toward(tower, direction, self.height(tower));
        if far_end.is_none() {
            return Err(Blocked::NoRoom);
        }
        let mut landing = CellSet::default();
        for cell in self.fall_line(tower, direction) {
            if obstacles.contains(cell) {
                return Err(Blocked::InTheWay);
            }
            landing.insert(cell);
        }
        Ok(landing)
    }

    /// The cells in the path of a falling tower, nearest first.
    pub(super) fn fall_line(
        &self,
        tower: Cell,
        direction: Direction,
    ) -> impl Iterator<Item = Cell> {
        let distances = 1..=self.height(tower);
        distances.map_while(move |distance| self.cell_toward(tower, direction, distance))
    }
}
