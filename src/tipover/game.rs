//! A game in progress, for a screen to drive and draw.

use super::{
    board::Board,
    cell::Cell,
    direction::{Direction, Moves},
    position::Position,
    rules::{Blocked, Step},
};
use crate::domain::{Error, Result};

/// What is in a cell, apart from the tipper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// The floor.
    Empty,
    /// A crate that has not been tipped.
    Standing {
        /// Its height, from 1 to 9.
        height: u8,
    },
    /// One cell of a crate that has been tipped.
    Lying {
        /// The way that the crate fell.
        direction: Direction,
        /// Its height when it stood, which is the number of cells that it covers.
        height: u8,
        /// Which of those cells this is, from 0 at the end nearest to where it stood.
        segment: u8,
    },
    /// The crate that the tipper must get to.
    Goal,
}

/// A board and the moves made on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    position: Position,
    history: Vec<Turn>,
}

/// A move that was made, with what is needed to undo it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Turn {
    before: Position,
    direction: Direction,
    step: Step,
}

/// A position that a game has been through.
pub(super) struct EarlierPosition {
    /// The position itself.
    pub position: Position,
    /// How many moves must be undone to get back to it.
    pub moves_ago: usize,
}

impl Game {
    /// Starts a game on this board.
    pub fn new(board: Board) -> Self {
        Self {
            position: board.opening(),
            board,
            history: Vec::new(),
        }
    }

    /// Starts a game and makes these moves, which can then be undone like any others.
    pub fn resume(board: Board, moves: &[Direction]) -> Result<Self> {
        let mut game = Self::new(board);
        for (index, &direction) in moves.iter().enumerate() {
            if let Err(blocked) = game.go(direction) {
                let number = index + 1;
                let word = direction.word();
                return Err(Error::invalid(
                    format!("Move {number}, {word}, cannot be made. {blocked}"),
                    "Start the board again.",
                ));
            }
        }
        Ok(game)
    }

    /// Makes a move: a walk if there is a crate that way, and a tip if there is not.
    pub fn go(&mut self, direction: Direction) -> Result<Step, Blocked> {
        let next = self.board.step(&self.position, direction)?;
        self.history.push(Turn {
            before: self.position,
            direction,
            step: next.step,
        });
        self.position = next.after;
        Ok(next.step)
    }

    /// Takes back the last move and returns what it was, or `None` if there is no move to undo.
    pub fn undo(&mut self) -> Option<Step> {
        let turn = self.history.pop()?;
        self.position = turn.before;
        Some(turn.step)
    }

    /// Takes back every move.
    pub fn restart(&mut self) {
        self.history.clear();
        self.position = self.board.opening();
    }

    /// The board as it was before the first move.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the tipper stands.
    pub fn tipper(&self) -> Cell {
        self.position.tipper
    }

    /// Where the tipper must get to.
    pub fn goal(&self) -> Cell {
        self.board.goal
    }

    /// Whether the tipper is on the goal.
    pub fn is_won(&self) -> bool {
        self.tipper() == self.goal()
    }

    /// What is in the cell after the moves so far.
    pub fn content(&self, cell: Cell) -> Content {
        if cell == self.goal() {
            return Content::Goal;
        }
        if !self.position.covered.contains(cell) {
            return Content::Empty;
        }
        match self.lying_crate(cell) {
            Some(lying) => lying,
            None => Content::Standing {
                height: self.board.height(cell),
            },
        }
    }

    /// The part of a tipped crate that covers the cell, if one does.
    fn lying_crate(&self, cell: Cell) -> Option<Content> {
        for turn in self.tipping_turns() {
            let tower = turn.before.tipper;
            for (segment, covered) in (0..).zip(self.board.fall_line(tower, turn.direction)) {
                if covered == cell {
                    return Some(Content::Lying {
                        direction: turn.direction,
                        height: self.board.height(tower),
                        segment,
                    });
                }
            }
        }
        None
    }

    /// The cells that the crate under the tipper would fall on, nearest first. There are none if
    /// a move in this direction is not a tip.
    pub fn landing(&self, direction: Direction) -> Vec<Cell> {
        match self.board.step(&self.position, direction) {
            Ok(next) if next.step == Step::Tipped => {
                self.board.fall_line(self.tipper(), direction).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The number of walks and tips so far, without those that were undone.
    pub fn steps(&self) -> usize {
        self.history.len()
    }

    /// The number of tips so far, without those that were undone.
    pub fn tips(&self) -> usize {
        self.tipping_turns().count()
    }

    /// The moves so far, from which [`Game::resume`] makes the same game.
    pub fn moves(&self) -> Moves {
        self.history.iter().map(|turn| turn.direction).collect()
    }

    /// The position after the moves so far.
    pub(super) fn position(&self) -> Position {
        self.position
    }

    /// The position before each tip, latest first.
    pub(super) fn positions_before_tips(&self) -> Vec<EarlierPosition> {
        let mut positions = Vec::new();
        for (index, turn) in self.history.iter().rev().enumerate() {
            if turn.step == Step::Tipped {
                positions.push(EarlierPosition {
                    position: turn.before,
                    moves_ago: index + 1,
                });
            }
        }
        positions
    }

    fn tipping_turns(&self) -> impl Iterator<Item = &Turn> {
        self.history.iter().filter(|turn| turn.step == Step::Tipped)
    }
}

#[cfg(test)]
mod tests {
    use super::{Direction::*, *};

    fn game_after(moves: &str) -> Result<Game> {
        let board = "3 4\n0 0\n2..3\n1...\n2.*1".parse()?;
        let moves: Moves = moves.parse()?;
        Game::resume(board, &moves)
    }

    #[test]
    fn a_tipped_crate_lies_where_it_was_marked_to_fall() {
        let mut game = game_after("").unwrap();
        assert_eq!(game.landing(Right), [Cell::new(0, 1), Cell::new(0, 2)]);
        assert_eq!(game.landing(Down), []);
        assert_eq!(game.go(Right), Ok(Step::Tipped));

        let lying = |segment| Content::Lying {
            direction: Right,
            height: 2,
            segment,
        };
        let standing = Content::Standing { height: 3 };
        assert_eq!(game.content(Cell::new(0, 0)), Content::Empty);
        assert_eq!(game.content(Cell::new(0, 1)), lying(0));
        assert_eq!(game.content(Cell::new(0, 2)), lying(1));
        assert_eq!(game.content(Cell::new(0, 3)), standing);
        assert_eq!(game.content(game.goal()), Content::Goal);
        assert_eq!(game.tipper(), Cell::new(0, 1));
        assert_eq!(game.steps(), 1);
        assert_eq!(game.tips(), 1);
    }

    #[test]
    fn a_blocked_move_says_why_and_changes_nothing() {
        for (moves, direction, reason) in [
            ("", Up, Blocked::Edge),
            ("D", Right, Blocked::NothingToTip),
            ("R", Down, Blocked::NothingToTip),
            ("RRR", Down, Blocked::NoRoom),
            ("DD", Right, Blocked::InTheWay),
        ] {
            let mut game = game_after(moves).unwrap();
            assert_eq!(game.go(direction), Err(reason), "{moves}");
            assert_eq!(game, game_after(moves).unwrap());
        }
    }

    #[test]
    fn undo_and_restart_stand_crates_up_again() {
        let mut game = game_after("DURR").unwrap();
        assert_eq!(game.undo(), Some(Step::Walked));
        assert_eq!(game.undo(), Some(Step::Tipped));
        assert_eq!(game, game_after("DU").unwrap());

        game.restart();
        assert_eq!(game.undo(), None);
        assert_eq!(game, game_after("").unwrap());
    }

    #[test]
    fn a_tall_goal_ends_the_game_and_never_tips() {
        let mut game = Game::new("1 4 0 0 0 1\n1 2 0 0".parse().unwrap());
        assert_eq!(game.go(Right), Ok(Step::Walked));
        assert!(game.is_won());
        assert_eq!(game.go(Right), Err(Blocked::AlreadyWon));
    }

    #[test]
    fn moves_that_do_not_fit_the_board_are_refused() {
        let error = game_after("DL").unwrap_err();
        assert!(error.cause().starts_with("Move 2, left,"));
    }
}
