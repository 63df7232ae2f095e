//! Which actions are on offer, for the keys, the footer and the palette.

use super::{
    Mode,
    action::{Action, Group},
    context::UiContext,
    hint::Hint,
    keymap::Key,
    tabs::{Selection, Tab},
};
use crate::domain::{Result, Right};

/// These need no selection, so they work on every tab. A tab's own actions come first for a key.
const ANYWHERE: &[Action] = &[
    Action::Solved,
    Action::Abandoned,
    Action::Timer,
    Action::CancelTimer,
    Action::Undo,
    Action::Redo,
    Action::AddPuzzle,
    Action::AddPlayer,
    Action::AddSet,
    Action::Award,
    Action::Import,
    Action::Generate,
    Action::StarterPack,
    Action::Multiplier,
    Action::Settings,
    Action::Password,
];

/// What can be done right now. Outside the kiosk a missing right only means a prompt.
pub fn on_offer(tab: &dyn Tab, ui: &UiContext) -> Vec<Action> {
    let selection = tab.selection(ui);
    let general = Action::in_group(Group::Moving).chain(Action::in_group(Group::General));
    let mut offered = Vec::new();
    for action in tab
        .actions(ui)
        .into_iter()
        .chain(ANYWHERE.iter().copied())
        .chain(general)
    {
        if !offered.contains(&action)
            && fits(action, &selection, ui)
            && admit(action, &selection, ui).is_ok()
        {
            offered.push(action);
        }
    }
    offered
}

pub fn hints(tab: &dyn Tab, ui: &UiContext) -> Vec<Hint> {
    let offered = on_offer(tab, ui);
    let timing = ui
        .timer()
        .map(|_| [Action::Solved, Action::Timer])
        .into_iter()
        .flatten();
    let wanted = timing.chain(tab.actions(ui)).chain([
        Action::Undo,
        Action::SwitchPlayer,
        Action::Quit,
        Action::Help,
    ]);
    let has_its_key = |action: &Action| {
        ui.keymap
            .keys(*action)
            .first()
            .is_some_and(|&key| ui.keymap.resolve(key, offered.clone()) == Some(*action))
    };
    let mut hints = Vec::new();
    for hint in wanted
        .filter(has_its_key)
        .map(|action| Hint::of(action, ui))
    {
        hints.extend((!hints.contains(&hint)).then_some(hint));
    }
    hints
}

/// The action on offer for the key. One that is withheld gives its reason.
pub fn action_for(key: Key, tab: &dyn Tab, ui: &UiContext) -> Result<Option<Action>> {
    if let Some(action) = ui.keymap.resolve(key, on_offer(tab, ui)) {
        return Ok(Some(action));
    }
    let selection = tab.selection(ui);
    let all = tab.actions(ui).into_iter().chain(ANYWHERE.iter().copied());
    let withheld = ui
        .keymap
        .resolve(key, all.filter(|&action| fits(action, &selection, ui)));
    withheld
        .map_or(Ok(()), |action| admit(action, &selection, ui))
        .map(|()| None)
}

/// Whether the selection has what the action works on.
fn fits(action: Action, selection: &Selection, ui: &UiContext) -> bool {
    use Action::*;
    let puzzle = selection.puzzle.map(|slot| &ui.state()[slot]);
    match action {
        Solved | Abandoned | Timer => ui.state().puzzle_count() > 0,
        CancelTimer => ui.timer().is_some(),
        Play => puzzle.is_some_and(|puzzle| puzzle.board.is_some()),
        OpenLink => puzzle.is_some_and(|puzzle| puzzle.link.is_some()),
        EditPuzzle | DeletePuzzle | ToggleInSet | JoinPuzzles | ToggleReview => puzzle.is_some(),
        ShowPuzzle => puzzle.is_some() || selection.set.is_some() || selection.tag.is_some(),
        AcceptTier => selection
            .puzzle
            .is_some_and(|slot| ui.better_tier(slot).is_some()),
        EditPlayer | DeletePlayer | JoinPlayers | ShowStats => selection.player.is_some(),
        EditAttempt | DeleteAttempt => selection.attempt.is_some(),
        EditSet | DeleteSet | ExportGrid => selection.set.is_some(),
        Award | Password | SwitchPlayer => ui.state().player_count() > 0,
        _ => true,
    }
}

/// The kiosk asks for no second password, so there a form that could never be saved is not opened.
/// The ledger checks every change again.
pub fn admit(action: Action, selection: &Selection, ui: &UiContext) -> Result<()> {
    use Action::{
        Award, DeleteAttempt, EditAttempt, ExportGrid, Import, OpenLink, Password, Suspend,
    };
    let state = ui.state();
    let right = match action {
        OpenLink | Import | ExportGrid | Suspend => {
            return ui.session.actor.require(state, Right::ReachOutside);
        }
        EditAttempt | DeleteAttempt => selection
            .attempt
            .map(|slot| Right::ActFor(state[state[slot].player].id)),
        Password => None,
        _ => (action == Award || action.about().group == Group::Editing).then_some(Right::Manage),
    };
    right
        .filter(|_| ui.mode == Mode::Kiosk)
        .map_or(Ok(()), |right| ui.session.actor.require(state, right))
}
