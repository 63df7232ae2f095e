//! What each action does to the selection.

use super::{
    Mode,
    action::{Action, Group},
    context::UiContext,
    forms,
    keymap::Key,
    offer::{action_for, admit, on_offer},
    order::Order,
    overlays::{Confirm, FilterBar, KeyHelp, Next, game::Playing, import},
    pickers,
    tabs::{Selection, Tab},
    view::{Filters, TabId},
};
use crate::{
    domain::{
        Direction, Error, Link, Op, Outcome, PlayerSlot, PuzzleField, PuzzleSlot, Result, Stopwatch,
    },
    tipover,
};

pub fn press(key: Key, tab: &mut dyn Tab, ui: &mut UiContext) -> Result<Next> {
    action_for(key, tab, ui)?.map_or(Ok(Next::Stay), |action| perform(action, tab, ui))
}

/// A pasted link leads to its puzzle, or to the form that adds it.
pub fn paste(text: &str, ui: &mut UiContext) -> Result<Next> {
    if !Link::is_meant(text) {
        return Ok(Next::Stay);
    }
    if let Some(slot) = ui.state().look_for_puzzle(text)? {
        ui.view.show(ui.state()[slot].uid);
        return Ok(Next::Stay);
    }
    admit(Action::AddPuzzle, &Selection::default(), ui)?;
    Ok(Next::open(forms::puzzle::add(text.trim(), ui)))
}

pub fn perform(action: Action, tab: &mut dyn Tab, ui: &mut UiContext) -> Result<Next> {
    use Action::*;
    let selection = tab.selection(ui);
    admit(action, &selection, ui)?;
    if matches!(action.about().group, Group::Moving | Group::Looking) {
        return Ok(look(action, tab, &selection, ui));
    }
    if matches!(
        action,
        Solved | Abandoned | Timer | Play | ToggleReview | Password
    ) && ui.me().is_none()
    {
        return Ok(pickers::who(Some(action), ui));
    }
    let (state, nothing) = (ui.state(), || {
        Error::new("Nothing is selected for that.", "Move to a row first.")
    });
    let puzzle = || selection.puzzle.ok_or_else(nothing);
    let player = || selection.player.or(ui.me()).ok_or_else(nothing);
    let (me, attempt) = (
        || ui.me().ok_or_else(nothing),
        || selection.attempt.ok_or_else(nothing),
    );
    let set = || selection.set.ok_or_else(nothing);
    Ok(match action {
        Solved | Abandoned | Timer => match puzzle_meant(action, &selection, ui) {
            None => Next::open(pickers::puzzle_for(action, ui)),
            Some(puzzle) if action == Timer => toggle_timer(me()?, puzzle, ui)?,
            Some(puzzle) => {
                let outcome = if action == Solved {
                    Outcome::Solved
                } else {
                    Outcome::Abandoned
                };
                // In the grid of the Club tab, a coach logs for the player whose cell it is.
                let pupil = selection
                    .player
                    .filter(|_| selection.set.is_some() && ui.session.actor.coach(state).is_some());
                Next::open(forms::attempt::log(
                    pupil.map_or_else(me, Ok)?,
                    puzzle,
                    outcome,
                    ui,
                ))
            }
        },
        CancelTimer => Next::open(Confirm::cancel_timer(state[me()?].id)),
        Play => Next::open(Playing::open(me()?, puzzle()?, ui)?),
        OpenLink => open_link(puzzle()?, ui)?,
        ToggleReview => {
            let (player, puzzle) = (&state[me()?], puzzle()?);
            let op = Op::Review {
                player: player.id,
                puzzle: state[puzzle].uid,
                wanted: player.dropped_from_review.contains(&puzzle),
            };
            ui.commit_op(op).map(|()| Next::Stay)?
        }
        Award => Next::open(forms::xp::award(player().ok(), ui)),
        Undo | Redo => {
            let direction = if action == Undo {
                Direction::Undo
            } else {
                Direction::Redo
            };
            ui.require_sign_in()?;
            let change = ui
                .session
                .store
                .step(&ui.session.actor, &ui.session.now, direction)?;
            ui.say(format!("{}: {change}", direction.past()));
            Next::Stay
        }
        AddPuzzle => Next::open(forms::puzzle::add("", ui)),
        AddPlayer => Next::open(forms::player::add()),
        AddSet => Next::open(forms::set::add()),
        EditPuzzle => Next::open(forms::puzzle::edit(puzzle()?, ui)),
        EditPlayer => Next::open(forms::player::edit(player()?, ui)),
        EditAttempt => Next::open(forms::attempt::edit(attempt()?, ui)),
        EditSet => Next::open(forms::set::edit(set()?, ui)),
        DeletePuzzle => Next::open(Confirm::delete_puzzle(puzzle()?, ui)),
        DeletePlayer => Next::open(Confirm::erase_player(player()?, ui)),
        DeleteAttempt => Next::open(Confirm::delete_attempt(attempt()?, ui)),
        DeleteSet => Next::open(Confirm::delete_set(set()?, ui)),
        ToggleInSet => Next::open(pickers::set_for(puzzle()?, ui)?),
        JoinPuzzles => Next::open(pickers::duplicate_of(puzzle()?, ui)),
        JoinPlayers => Next::open(pickers::duplicate_of_player(player()?, ui)),
        AcceptTier => {
            let to = PuzzleField::Tier(ui.better_tier(puzzle()?).ok_or_else(nothing)?);
            ui.commit_op(Op::EditPuzzle {
                puzzle: state[puzzle()?].uid,
                to,
            })
            .map(|()| Next::Stay)?
        }
        Import => Next::open(import::choose_file()),
        ExportGrid => Next::open(forms::set::export(set()?, ui)),
        Generate => Next::open(forms::puzzle::generate()),
        StarterPack => ui.commit(tipover::add_starter_pack).map(|_| Next::Stay)?,
        Multiplier => Next::open(forms::xp::multiplier(ui)),
        Settings => Next::open(forms::settings::edit(ui)),
        Password => Next::open(forms::player::password(me()?, ui)),
        SwitchPlayer if ui.mode == Mode::Kiosk => Next::SignOut,
        SwitchPlayer => pickers::who(None, ui),
        Palette => Next::open(pickers::palette(on_offer(tab, ui), ui)),
        Help => Next::open(KeyHelp::default()),
        Suspend => Next::Order(Order::Suspend),
        Quit => Next::Order(Order::Quit),
        _ => Next::Stay,
    })
}

/// The actions that change only the view.
fn look(action: Action, tab: &mut dyn Tab, selection: &Selection, ui: &mut UiContext) -> Next {
    use Action::*;
    let (state, view) = (ui.session.store.state(), &mut ui.view);
    match action {
        Filter => return Next::open(FilterBar::new(view)),
        ByTag => return Next::open(pickers::tag_filter(ui)),
        BySet => return Next::open(pickers::set_filter(ui)),
        ViewPlayer => return Next::open(pickers::stats_player(ui)),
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
        NextTab => view.tab = view.tab.next(),
        PreviousTab => view.tab = view.tab.previous(),
        _ => match TabId::opened_by(action) {
            Some(chosen) => view.tab = chosen,
            None => {
                tab.go(action);
                tab.remember(ui);
            }
        },
    }
    Next::Stay
}

/// A running timer comes before the selection. A paused one lets other puzzles be logged meanwhile.
fn puzzle_meant(action: Action, selection: &Selection, ui: &UiContext) -> Option<PuzzleSlot> {
    let timed = ui
        .timer()
        .and_then(|timer| ui.state().puzzle_slot(timer.puzzle));
    let timer_first =
        action == Action::Timer || ui.timer().is_some_and(|timer| timer.watch.is_running());
    if timer_first {
        timed.or(selection.puzzle)
    } else {
        selection.puzzle.or(timed)
    }
}

fn toggle_timer(me: PlayerSlot, puzzle: PuzzleSlot, ui: &mut UiContext) -> Result<Next> {
    let (player, puzzle) = (ui.state()[me].id, ui.state()[puzzle].uid);
    if ui.timer().is_some_and(|timer| timer.watch.is_running()) {
        ui.session.store.press_timer(
            &ui.session.actor,
            &ui.session.now,
            player,
            Stopwatch::pause,
        )?;
    } else {
        ui.session
            .store
            .start_timer(&ui.session.actor, &ui.session.now, player, puzzle)?;
    }
    Ok(Next::Stay)
}

fn open_link(puzzle: PuzzleSlot, ui: &mut UiContext) -> Result<Next> {
    if let Some(link) = ui.state()[puzzle].link.clone() {
        let cannot = |error| {
            Error::new(
                format!("No browser could be started: {error}."),
                format!("Open {link} by hand."),
            )
        };
        open::that_detached(link.as_str()).map_err(cannot)?;
        ui.say(format!("Opened {link}"));
    }
    Ok(Next::Stay)
}
