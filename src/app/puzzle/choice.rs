//! How a use case is told which puzzle is meant.

use crate::domain::{Draft, PuzzleUid, Result, State, Tier};

/// A puzzle that the user selected or typed.
#[derive(Clone, Debug)]
pub enum PuzzleChoice {
    /// A puzzle of the log.
    Known(PuzzleUid),
    /// What the user typed. A link, or a name with a tier, adds the puzzle if it is new.
    Typed {
        /// A name, an id or a link.
        text: String,
        /// The tier for a puzzle that is new or unrated.
        tier: Option<Tier>,
    },
}

impl PuzzleChoice {
    /// The puzzle, or `None` if the text names none that the log has.
    pub(in crate::app) fn look_up(&self, state: &State) -> Result<Option<PuzzleUid>> {
        let slot = match self {
            Self::Known(puzzle) => Some(state.require_puzzle(*puzzle)?),
            Self::Typed { text, .. } => state.look_for_puzzle(text)?,
        };
        Ok(slot.map(|slot| state[slot].uid))
    }

    /// The puzzle, which the draft adds if it is new.
    pub(in crate::app) fn find_or_add(&self, draft: &mut Draft) -> Result<PuzzleUid> {
        match self {
            Self::Known(puzzle) => Ok(*puzzle),
            Self::Typed { text, tier } => draft.find_or_add_puzzle(text, *tier),
        }
    }
}
