//! Waits for input, finished jobs and signals, and draws when something has changed.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use crossterm::event::{Event, MouseEventKind};

use super::{
    Launch, Mode, Play,
    action::Action,
    config::Config,
    context::UiContext,
    dashboard::Dashboard,
    jobs::Jobs,
    order::Order,
    terminal::Screen,
    view::{TabId, View},
};
use crate::{
    clock::Clock,
    domain::{Error, PuzzleSlot, Result},
    store::{SavedView, Store},
};

/// How often to look at the file and the clock. Each look is a few `stat` calls.
const TICK: Duration = Duration::from_millis(250);

enum Wake {
    Input(Event),
    JobDone,
    Order(Order),
}

pub fn run(launch: Launch) -> Result<()> {
    let usual_config = Config::usual_path().filter(|_| launch.mode != Mode::Kiosk);
    let config = Config::read(launch.config.as_deref().or(usual_config.as_deref()))?;
    if !Screen::is_there() {
        return Err(Error::new(
            "The dashboard needs a terminal, and there is none here.",
            "Run it in one (over SSH, with ssh -t), or use a command: `solvelog --help` lists them.",
        ));
    }
    let (sender, wakes) = mpsc::channel();
    listen_for_signals(sender.clone(), launch.mode).map_err(lost_terminal)?;
    let mut screen = Screen::open(config.mouse).map_err(lost_terminal)?;
    screen
        .draw(|frame| frame.render_widget(" Reading the log…", frame.area()))
        .map_err(lost_terminal)?;
    let waker = sender.clone();
    let mut dashboard = start(
        &launch,
        config,
        Jobs::on_threads(move || _ = waker.send(Wake::JobDone)),
    )?;
    listen_for_input(sender);
    let mut remembered = None;
    let ended = serve(
        &mut dashboard,
        &mut screen,
        &wakes,
        &launch.clock,
        &mut remembered,
    );
    remember(&dashboard.ui, &mut remembered);
    dashboard.put_aside();
    // Freeing a million rows one by one would only delay the prompt.
    std::mem::forget(dashboard);
    ended.map_err(lost_terminal)
}

pub(super) fn start(launch: &Launch, config: Config, jobs: Jobs) -> Result<Dashboard> {
    let now = launch.clock.now();
    let mut ui = UiContext::new(
        Store::open(launch.location.clone(), &now)?,
        now,
        launch.mode,
        config,
        jobs,
    );
    let state = ui.state();
    match launch.mode {
        Mode::Kiosk if !state.has_coach() => {
            return Err(Error::new(
                "The kiosk needs a coach in the log.",
                "Add one with `solvelog player add NAME --coach`.",
            ));
        }
        Mode::Kiosk => {}
        Mode::Own | Mode::Demo => {
            let SavedView { player, view } = SavedView::read(&launch.location);
            let named = launch
                .player
                .as_ref()
                .filter(|_| state.player_count() > 0)
                .map(|name| state.find_player(name));
            ui.become_player(
                named.transpose()?.map(|slot| state[slot].id).or(player),
                None,
            );
            ui.view = view;
        }
    }
    if let Some(play) = &launch.play {
        select_board(play, &mut ui)?;
    }
    let mut dashboard = Dashboard::new(ui);
    if launch.play.is_some() {
        dashboard.perform(Action::Play);
    }
    Ok(dashboard)
}

fn select_board(play: &Play, ui: &mut UiContext) -> Result<()> {
    let named = if let Play::Puzzle(text) = play {
        Some(text)
    } else {
        None
    };
    let state = ui.state();
    let me = ui.me().or(state.only_player());
    let is_open = |&slot: &PuzzleSlot| {
        state[slot].board.is_some() && me.is_none_or(|me| !state.status(me, slot).is_solved())
    };
    let slot = named
        .map(|text| state.find_puzzle(text))
        .transpose()?
        .or_else(|| state.puzzles_by_id().into_iter().find(is_open));
    let puzzle = slot
        .map(|slot| &state[slot])
        .filter(|puzzle| puzzle.board.is_some())
        .ok_or_else(|| {
            let cause = if named.is_some() {
                "That puzzle has no TipOver board."
            } else {
                "The log has no unsolved TipOver board."
            };
            Error::new(
                cause,
                "Add boards with `solvelog tipover starter` or `solvelog puzzle add FILE`.",
            )
        })?;
    if state.player_count() == 0 {
        return Err(Error::new(
            "The log has no players yet.",
            "Add one with `solvelog player add NAME`.",
        ));
    }
    ui.view = View {
        tab: TabId::Puzzles,
        puzzle: Some(puzzle.uid),
        ..View::default()
    };
    Ok(())
}

fn serve(
    dashboard: &mut Dashboard,
    screen: &mut Screen,
    wakes: &Receiver<Wake>,
    clock: &Clock,
    remembered: &mut Option<SavedView<View>>,
) -> io::Result<()> {
    screen.draw(|frame| dashboard.draw(frame))?;
    dashboard.ui.session.store.prepare_for_changes(&clock.now());
    let mut is_stale = false;
    loop {
        // After the frame, so that no key waits for another process's changes or for the model.
        if dashboard.tick(clock.now()) || is_stale {
            screen.draw(|frame| dashboard.draw(frame))?;
        }
        if remembered
            .as_ref()
            .is_none_or(|last| last.player != dashboard.ui.my_id())
        {
            remember(&dashboard.ui, remembered);
        }
        let first = wakes.recv_timeout(TICK);
        let first = first.inspect_err(|_| remember(&dashboard.ui, remembered));
        is_stale = false;
        let mut has_input = false;
        for wake in first.into_iter().chain(wakes.try_iter()) {
            match wake {
                Wake::Input(event) => {
                    dashboard.handle(event, clock.now());
                    has_input = true;
                }
                Wake::JobDone => is_stale = true,
                Wake::Order(order) => dashboard.order = Some(order),
            }
            if dashboard.order.is_some() {
                break;
            }
        }
        match dashboard
            .order
            .take()
            .or((!Screen::is_there()).then_some(Order::Quit))
        {
            Some(Order::Quit) => break,
            Some(Order::Suspend) => {
                dashboard.put_aside();
                screen.suspend()?;
                is_stale = true;
            }
            None if has_input => screen.draw(|frame| dashboard.draw(frame))?,
            None => {}
        }
    }
    Ok(())
}

/// The view is kept at each pause, since a kill leaves no time at the end. Commands read the
/// player, who is kept at once.
fn remember(ui: &UiContext, last: &mut Option<SavedView<View>>) {
    let current = SavedView {
        player: ui.my_id(),
        view: ui.view.clone(),
    };
    if ui.mode == Mode::Own && last.as_ref() != Some(&current) {
        // With no state folder the dashboard only opens on its first tab.
        let _ = current.write(ui.session.store.location());
        *last = Some(current);
    }
}

/// crossterm's reader spins on a closed terminal, so it has a thread that nobody waits for.
fn listen_for_input(sender: Sender<Wake>) {
    thread::spawn(move || {
        while let Ok(event) = crossterm::event::read() {
            let is_noise = matches!(event, Event::Mouse(mouse) if matches!(mouse.kind, MouseEventKind::Moved | MouseEventKind::Drag(_)));
            if !is_noise && sender.send(Wake::Input(event)).is_err() {
                return;
            }
        }
        let _ = sender.send(Wake::Order(Order::Quit));
    });
}

#[cfg(unix)]
fn listen_for_signals(sender: Sender<Wake>, mode: Mode) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    thread::spawn(move || {
        let orders = signals.forever().map(|signal| {
            if signal == SIGTSTP {
                Order::Suspend
            } else {
                Order::Quit
            }
        });
        orders
            .filter(|&order| order == Order::Quit || mode != Mode::Kiosk)
            .try_for_each(|order| sender.send(Wake::Order(order)))
    });
    Ok(())
}

#[cfg(not(unix))]
fn listen_for_signals(_: Sender<Wake>, _: Mode) -> io::Result<()> {
    Ok(())
}

fn lost_terminal(error: io::Error) -> Error {
    Error::new(
        format!("The terminal failed: {error}."),
        "All that was confirmed is saved. Start solvelog again.",
    )
}
