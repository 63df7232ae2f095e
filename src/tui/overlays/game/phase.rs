//! The phases of a game.

use jiff::Timestamp;

use crate::{domain::Outcome, tipover::Direction, tui::action::Action};

/// What a game is waiting for.
#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    /// The clock stands, and the board is hidden so that no thinking is done off the clock.
    Waiting,
    /// The player is moving.
    Running,
    /// The key for giving up was pressed once.
    AskedToGiveUp,
    /// The game is over, but the log has refused the attempt so far.
    Unsaved(Outcome),
    /// The win is logged.
    Won,
    /// The abandon is logged.
    GaveUp,
    /// A solution is being shown.
    Playback {
        /// The moves that are still to be shown, the next one last.
        moves_left: Vec<Direction>,
        /// When the move before them was shown.
        last_shown: Timestamp,
    },
}

impl Phase {
    /// The actions whose keys work in this phase.
    pub fn actions(&self) -> &'static [Action] {
        match self {
            Self::Running => &[
                Action::Up,
                Action::Down,
                Action::Left,
                Action::Right,
                Action::Undo,
                Action::Restart,
                Action::Hint,
                Action::GiveUp,
                Action::Go,
                Action::Leave,
                Action::Help,
            ],
            Self::AskedToGiveUp => &[Action::GiveUp],
            Self::Waiting | Self::Unsaved(_) | Self::Won | Self::GaveUp | Self::Playback { .. } => {
                &[Action::Go, Action::Leave]
            }
        }
    }

    /// The footer's words for what [`Action::Go`] does in this phase.
    pub fn meaning_of_go(&self) -> &'static str {
        match self {
            Self::Running => "pause",
            Self::Waiting => "start",
            Self::Unsaved(_) => "try saving again",
            Self::GaveUp => "show the solution",
            _ if self.has_moves_to_show() => "next move",
            _ => "back",
        }
    }

    /// Whether a solution is being shown, and has not reached the goal yet.
    pub fn has_moves_to_show(&self) -> bool {
        matches!(self, Self::Playback { moves_left, .. } if !moves_left.is_empty())
    }
}
