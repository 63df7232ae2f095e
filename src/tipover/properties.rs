//! Tests of what must hold for any board and any text.

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};
use strum::VariantArray;

use super::{naive::NaiveGame, *};
use crate::{domain::BoardText, testing::seeded};

/// Rows and columns, few enough for the naive search. The narrow ones reach the edges of the
/// largest grid.
const SIZES: &[(u8, u8)] = &[(1, 1), (1, 16), (16, 2), (3, 7), (4, 4), (5, 5), (6, 4)];
const MOST_CELLS: usize = 32;
const HEIGHTS: &[u8] = &[0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 2, 3, 4];

prop_compose! {
    /// A small board whose start is on a crate that is tall enough to tip.
    fn boards()(
        (rows, columns) in select(SIZES),
        heights in vec(select(HEIGHTS), MOST_CELLS),
        [start_row, start_column, goal_row, goal_column] in any::<[u8; 4]>(),
    ) -> Board {
        let mut board = Board::empty(rows, columns);
        for (cell, height) in board.cells().zip(heights) {
            board.set_height(cell, height);
        }
        board.start = Cell::new(start_row % rows, start_column % columns);
        board.goal = Cell::new(goal_row % rows, goal_column % columns);
        board.set_height(board.start, board.height(board.start).max(2));
        board.set_height(board.goal, board.height(board.goal).max(1));
        board
    }
}

fn key_presses() -> impl Strategy<Value = Vec<Direction>> {
    vec(select(Direction::VARIANTS), 0..20)
}

fn play(board: Board, key_presses: Vec<Direction>) -> Game {
    let mut game = Game::new(board);
    for direction in key_presses {
        // A player may press a key for a move that is blocked.
        let _ = game.go(direction);
    }
    game
}

fn check_against_the_naive_search(board: Board) {
    let naive = NaiveGame::new(&board);
    let Some(solution) = solve(&board).unwrap() else {
        assert_eq!(naive.fewest_tips(), None, "{board}");
        assert_eq!(naive.fewest_steps(), None, "{board}");
        return;
    };
    assert_eq!(Some(solution.tips), naive.fewest_tips(), "{board}");
    assert_eq!(Some(solution.steps()), naive.fewest_steps(), "{board}");

    let features = solution.features.unwrap();
    let census = naive.census();
    let share_of_dead_ends = census.dead_ends as f64 / census.states as f64;
    let bits = -census.chance.log2();
    assert_eq!(features.tips, solution.tips, "{board}");
    assert_eq!(features.states, census.states, "{board}");
    assert_eq!(features.dead_ends, share_of_dead_ends, "{board}");
    assert!((features.bits - bits).abs() < 1e-6, "{board}");
    assert!(Game::resume(board, &solution.moves).unwrap().is_won());
}

/// Uses starter boards, since random boards seldom need more than two tips.
#[test]
fn the_solver_agrees_with_a_naive_search_on_long_solutions() {
    for starter in starter_pack().unwrap().into_iter().step_by(5) {
        check_against_the_naive_search(starter.board);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_solver_agrees_with_a_naive_search_and_its_moves_win(board in boards()) {
        check_against_the_naive_search(board);
    }

    #[test]
    fn hints_lead_from_anywhere_to_the_goal(board in boards(), keys in key_presses()) {
        let is_solvable = NaiveGame::new(&board).fewest_tips().is_some();
        let mut game = play(board, keys);
        if let Hint::DeadEnd { undo } = hint(&game).unwrap() {
            for _ in 1..undo {
                game.undo();
            }
            prop_assert_eq!(hint(&game), Ok(Hint::DeadEnd { undo: 1 }));
            game.undo();
        }
        while let Hint::Go(direction) = hint(&game).unwrap() {
            prop_assert!(game.go(direction).is_ok());
            prop_assert!(game.steps() < 200);
        }
        let last_hint = if is_solvable { Hint::AlreadyWon } else { Hint::Unsolvable };
        prop_assert_eq!(game.is_won(), is_solvable);
        prop_assert_eq!(hint(&game), Ok(last_hint));
    }

    #[test]
    fn a_game_resumes_from_its_stored_board_and_moves(board in boards(), keys in key_presses()) {
        let stored_board = BoardText::try_from(&board).unwrap();
        let game = play(board, keys);
        let stored_moves = game.moves().to_string();

        let board = Board::try_from(&stored_board).unwrap();
        let moves: Moves = stored_moves.parse().unwrap();
        prop_assert_eq!(Game::resume(board, &moves), Ok(game));
    }

    #[test]
    fn any_text_is_refused_or_read_as_a_sound_board(
        text in prop_oneof![
            any::<String>(),
            "([0-9]{1,22} ){6}",
            "[12] [12]( [01]){4}(\n[0-9]( [0-9é])?){0,3}",
            "[12] [12]\n[01] [01]([\r\n][.*29é]{1,2}){0,3}",
        ]
    ) {
        match text.parse::<Board>() {
            Ok(board) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
            Err(error) => {
                let cause = error.cause();
                prop_assert!(cause.starts_with("Line ") || cause.contains("empty"));
            }
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_read_as_a_sound_board(
        board in boards(),
        place: Index,
        byte: u8,
    ) {
        let mut bytes = board.to_string().into_bytes();
        *place.get_mut(&mut bytes) = byte;
        match Board::from_bytes(&bytes) {
            Ok(board) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
            Err(error) => prop_assert!(error.cause().starts_with("Line ")),
        }
    }
}
