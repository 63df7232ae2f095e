//! The tabs. Each keeps what it has worked out from the state, and says what is selected; what is
//! done with the selection is the same for all, and stands in [`commands`](super::commands).

mod club;
mod difficulty;
mod players;
mod puzzle_card;
mod puzzles;
mod stats;
mod tab;
mod today;

pub use tab::{Selection, Tab};

use super::{action::Action, context::UiContext, view::TabId};

/// From this width on, there is room for one more pane across.
const WIDE: u16 = 130;

#[derive(Default)]
pub struct Tabs {
    players: players::Players,
    puzzles: puzzles::Puzzles,
    stats: stats::Stats,
    today: today::Today,
    difficulty: difficulty::Difficulty,
    club: club::Club,
}

impl Tabs {
    pub fn get(&mut self, id: TabId) -> &mut dyn Tab {
        match id {
            TabId::Players => &mut self.players,
            TabId::Puzzles => &mut self.puzzles,
            TabId::Stats => &mut self.stats,
            TabId::Today => &mut self.today,
            TabId::Difficulty => &mut self.difficulty,
            TabId::Club => &mut self.club,
        }
    }
}

/// What a tab about one player says while there is none.
fn no_player(ui: &UiContext) -> String {
    match ui.state().player_count() {
        0 => format!(
            "No players yet. On the Players tab, press {} to add one.",
            ui.key(Action::AddPlayer)
        ),
        _ => format!("Press {} to choose a player.", ui.key(Action::SwitchPlayer)),
    }
}
