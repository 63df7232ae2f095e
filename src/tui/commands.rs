//! Which actions are on offer, and what each does to the selection.

use super::{
    Mode,
    action::{Action, Group},
    app::Order,
    chrome::Hint,
    desk::Desk,
    forms,
    keymap::Key,
    overlays::{Confirm, FilterBar, KeyHelp, Next, game::Playing, import, pickers},
    tabs::{Selection, Tab},
    view::{Filters, TabId},
};
use crate::{
    domain::{
        Direction, Link, Op, Outcome, PlayerSlot, PuzzleField, PuzzleSlot, Refusal, Result, Right,
        Stopwatch,
    },
    tipover,
};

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
pub fn on_offer(tab: &dyn Tab, desk: &Desk) -> Vec<Action> {
    let selection = tab.selection(desk);
    let general = Action::in_group(Group::Moving).chain(Action::in_group(Group::General));
    let mut offered = Vec::new();
    for action in tab.actions(desk).into_iter().chain(ANYWHERE.iter().copied()).chain(general) {
        if !offered.contains(&action)
            && fits(action, &selection, desk)
            && admit(action, &selection, desk).is_ok()
        {
            offered.push(action);
        }
    }
    offered
}

pub fn hints(tab: &dyn Tab, desk: &Desk) -> Vec<Hint> {
    let offered = on_offer(tab, desk);
    let timing = desk.timer().map(|_| [Action::Solved, Action::Timer]).into_iter().flatten();
    let wanted = timing.chain(tab.actions(desk)).chain([
        Action::Undo,
        Action::SwitchPlayer,
        Action::Quit,
        Action::Help,
    ]);
    let has_its_key = |action: &Action| {
        desk.keymap
            .keys(*action)
            .first()
            .is_some_and(|&key| desk.keymap.resolve(key, offered.clone()) == Some(*action))
    };
    let mut hints = Vec::new();
    for hint in wanted.filter(has_its_key).map(|action| Hint::of(action, desk)) {
        hints.extend((!hints.contains(&hint)).then_some(hint));
    }
    hints
}

pub fn press(key: Key, tab: &mut dyn Tab, desk: &mut Desk) -> Result<Next> {
    if let Some(action) = desk.keymap.resolve(key, on_offer(tab, desk)) {
        return perform(action, tab, desk);
    }
    // Not on offer: say why, if there is a reason to give.
    let selection = tab.selection(desk);
    let all = tab.actions(desk).into_iter().chain(ANYWHERE.iter().copied());
    let withheld = desk.keymap.resolve(key, all.filter(|&action| fits(action, &selection, desk)));
    withheld.map_or(Ok(()), |action| admit(action, &selection, desk)).map(|()| Next::Stay)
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

/// Whether the selection has what the action works on.
fn fits(action: Action, selection: &Selection, desk: &Desk) -> bool {
    use Action::*;
    let puzzle = selection.puzzle.map(|slot| &desk.state()[slot]);
    match action {
        Solved | Abandoned | Timer => desk.state().puzzle_count() > 0,
        CancelTimer => desk.timer().is_some(),
        Play => puzzle.is_some_and(|puzzle| puzzle.board.is_some()),
        OpenLink => puzzle.is_some_and(|puzzle| puzzle.link.is_some()),
        EditPuzzle | DeletePuzzle | ToggleInSet | JoinPuzzles | ToggleReview => puzzle.is_some(),
        ShowPuzzle => puzzle.is_some() || selection.set.is_some() || selection.tag.is_some(),
        AcceptTier => selection.puzzle.is_some_and(|slot| desk.better_tier(slot).is_some()),
        EditPlayer | DeletePlayer | ShowStats => selection.player.is_some(),
        EditAttempt | DeleteAttempt => selection.attempt.is_some(),
        EditSet | DeleteSet | ExportGrid => selection.set.is_some(),
        Award | Password | SwitchPlayer => desk.state().player_count() > 0,
        _ => true,
    }
}

/// The kiosk asks for no second password, so there a form that could never be saved is not opened.
/// The ledger checks every change again.
fn admit(action: Action, selection: &Selection, desk: &Desk) -> Result<()> {
    use Action::{
        Award, DeleteAttempt, EditAttempt, ExportGrid, Import, OpenLink, Password, Suspend,
    };
    let state = desk.state();
    let right = match action {
        OpenLink | Import | ExportGrid | Suspend => {
            return desk.actor.require(state, Right::ReachOutside);
        }
        EditAttempt | DeleteAttempt => {
            selection.attempt.map(|slot| Right::ActFor(state[state[slot].player].id))
        }
        Password => None,
        _ => (action == Award || action.about().group == Group::Editing).then_some(Right::Manage),
    };
    right
        .filter(|_| desk.mode == Mode::Kiosk)
        .map_or(Ok(()), |right| desk.actor.require(state, right))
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
