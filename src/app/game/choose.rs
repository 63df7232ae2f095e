//! Choosing the board that `solvelog play` opens.

use crate::{
    app::Session,
    domain::{Error, PuzzleSlot, PuzzleUid, Result},
};

/// The named puzzle, or else the first board that the acting player has not solved.
pub fn choose_board(session: &Session, named: Option<&str>) -> Result<PuzzleUid> {
    let state = session.state();
    let slot = match named {
        Some(text) => state.find_puzzle(text)?,
        None => first_unsolved_board(session)
            .ok_or_else(|| no_board("The log has no unsolved TipOver board."))?,
    };
    if state[slot].board.is_none() {
        return Err(no_board("That puzzle has no TipOver board."));
    }
    // With several players and none chosen, the dashboard asks who is playing.
    if state.player_count() == 0 {
        session.require_player()?;
    }
    Ok(state[slot].uid)
}

fn first_unsolved_board(session: &Session) -> Option<PuzzleSlot> {
    let state = session.state();
    let player = session.player().or(state.only_player());
    state.puzzles_by_id().into_iter().find(|&puzzle| {
        let is_solved = player.is_some_and(|player| state.status(player, puzzle).is_solved());
        state[puzzle].board.is_some() && !is_solved
    })
}

fn no_board(cause: &str) -> Error {
    Error::not_found(
        cause,
        "Add boards with `solvelog tipover starter` or `solvelog puzzle add FILE`.",
    )
}
