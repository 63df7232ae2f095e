//! The things that are chosen from a list.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::{
    action::{Action, Group},
    context::UiContext,
    forms,
    overlays::{Choice, Next, Overlay, Picker},
    view::TabId,
};
use crate::domain::{
    Error, Op, PlayerId, PlayerSlot, PuzzleSlot, PuzzleUid, Result, SetField, Tag, counted,
};

/// Each action under its name in the config file, so that either finds it.
pub fn palette(offered: Vec<Action>, ui: &UiContext) -> impl Overlay + use<> {
    let is_listed = |action: &Action| {
        let opens_a_tab = TabId::opened_by(*action).is_some();
        *action != Action::Palette && (action.about().group != Group::Moving || opens_a_tab)
    };
    let choice = |action: Action| {
        Choice::new(
            format!("{:16}{}", action.about().name, action.about().help),
            ui.keymap.all(action),
            action,
        )
    };
    Picker::new(
        "Commands",
        offered.into_iter().filter(is_listed).map(choice),
        |&action, _| Ok(Next::Perform(action)),
    )
}

/// Switches the active player, and then goes on with what needed one.
pub fn who(then: Option<Action>, ui: &UiContext) -> Next {
    if ui.state().player_count() == 0 {
        return Next::open(forms::player::welcome());
    }
    // The others come first, so that between two players it is one key and Enter.
    let mut choices = players(ui);
    choices.sort_by_key(|choice| Some(choice.value) == ui.my_id());
    Next::open(Picker::new(
        "Who is playing?",
        choices,
        move |&player, ui| {
            let state = ui.state();
            if state[state.require_player(player)?].password.is_some() {
                return Ok(Next::replace(forms::sign_in::as_player(player, then, ui)));
            }
            ui.become_player(Some(player), None);
            Ok(then.map_or(Next::Close, Next::Perform))
        },
    ))
}

pub fn stats_player(ui: &UiContext) -> impl Overlay + use<> {
    Picker::new("Whose statistics?", players(ui), |&player, ui| {
        ui.view.stats_of = Some(player);
        Ok(Next::Close)
    })
}

pub fn puzzle_for(action: Action, ui: &UiContext) -> impl Overlay + use<> {
    Picker::new(
        format!("{}: which puzzle?", action.about().help),
        puzzles(ui),
        move |&puzzle, ui| {
            ui.view.show(puzzle);
            Ok(Next::Perform(action))
        },
    )
}

pub fn duplicate_of(slot: PuzzleSlot, ui: &UiContext) -> impl Overlay + use<> {
    let (keep, title) = (
        ui.state()[slot].uid,
        format!("Which duplicate joins {}?", ui.state()[slot].name),
    );
    let others = puzzles(ui).filter(|choice| choice.value != keep);
    Picker::new(title, others, move |&duplicate, ui| {
        ui.commit_op(Op::JoinPuzzles { keep, duplicate })
            .map(|()| Next::Close)
    })
}

pub fn duplicate_of_player(slot: PlayerSlot, ui: &UiContext) -> impl Overlay + use<> {
    let (keep, title) = (
        ui.state()[slot].id,
        format!("Who else is {}?", ui.state()[slot].name),
    );
    let others = players(ui)
        .into_iter()
        .filter(|choice| choice.value != keep);
    Picker::new(title, others, move |&duplicate, ui| {
        ui.commit_op(Op::JoinPlayers { keep, duplicate })
            .map(|()| Next::Close)
    })
}

pub fn set_for(slot: PuzzleSlot, ui: &UiContext) -> Result<impl Overlay + use<>> {
    let (state, puzzle) = (ui.state(), ui.state()[slot].uid);
    let sets: Vec<_> = state.sets().collect();
    if sets.is_empty() {
        let [club, add] = [Action::Club, Action::AddSet].map(|action| ui.key(action));
        return Err(Error::new(
            "There are no sets yet.",
            format!("On the Club tab ({club}), press {add} to add one."),
        ));
    }
    let choices = sets.into_iter().rev().map(|(set_slot, set)| {
        match state.puzzles_in(set_slot).any(|member| member == slot) {
            true => Choice::new(
                &set.name,
                "take it out",
                Op::EditSet {
                    set: set.id,
                    to: SetField::Exclude(vec![puzzle]),
                },
            ),
            false => Choice::new(
                &set.name,
                "put it in",
                Op::EditSet {
                    set: set.id,
                    to: SetField::Include(vec![puzzle]),
                },
            ),
        }
    });
    Ok(Picker::new(
        format!("Sets for {}", state[slot].name),
        choices,
        |op, ui| ui.commit_op(op.clone()).map(|()| Next::Close),
    ))
}

pub fn set_filter(ui: &UiContext) -> impl Overlay + use<> {
    let state = ui.state();
    let sets = state.sets().map(|(slot, set)| {
        Choice::new(
            &set.name,
            counted(state.puzzles_in(slot).count(), "puzzle"),
            Some(set.id),
        )
    });
    Picker::new(
        "Filter by set",
        sets.chain([Choice::new("(any)", "", None)]),
        |&set, ui| {
            ui.view.filters.set = set;
            Ok(Next::Close)
        },
    )
}

pub fn tag_filter(ui: &UiContext) -> impl Overlay + use<> {
    let mut spellings = HashMap::<&Tag, usize>::default();
    ui.state()
        .puzzles()
        .flat_map(|(_, puzzle)| &puzzle.tags)
        .for_each(|tag| *spellings.entry(tag).or_default() += 1);
    let mut tags: Vec<_> = spellings.into_iter().collect();
    tags.sort_by_cached_key(|(tag, _)| (tag.folded(), *tag));
    tags.dedup_by(|(other, more), (tag, count)| {
        tag.means(other).then(|| *count += *more).is_some()
    });
    tags.sort_by_key(|(_, count)| Reverse(*count));
    let choices = tags
        .into_iter()
        .map(|(tag, count)| Choice::new(tag, counted(count, "puzzle"), Some(tag.clone())));
    Picker::new(
        "Filter by tag",
        choices.chain([Choice::new("(any)", "", None)]),
        |tag, ui| {
            ui.view.filters.tag = tag.clone();
            Ok(Next::Close)
        },
    )
}

fn players(ui: &UiContext) -> Vec<Choice<PlayerId>> {
    let mut players: Vec<_> = ui.state().players().collect();
    players.sort_by_cached_key(|(_, player)| player.name.folded());
    players
        .into_iter()
        .map(|(slot, player)| {
            Choice::new(
                &player.name,
                format!("level {}", ui.state().level(slot)),
                player.id,
            )
        })
        .collect()
}

fn puzzles(ui: &UiContext) -> impl Iterator<Item = Choice<PuzzleUid>> {
    ui.state()
        .puzzles()
        .map(|(_, puzzle)| Choice::new(&puzzle.name, puzzle.id, puzzle.uid))
}
