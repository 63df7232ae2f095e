//! A game in progress, for a screen to drive and draw.

use super::{Blocked, Board, Cell, Direction, Moves, Step, rules::Position};
use crate::domain::{Error, Result};

/// What is in a cell, the tipper aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Empty,
    Standing {
        height: u8,
    },
    /// Part of a crate that fell in `direction`. `segment` runs from 0, the end nearest to where
    /// it stood, to `height - 1`.
    Lying {
        direction: Direction,
        height: u8,
        segment: u8,
    },
    Goal,
}

/// A board and the moves made on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    position: Position,
    history: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Turn {
    before: Position,
    direction: Direction,
    step: Step,
}

impl Game {
    pub fn new(board: Board) -> Self {
        Self {
            position: board.opening(),
            board,
            history: Vec::new(),
        }
    }

    /// The game after these moves, which can be undone like any others.
    pub fn resume(board: Board, moves: &[Direction]) -> Result<Self> {
        let mut game = Self::new(board);
        for (number, &direction) in (1_usize..).zip(moves) {
            game.go(direction).map_err(|blocked| {
                Error::new(
                    format!(
                        "Move {number}, {}, cannot be made. {blocked}",
                        direction.word()
                    ),
                    "Start the board again.",
                )
            })?;
        }
        Ok(game)
    }

    /// Walks if there is a crate that way, and tips if there is not.
    pub fn go(&mut self, direction: Direction) -> Result<Step, Blocked> {
        let (after, step) = self.board.step(&self.position, direction)?;
        self.history.push(Turn {
            before: self.position,
            direction,
            step,
        });
        self.position = after;
        Ok(step)
    }

    /// Takes back the last move, if there is one, and says what it was.
    pub fn undo(&mut self) -> Option<Step> {
        let turn = self.history.pop()?;
        self.position = turn.before;
        Some(turn.step)
    }

    pub fn restart(&mut self) {
        self.history.clear();
        self.position = self.board.opening();
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn tipper(&self) -> Cell {
        self.position.tipper
    }

    pub fn goal(&self) -> Cell {
        self.board.goal
    }

    pub fn is_won(&self) -> bool {
        self.tipper() == self.goal()
    }

    pub fn content(&self, cell: Cell) -> Content {
        let lying = |turn: &Turn| {
            let (tower, direction) = (turn.before.tipper, turn.direction);
            let mut segments = self.fall_line(tower, direction).zip(0..);
            let (_, segment) = segments.find(|&(under, _)| under == cell)?;
            Some(Content::Lying {
                direction,
                height: self.board.height(tower),
                segment,
            })
        };
        if cell == self.goal() {
            Content::Goal
        } else if self.position.covered.contains(cell) {
            let standing = Content::Standing {
                height: self.board.height(cell),
            };
            self.tipping_turns().find_map(lying).unwrap_or(standing)
        } else {
            Content::Empty
        }
    }

    /// Where the crate under the tipper would fall, nearest first; empty if that move is no tip.
    pub fn landing(&self, direction: Direction) -> Vec<Cell> {
        match self.board.step(&self.position, direction) {
            Ok((_, Step::Tipped)) => self.fall_line(self.tipper(), direction).collect(),
            _ => Vec::new(),
        }
    }

    /// Walks and tips so far, less those undone.
    pub fn steps(&self) -> usize {
        self.history.len()
    }

    pub fn tips(&self) -> usize {
        self.tipping_turns().count()
    }

    pub fn moves(&self) -> Moves {
        self.history.iter().map(|turn| turn.direction).collect()
    }

    pub(super) fn position(&self) -> Position {
        self.position
    }

    /// The position before each tip, latest first, with the number of moves made since.
    pub(super) fn before_tips(&self) -> impl Iterator<Item = (Position, usize)> {
        let turns = self.history.iter().rev().zip(1..);
        turns
            .filter(|(turn, _)| turn.step == Step::Tipped)
            .map(|(turn, ago)| (turn.before, ago))
    }

    /// The cells under a tower that has fallen, or can, nearest first.
    fn fall_line(&self, tower: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
        (1..=self.board.height(tower)).map(move |distance| tower.toward(direction, distance))
    }

    fn tipping_turns(&self) -> impl Iterator<Item = &Turn> {
        self.history.iter().filter(|turn| turn.step == Step::Tipped)
    }
}

#[cfg(test)]
mod tests {
    use super::{Direction::*, *};

    fn game(moves: &str) -> Result<Game> {
        let board = "3 4\n0 0\n2..3\n1...\n2.*1".parse()?;
        Game::resume(board, &moves.parse::<Moves>()?)
    }

    #[test]
    fn a_tipped_crate_lies_where_it_was_marked_to_fall() {
        let mut game = game("").unwrap();
        assert_eq!(game.landing(Right), [Cell::new(0, 1), Cell::new(0, 2)]);
        assert_eq!(game.landing(Down), []);
        assert_eq!(game.go(Right), Ok(Step::Tipped));
        let top: Vec<_> = game
            .board()
            .cells()
            .take(4)
            .map(|cell| game.content(cell))
            .collect();
        let lying = |segment| Content::Lying {
            direction: Right,
            height: 2,
            segment,
        };
        assert_eq!(
            top,
            [
                Content::Empty,
                lying(0),
                lying(1),
                Content::Standing { height: 3 }
            ]
        );
        assert_eq!(
            (game.tipper(), game.steps(), game.tips()),
            (Cell::new(0, 1), 1, 1)
        );
        assert_eq!(game.content(game.goal()), Content::Goal);
    }

    #[test]
    fn a_blocked_move_says_why_and_changes_nothing() {
        for (moves, direction, why) in [
            ("", Up, Blocked::Edge),
            ("D", Right, Blocked::NothingToTip),
            ("R", Down, Blocked::NothingToTip),
            ("RRR", Down, Blocked::NoRoom),
            ("DD", Right, Blocked::InTheWay),
        ] {
            let mut played = game(moves).unwrap();
            assert_eq!(played.go(direction), Err(why), "{moves}");
            assert_eq!(Ok(played), game(moves));
        }
    }

    #[test]
    fn undo_and_restart_stand_crates_up_again() {
        let mut played = game("DURR").unwrap();
        assert_eq!(
            [played.undo(), played.undo()],
            [Some(Step::Walked), Some(Step::Tipped)]
        );
        assert_eq!(Ok(&played), game("DU").as_ref());
        played.restart();
        assert_eq!(played.undo(), None);
        assert_eq!(Ok(played), game(""));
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
        assert!(game("DL").unwrap_err().cause().starts_with("Move 2, left,"));
    }
}
