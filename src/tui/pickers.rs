//! The things that are chosen from a list.

use std::{cmp::Reverse, collections::BTreeMap};

use foldhash::HashMap;

use super::{
    action::{Action, Group},
    context::UiContext,
    forms,
    overlays::{Choice, Next, Overlay, Picker},
    view::TabId,
};
use crate::{
    app,
    domain::{
        Error, PlayerId, PlayerSlot, PuzzleSlot, PuzzleUid, Result, SetField, State, Tag, counted,
    },
};

/// The actions on offer. Each is listed with its name in the config file, so that either the name
/// or the description finds it.
pub fn palette(offered: Vec<Action>, ui: &UiContext) -> impl Overlay + use<> {
    let mut choices = Vec::new();
    for action in offered {
        let about = action.about();
        let moves_the_cursor = about.group == Group::Moving && TabId::opened_by(action).is_none();
        if action != Action::Palette && !moves_the_cursor {
            let text = format!("{:16}{}", about.name, about.help);
            choices.push(Choice::new(text, ui.keymap.all(action), action));
        }
    }
    Picker::new("Commands", choices, |&action, _| Ok(Next::Perform(action)))
}

/// Switches the active player, and then performs `then`, the action that needed one.
pub fn active_player(then: Option<Action>, ui: &UiContext) -> Next {
    if ui.state().player_count() == 0 {
        return Next::open(forms::player::welcome());
    }
    // The others come first, so that switching between two players is one key and Enter.
    let mut choices = players(ui);
    choices.sort_by_key(|choice| Some(choice.value) == ui.my_id());
    Next::open(Picker::new(
        "Who is playing?",
        choices,
        move |&player, ui| {
            let slot = ui.state().require_player(player)?;
            if ui.state()[slot].password.is_some() {
                return Ok(Next::replace(forms::sign_in::as_player(slot, then, ui)));
            }
            ui.switch_to(player);
            Ok(Next::close_and_perform(then))
        },
    ))
}

/// Chooses whose statistics the Stats tab shows.
pub fn stats_player(ui: &UiContext) -> impl Overlay + use<> {
    Picker::new("Whose statistics?", players(ui), |&player, ui| {
        ui.view.stats_of = Some(player);
        Ok(Next::Close)
    })
}

/// Selects a puzzle, and then performs the action that needed one.
pub fn puzzle_for(action: Action, ui: &UiContext) -> impl Overlay + use<> {
    let title = format!("{}: which puzzle?", action.about().help);
    Picker::new(title, puzzles(ui.state()), move |&puzzle, ui| {
        ui.view.show(puzzle);
        Ok(Next::Perform(action))
    })
}

/// Chooses a puzzle to join into this one.
pub fn duplicate_of_puzzle(slot: PuzzleSlot, ui: &UiContext) -> impl Overlay + use<> {
    let state = ui.state();
    let keep = state[slot].uid;
    let title = format!("Which duplicate joins {}?", state[slot].name);
    let mut others = puzzles(state);
    others.retain(|choice| choice.value != keep);
    Picker::new(title, others, move |&duplicate, ui| {
        ui.save(|session| app::puzzle::join(session, keep, duplicate))?;
        Ok(Next::Close)
    })
}

/// Chooses a player to join into this one.
pub fn duplicate_of_player(slot: PlayerSlot, ui: &UiContext) -> impl Overlay + use<> {
    let state = ui.state();
    let keep = state[slot].id;
    let title = format!("Who else is {}?", state[slot].name);
    let mut others = players(ui);
    others.retain(|choice| choice.value != keep);
    Picker::new(title, others, move |&duplicate, ui| {
        ui.save(|session| app::player::join(session, keep, duplicate))?;
        Ok(Next::Close)
    })
}

/// Chooses a set to put the puzzle in, or to take it out of. The newest set comes first.
pub fn set_for(slot: PuzzleSlot, ui: &UiContext) -> Result<impl Overlay + use<>> {
    let state = ui.state();
    let puzzle = state[slot].uid;
    let mut choices = Vec::new();
    for (set_slot, set) in state.sets() {
        let (detail, edit) = if state.puzzles_in(set_slot).any(|member| member == slot) {
            ("take it out", SetField::Exclude(vec![puzzle]))
        } else {
            ("put it in", SetField::Include(vec![puzzle]))
        };
        choices.push(Choice::new(&set.name, detail, (set.id, [edit])));
    }
    choices.reverse();
    if choices.is_empty() {
        let club_key = ui.key(Action::Club);
        let add_key = ui.key(Action::AddSet);
        return Err(Error::not_found(
            "There are no sets yet.",
            format!("On the Club tab ({club_key}), press {add_key} to add one."),
        ));
    }
    let title = format!("Sets for {}", state[slot].name);
    Ok(Picker::new(title, choices, |(set, edits), ui| {
        ui.save(|session| app::set::edit(session, *set, edits))?;
        Ok(Next::Close)
    }))
}

/// Chooses the set to which the Puzzles tab is narrowed.
pub fn set_filter(ui: &UiContext) -> impl Overlay + use<> {
    let state = ui.state();
    let mut choices = Vec::new();
    for (slot, set) in state.sets() {
        let size = counted(state.puzzles_in(slot).count(), "puzzle");
        choices.push(Choice::new(&set.name, size, Some(set.id)));
    }
    choices.push(Choice::new("(any)", "", None));
    Picker::new("Filter by set", choices, |&set, ui| {
        ui.view.filters.set = set;
        Ok(Next::Close)
    })
}

/// Chooses the tag to which the Puzzles tab is narrowed.
pub fn tag_filter(ui: &UiContext) -> impl Overlay + use<> {
    let mut choices = Vec::new();
    for (tag, uses) in tags_by_use(ui.state()) {
        choices.push(Choice::new(tag, counted(uses, "puzzle"), Some(tag.clone())));
    }
    choices.push(Choice::new("(any)", "", None));
    Picker::new("Filter by tag", choices, |tag, ui| {
        ui.view.filters.tag = tag.clone();
        Ok(Next::Close)
    })
}

/// Each tag with its number of puzzles, commonest first. Spellings that differ only in letter case
/// count as one tag.
fn tags_by_use(state: &State) -> Vec<(&Tag, usize)> {
    // Folding is slow, so it is done once for each spelling and not for each puzzle.
    let mut uses_by_spelling: HashMap<&Tag, usize> = HashMap::default();
    for (_, puzzle) in state.puzzles() {
        for tag in &puzzle.tags {
            *uses_by_spelling.entry(tag).or_default() += 1;
        }
    }
    let mut by_folded_name = BTreeMap::new();
    for (tag, uses) in uses_by_spelling {
        let (spelling, total) = by_folded_name.entry(tag.folded()).or_insert((tag, 0));
        *spelling = tag.min(*spelling);
        *total += uses;
    }
    let mut tags: Vec<(&Tag, usize)> = by_folded_name.into_values().collect();
    tags.sort_by_key(|&(_, uses)| Reverse(uses));
    tags
}

/// Every player, by name.
fn players(ui: &UiContext) -> Vec<Choice<PlayerId>> {
    let mut players: Vec<_> = ui.state().players().collect();
    players.sort_by_cached_key(|(_, player)| player.name.folded());
    let mut choices = Vec::new();
    for (slot, player) in players {
        let level = match ui.viewer().level(slot) {
            Some(level) => format!("level {level}"),
            None => String::new(),
        };
        choices.push(Choice::new(&player.name, level, player.id));
    }
    choices
}

fn puzzles(state: &State) -> Vec<Choice<PuzzleUid>> {
    let puzzles = state.puzzles();
    puzzles
        .map(|(_, puzzle)| Choice::new(&puzzle.name, puzzle.id, puzzle.uid))
        .collect()
}
