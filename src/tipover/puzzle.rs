//! Boards as puzzles of the log, which keeps their text and so stands alone.

use super::{Board, generate, solve, starter_pack, suggest_tier};
use crate::domain::{BoardText, Draft, Error, Name, PuzzleDetails, Result, Tag, Tier};

/// Refuses a board that cannot be won. With no tier, its features suggest one.
pub fn checked_puzzle(name: Name, board: &Board, tier: Option<Tier>) -> Result<PuzzleDetails> {
    let unsolvable = || {
        Error::new(
            "The board is unsolvable: no moves reach the goal.",
            "Change it, and try again.",
        )
    };
    let features = solve(board)?.ok_or_else(unsolvable)?.features;
    let tier = tier.or(features.as_ref().map(suggest_tier));
    let unmeasured = || {
        Error::new(
            "The board has too many states to suggest a tier.",
            "Give one with --tier.",
        )
    };
    puzzle(name, board, tier.ok_or_else(unmeasured)?)
}

/// Named after its seed, and not its tier, which may be meant to stay hidden.
pub fn generated_puzzle(tier: Tier, seed: u64) -> Result<PuzzleDetails> {
    puzzle(
        format!("tipover-{seed}").parse()?,
        &generate(tier, seed),
        tier,
    )
}

/// Adds those of the starter boards that the log lacks, and says how many.
pub fn add_starter_pack(draft: &mut Draft) -> Result<usize> {
    let mut pack = starter_pack()?;
    pack.retain(|starter| draft.state().puzzle_named(&starter.name).is_none());
    for starter in &pack {
        draft.add_puzzle(
            puzzle(starter.name.clone(), &starter.board, starter.tier)?,
            None,
        );
    }
    Ok(pack.len())
}

fn puzzle(name: Name, board: &Board, tier: Tier) -> Result<PuzzleDetails> {
    Ok(PuzzleDetails {
        tags: Tag::list("tipover")?,
        board: Some(BoardText::try_from(board)?),
        ..PuzzleDetails::new(name, Some(tier))
    })
}
