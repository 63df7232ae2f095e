//! The things that are chosen from a list.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::{
    Next, Overlay,
    picker::{Choice, Picker},
};
use crate::{
    domain::{
        Op, PlayerId, PlayerSlot, PuzzleSlot, PuzzleUid, Refusal, Result, SetField, Tag, counted,
    },
    tui::{
        action::{Action, Group},
        desk::Desk,
        forms,
        view::TabId,
    },
};

/// Each action under its name in the config file, so that either finds it.
pub fn palette(offered: Vec<Action>, desk: &Desk) -> impl Overlay + use<> {
    let is_listed = |action: &Action| {
        let opens_a_tab = TabId::ALL.iter().any(|tab| tab.action() == *action);
        *action != Action::Palette && (action.about().group != Group::Moving || opens_a_tab)
    };
    let choice = |action: Action| {
        Choice::new(
            format!("{:16}{}", action.about().name, action.about().help),
            desk.keymap.all(action),
            action,
        )
    };
    Picker::new("Commands", offered.into_iter().filter(is_listed).map(choice), |&action, _| {
        Ok(Next::Perform(action))
    })
}

/// Switches the active player, and then goes on with what needed one.
pub fn who(then: Option<Action>, desk: &Desk) -> Next {
    if desk.state().player_count() == 0 {
        return Next::open(forms::player::welcome());
    }
    // The others come first, so that between two players it is one key and Enter.
    let mut choices = players(desk);
    choices.sort_by_key(|choice| Some(choice.value) == desk.my_id());
    Next::open(Picker::new("Who is playing?", choices, move |&player, desk| {
        let state = desk.state();
        if state[state.the_player(player)?].password.is_some() {
            return Ok(Next::replace(forms::sign_in::as_player(player, then, desk)));
        }
        desk.become_player(Some(player), None);
        Ok(then.map_or(Next::Close, Next::Perform))
    }))
}

pub fn stats_player(desk: &Desk) -> impl Overlay + use<> {
    Picker::new("Whose statistics?", players(desk), |&player, desk| {
        desk.view.stats_of = Some(player);
        Ok(Next::Close)
    })
}

pub fn puzzle_for(action: Action, desk: &Desk) -> impl Overlay + use<> {
    Picker::new(
        format!("{}: which puzzle?", action.about().help),
        puzzles(desk),
        move |&puzzle, desk| {
            desk.view.show(puzzle);
            Ok(Next::Perform(action))
        },
    )
}

pub fn duplicate_of(slot: PuzzleSlot, desk: &Desk) -> impl Overlay + use<> {
    let (keep, title) =
        (desk.state()[slot].uid, format!("Which duplicate joins {}?", desk.state()[slot].name));
    let others = puzzles(desk).filter(|choice| choice.value != keep);
    Picker::new(title, others, move |&duplicate, desk| {
        desk.commit_op(Op::JoinPuzzles { keep, duplicate }).map(|()| Next::Close)
    })
}

pub fn duplicate_of_player(slot: PlayerSlot, desk: &Desk) -> impl Overlay + use<> {
    let (keep, title) =
        (desk.state()[slot].id, format!("Who else is {}?", desk.state()[slot].name));
    let others = players(desk).into_iter().filter(|choice| choice.value != keep);
    Picker::new(title, others, move |&duplicate, desk| {
        desk.commit_op(Op::JoinPlayers { keep, duplicate }).map(|()| Next::Close)
    })
}

pub fn set_for(slot: PuzzleSlot, desk: &Desk) -> Result<impl Overlay + use<>> {
    let (state, puzzle) = (desk.state(), desk.state()[slot].uid);
    let sets: Vec<_> = state.sets().collect();
    if sets.is_empty() {
        let [club, add] = [Action::Club, Action::AddSet].map(|action| desk.key(action));
        return Err(Refusal::new(
            "There are no sets yet.",
            format!("On the Club tab ({club}), press {add} to add one."),
        ));
    }
    let choices = sets.into_iter().rev().map(|(set_slot, set)| {
        match state.puzzles_in(set_slot).any(|member| member == slot) {
            true => Choice::new(
                &set.name,
                "take it out",
                Op::EditSet { set: set.id, to: SetField::Exclude(vec![puzzle]) },
            ),
            false => Choice::new(
                &set.name,
                "put it in",
                Op::EditSet { set: set.id, to: SetField::Include(vec![puzzle]) },
            ),
        }
    });
    Ok(Picker::new(format!("Sets for {}", state[slot].name), choices, |op, desk| {
        desk.commit_op(op.clone()).map(|()| Next::Close)
    }))
}

pub fn set_filter(desk: &Desk) -> impl Overlay + use<> {
    let state = desk.state();
    let sets = state.sets().map(|(slot, set)| {
        Choice::new(&set.name, counted(state.puzzles_in(slot).count(), "puzzle"), Some(set.id))
    });
    Picker::new("Filter by set", sets.chain([Choice::new("(any)", "", None)]), |&set, desk| {
        desk.view.filters.set = set;
        Ok(Next::Close)
    })
}

pub fn tag_filter(desk: &Desk) -> impl Overlay + use<> {
    let mut spellings = HashMap::<&Tag, usize>::default();
    desk.state()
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
    Picker::new("Filter by tag", choices.chain([Choice::new("(any)", "", None)]), |tag, desk| {
        desk.view.filters.tag = tag.clone();
        Ok(Next::Close)
    })
}

fn players(desk: &Desk) -> Vec<Choice<PlayerId>> {
    let mut players: Vec<_> = desk.state().players().collect();
    players.sort_by_cached_key(|(_, player)| player.name.folded());
    players
        .into_iter()
        .map(|(slot, player)| {
            Choice::new(&player.name, format!("level {}", desk.state().level(slot)), player.id)
        })
        .collect()
}

fn puzzles(desk: &Desk) -> impl Iterator<Item = Choice<PuzzleUid>> {
    desk.state().puzzles().map(|(_, puzzle)| Choice::new(&puzzle.name, puzzle.id, puzzle.uid))
}
