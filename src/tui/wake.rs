//! What wakes the event loop, and the threads that listen for it.

use std::{io, sync::mpsc::Sender, thread};

use crossterm::event::{Event, MouseEventKind};

use super::{launch::Mode, order::Order, paste};

/// A reason for the event loop to wake.
pub enum Wake {
    /// A key, a paste, the mouse or a new size of the window.
    Input(Event),
    /// A job has ended.
    JobDone,
    /// A signal came, or the terminal was closed.
    Order(Order),
}

/// Sends each event of the terminal. crossterm's reader spins on a closed terminal, so it gets a
/// thread that nobody waits for.
pub fn listen_for_input(sender: Sender<Wake>) {
    thread::spawn(move || {
        while let Ok(events) = paste::read_events() {
            for event in events {
                if !is_mouse_motion(&event) && sender.send(Wake::Input(event)).is_err() {
                    return;
                }
            }
        }
        // If this fails, the loop has ended already.
        let _ = sender.send(Wake::Order(Order::Quit));
    });
}

/// Sends an order for each signal that ends or stops a program.
#[cfg(unix)]
pub fn listen_for_signals(sender: Sender<Wake>, mode: Mode) -> io::Result<()> {
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP},
        iterator::Signals,
    };

    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            let order = match signal {
                // Suspending would give a pupil the shell.
                SIGTSTP if mode == Mode::Kiosk => continue,
                SIGTSTP => Order::Suspend,
                _ => Order::Quit,
            };
            if sender.send(Wake::Order(order)).is_err() {
                return;
            }
        }
    });
    Ok(())
}

/// Other systems have no such signals.
#[cfg(not(unix))]
pub fn listen_for_signals(_: Sender<Wake>, _: Mode) -> io::Result<()> {
    Ok(())
}

fn is_mouse_motion(event: &Event) -> bool {
    let Event::Mouse(mouse) = event else {
        return false;
    };
    matches!(mouse.kind, MouseEventKind::Moved | MouseEventKind::Drag(_))
}
