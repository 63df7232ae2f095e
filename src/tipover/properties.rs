//! What must hold for any board and any text.

use proptest::{collection::vec, prelude::*, sample::select};
use strum::VariantArray;

use super::{naive::Naive, *};
use crate::{domain::BoardText, testing::seeded};

/// Small enough for the naive search. The narrow ones reach the edges of the largest grid.
fn boards() -> impl Strategy<Value = Board> {
    let sizes = select(&[(1, 1), (1, 16), (16, 2), (3, 7), (4, 4), (5, 5), (6, 4)]);
    let heights = vec(
        select(&[0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 2, 3, 4]),
        32,
    );
    (sizes, heights, any::<[u8; 4]>()).prop_map(|((rows, columns), heights, [a, b, c, d])| {
        let start = Cell::new(a % rows, b % columns);
        let goal = Cell::new(c % rows, d % columns);
        let mut board = Board {
            rows,
            columns,
            start,
            goal,
            heights: [0; Cell::COUNT],
        };
        for (cell, height) in board.cells().zip(heights) {
            let least = if cell == start {
                2
            } else {
                u8::from(cell == goal)
            };
            board.heights[cell.index()] = least.max(height);
        }
        board
    })
}

fn play(board: Board, keys: Vec<Direction>) -> Game {
    let mut game = Game::new(board);
    for direction in keys {
        game.go(direction).ok();
    }
    game
}

fn keys() -> impl Strategy<Value = Vec<Direction>> {
    vec(select(Direction::VARIANTS), 0..20)
}

fn check_against_the_naive_search(board: Board) {
    let (naive, solution) = (Naive::new(&board), solve(&board).unwrap());
    assert_eq!(
        solution.as_ref().map(|it| it.tips),
        naive.fewest_tips(),
        "{board}"
    );
    assert_eq!(
        solution.as_ref().map(Solution::steps),
        naive.fewest_steps(),
        "{board}"
    );
    if let Some(Solution {
        tips,
        moves,
        features,
    }) = solution
    {
        let (features, (states, dead_ends, chance)) = (features.unwrap(), naive.census());
        assert_eq!((features.tips, features.states), (tips, states), "{board}");
        assert_eq!(
            features.dead_ends,
            dead_ends as f64 / states as f64,
            "{board}"
        );
        assert!((features.bits + chance.log2()).abs() < 1e-6, "{board}");
        assert!(Game::resume(board, &moves).unwrap().is_won());
    }
}

/// Random boards seldom need more than two tips.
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
    fn hints_lead_from_anywhere_to_the_goal(board in boards(), keys in keys()) {
        let solvable = Naive::new(&board).fewest_tips().is_some();
        let mut game = play(board, keys);
        if let Hint::DeadEnd { undo } = hint(&game).unwrap() {
            (1..undo).for_each(|_| _ = game.undo());
            prop_assert_eq!(hint(&game), Ok(Hint::DeadEnd { undo: 1 }));
            game.undo();
        }
        while let Hint::Go(direction) = hint(&game).unwrap() {
            prop_assert!(game.go(direction).is_ok() && game.steps() < 200);
        }
        let end = if solvable { Hint::AlreadyWon } else { Hint::Unsolvable };
        prop_assert_eq!((game.is_won(), hint(&game)), (solvable, Ok(end)));
    }

    #[test]
    fn a_game_resumes_from_its_stored_board_and_moves(board in boards(), keys in keys()) {
        let stored = BoardText::try_from(&board).unwrap();
        let game = play(board, keys);
        let moves: Moves = game.moves().to_string().parse().unwrap();
        prop_assert_eq!(Game::resume(Board::try_from(&stored).unwrap(), &moves), Ok(game));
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
            Err(why) => prop_assert!(why.cause().starts_with("Line ") || why.cause().contains("empty")),
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_read_as_a_sound_board(
        board in boards(),
        place: prop::sample::Index,
        byte: u8,
    ) {
        let mut bytes = board.to_string().into_bytes();
        *place.get_mut(&mut bytes) = byte;
        match Board::from_bytes(&bytes) {
            Ok(board) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
            Err(why) => prop_assert!(why.cause().starts_with("Line ")),
        }
    }
}
