//! The tabs. Each keeps what it has worked out from the state, and says what is selected; what is
//! done with the selection is the same for all, and stands in [`commands`](super::commands).

mod club;
mod difficulty;
mod nearby;
mod players;
mod puzzle_card;
mod puzzles;
mod stats;
mod today;

use ratatui::layout::Rect;

use super::{action::Action, context::UiContext, frame::Frame, view::TabId, widgets::Panes};
use crate::domain::{AttemptSlot, PlayerSlot, PuzzleSlot, SetSlot, Tag};

/// From this width on, there is room for one more pane across.
const WIDE: u16 = 130;

pub trait Tab {
    /// Catches up with the state and the view. Every other method may rely on this having run.
    fn refresh(&mut self, ui: &UiContext);

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext);

    fn panes(&mut self) -> &mut Panes;

    fn selection(&self, ui: &UiContext) -> Selection;

    /// Its own actions, the most wanted first: the footer shows as many as fit.
    fn actions(&self, ui: &UiContext) -> Vec<Action>;

    /// Writes where the cursors are into the view.
    fn remember(&self, _desk: &mut UiContext) {}

    fn go(&mut self, action: Action) {
        self.panes().go(action);
    }

    /// Works out what the next key may need, while nobody waits.
    fn look_ahead(&mut self, _desk: &UiContext) {}

    /// The model is fitted only while a tab shows something of it.
    fn needs_model(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub player: Option<PlayerSlot>,
    pub puzzle: Option<PuzzleSlot>,
    pub attempt: Option<AttemptSlot>,
    pub set: Option<SetSlot>,
    pub tag: Option<Tag>,
}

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
