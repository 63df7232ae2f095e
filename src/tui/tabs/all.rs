//! The six tabs together.

use super::{
    club::Club, difficulty::Difficulty, players::Players, puzzles::Puzzles, stats::Stats, tab::Tab,
    today::Today,
};
use crate::tui::view::TabId;

/// Every tab. Each keeps its cursors and its caches while another is shown.
#[derive(Default)]
pub struct Tabs {
    /// The Players tab.
    players: Players,
    /// The Puzzles tab.
    puzzles: Puzzles,
    /// The Stats tab.
    stats: Stats,
    /// The Today tab.
    today: Today,
    /// The Difficulty tab.
    difficulty: Difficulty,
    /// The Club tab.
    club: Club,
}

impl Tabs {
    /// The tab with this id.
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
