//! What each action does to the selection.

use super::{
    Mode,
    action::{Action, Group},
    app::Order,
    desk::Desk,
    forms,
    keymap::Key,
    offer::{action_for, admit, on_offer},
    overlays::{Confirm, FilterBar, KeyHelp, Next, game::Playing, import, pickers},
    tabs::{Selection, Tab},
    view::{Filters, TabId},
};
use crate::{
    domain::{
        Direction, Link, Op, Outcome, PlayerSlot, PuzzleField, PuzzleSlot, Refusal, Result,
        Stopwatch,
    },
    tipover,
};

pub fn press(key: Key, tab: &mut dyn Tab, desk: &mut Desk) -> Result<Next> {
    action_for(key, tab, desk)?.map_or(Ok(Next::Stay), |action| perform(action, tab, desk))
}

/// A pasted link leads to its puzzle, or to the form that adds it.
pub fn paste(text: &str, desk: &mut Desk) -> Result<Next> {
    if !Link::is_meant(text) {
        return Ok(Next::Stay);
    }
    if let Some(slot) = desk.state().look_for_puzzle(text)? {
        desk.view.show(desk.state()[slot].uid);
        return Ok(Next::Stay);
    }
    admit(Action::AddPuzzle, &Selection::default(), desk)?;
    Ok(Next::open(forms::puzzle::add(text.trim(), desk)))
}

pub fn perform(action: Action, tab: &mut dyn Tab, desk: &mut Desk) -> Result<Next> {
    use Action::*;
    let selection = tab.selection(desk);
    admit(action, &selection, desk)?;
    if matches!(action.about().group, Group::Moving | Group::Looking) {
        return Ok(look(action, tab, &selection, desk));
    }
    if matches!(action, Solved | Abandoned | Timer | Play | ToggleReview | Password)
        && desk.me().is_none()
    {
        return Ok(pickers::who(Some(action), desk));
    }
    let (state, nothing) =
        (desk.state(), || Refusal::new("Nothing is selected for that.", "Move to a row first."));
    let puzzle = || selection.puzzle.ok_or_else(nothing);
    let player = || selection.player.or(desk.me()).ok_or_else(nothing);
    let (me, attempt) =
        (|| desk.me().ok_or_else(nothing), || selection.attempt.ok_or_else(nothing));
    let set = || selection.set.ok_or_else(nothing);
    Ok(match action {
        Solved | Abandoned | Timer => match puzzle_meant(action, &selection, desk) {
            None => Next::open(pickers::puzzle_for(action, desk)),
            Some(puzzle) if action == Timer => toggle_timer(me()?, puzzle, desk)?,
            Some(puzzle) => {
                let outcome = if action == Solved { Outcome::Solved } else { Outcome::Abandoned };
                // In the grid of the Club tab, a coach logs for the player whose cell it is.
                let pupil = selection
                    .player
                    .filter(|_| selection.set.is_some() && desk.actor.coach(state).is_some());
                Next::open(forms::attempt::log(pupil.map_or_else(me, Ok)?, puzzle, outcome, desk))
            }
        },
        CancelTimer => Next::open(Confirm::cancel_timer(state[me()?].id)),
        Play => Next::open(Playing::open(me()?, puzzle()?, desk)?),
        OpenLink => open_link(puzzle()?, desk)?,
        ToggleReview => {
            let (player, puzzle) = (&state[me()?], puzzle()?);
            let op = Op::Review {
                player: player.id,
                puzzle: state[puzzle].uid,
                wanted: player.dropped_from_review.contains(&puzzle),
            };
            desk.commit_op(op).map(|()| Next::Stay)?
        }
        Award => Next::open(forms::xp::award(player().ok(), desk)),
        Undo | Redo => {
            let direction = if action == Undo { Direction::Undo } else { Direction::Redo };
            desk.require_sign_in()?;
            let change = desk.store.step(&desk.actor, &desk.now, direction)?;
            desk.say(format!("{}: {change}", direction.past()));
            Next::Stay
        }
        AddPuzzle => Next::open(forms::puzzle::add("", desk)),
        AddPlayer => Next::open(forms::player::add()),
        AddSet => Next::open(forms::set::add()),
        EditPuzzle => Next::open(forms::puzzle::edit(puzzle()?, desk)),
        EditPlayer => Next::open(forms::player::edit(player()?, desk)),
        EditAttempt => Next::open(forms::attempt::edit(attempt()?, desk)),
        EditSet => Next::open(forms::set::edit(set()?, desk)),
        DeletePuzzle => Next::open(Confirm::delete_puzzle(puzzle()?, desk)),
        DeletePlayer => Next::open(Confirm::erase_player(player()?, desk)),
        DeleteAttempt => Next::open(Confirm::delete_attempt(attempt()?, desk)),
        DeleteSet => Next::open(Confirm::delete_set(set()?, desk)),
        ToggleInSet => Next::open(pickers::set_for(puzzle()?, desk)?),
        JoinPuzzles => Next::open(pickers::duplicate_of(puzzle()?, desk)),
        JoinPlayers => Next::open(pickers::duplicate_of_player(player()?, desk)),
        AcceptTier => {
            let to = PuzzleField::Tier(desk.better_tier(puzzle()?).ok_or_else(nothing)?);
            desk.commit_op(Op::EditPuzzle { puzzle: state[puzzle()?].uid, to })
                .map(|()| Next::Stay)?
        }
        Import => Next::open(import::choose_file()),
        ExportGrid => Next::open(forms::set::export(set()?, desk)),
        Generate => Next::open(forms::puzzle::generate()),
        StarterPack => desk.commit(tipover::add_starter_pack).map(|_| Next::Stay)?,
        Multiplier => Next::open(forms::xp::multiplier(desk)),
        Settings => Next::open(forms::settings::edit(desk)),
        Password => Next::open(forms::player::password(me()?, desk)),
        SwitchPlayer if desk.mode == Mode::Kiosk => Next::SignOut,
        SwitchPlayer => pickers::who(None, desk),
        Palette => Next::open(pickers::palette(on_offer(tab, desk), desk)),
        Help => Next::open(KeyHelp::default()),
        Suspend => Next::Order(Order::Suspend),
        Quit => Next::Order(Order::Quit),
        _ => Next::Stay,
    })
}

/// The actions that change only the view.
fn look(action: Action, tab: &mut dyn Tab, selection: &Selection, desk: &mut Desk) -> Next {
    use Action::*;
    let (state, view) = (desk.store.state(), &mut desk.view);
    match action {
        Filter => return Next::open(FilterBar::new(view)),
        ByTag => return Next::open(pickers::tag_filter(desk)),
        BySet => return Next::open(pickers::set_filter(desk)),
        ViewPlayer => return Next::open(pickers::stats_player(desk)),
        ClearFilter if view.tab == TabId::Players => view.player_filter.clear(),
        ClearFilter => view.filters = Filters::default(),
        ByStatus => view.filters.status = view.filters.status.next(),
        Sort => {
            (view.order.by, view.order.reversed, view.puzzle) = (view.order.by.next(), false, None)
        }
        Reverse => (view.order.reversed, view.puzzle) = (!view.order.reversed, None),
        Period => view.period = view.period.next(),
        ShowStats => {
            (view.tab, view.stats_of) = (TabId::Stats, selection.player.map(|slot| state[slot].id))
        }
        ShowPuzzle => {
            (view.tab, view.puzzle) =
                (TabId::Puzzles, selection.puzzle.map(|slot| state[slot].uid));
            view.filters = Filters {
                set: selection.set.map(|slot| state[slot].id),
                tag: selection.tag.clone(),
                ..Filters::default()
            };
        }
        NextTab => view.tab = view.tab.turned(1),
        PreviousTab => view.tab = view.tab.turned(TabId::ALL.len() - 1),
        _ => match TabId::ALL.into_iter().find(|tab| tab.action() == action) {
            Some(chosen) => view.tab = chosen,
            None => {
                tab.go(action);
                tab.remember(desk);
            }
        },
    }
    Next::Stay
}

/// A running timer comes before the selection. A paused one lets other puzzles be logged meanwhile.
fn puzzle_meant(action: Action, selection: &Selection, desk: &Desk) -> Option<PuzzleSlot> {
    let timed = desk.timer().and_then(|timer| desk.state().puzzle_slot(timer.puzzle));
    let timer_first =
        action == Action::Timer || desk.timer().is_some_and(|timer| timer.watch.is_running());
    if timer_first { timed.or(selection.puzzle) } else { selection.puzzle.or(timed) }
}

fn toggle_timer(me: PlayerSlot, puzzle: PuzzleSlot, desk: &mut Desk) -> Result<Next> {
    let (player, puzzle) = (desk.state()[me].id, desk.state()[puzzle].uid);
    if desk.timer().is_some_and(|timer| timer.watch.is_running()) {
        desk.store.press_timer(&desk.actor, &desk.now, player, Stopwatch::pause)?;
    } else {
        desk.store.start_timer(&desk.actor, &desk.now, player, puzzle)?;
    }
    Ok(Next::Stay)
}

fn open_link(puzzle: PuzzleSlot, desk: &mut Desk) -> Result<Next> {
    if let Some(link) = desk.state()[puzzle].link.clone() {
        let cannot = |error| {
            Refusal::new(
                format!("No browser could be started: {error}."),
                format!("Open {link} by hand."),
            )
        };
        open::that_detached(link.as_str()).map_err(cannot)?;
        desk.say(format!("Opened {link}"));
    }
    Ok(Next::Stay)
}
