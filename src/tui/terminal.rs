//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, IsTerminal, Write, stdout};

use crossterm::{
    cursor::Show,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
};

use super::frame::{Frame, Shown};

/// The terminal is restored when this is dropped.
pub struct Screen {
    frame: Frame,
    shown: Shown,
    mouse: bool,
}

impl Screen {
    /// Also false once the terminal has been closed.
    pub fn is_there() -> bool {
        io::stdin().is_terminal() && stdout().is_terminal()
    }

    pub fn open(mouse: bool) -> io::Result<Self> {
        // Before the report of color-eyre, which would be lost with the alternate screen. A panic on
        // another thread ends the program too, rather than leave a dashboard that waits for it.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            std::process::exit(101);
        }));
        let mut screen = Self {
            frame: Frame::default(),
            shown: Shown::default(),
            mouse,
        };
        screen.take_over().map(|()| screen)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.frame.clear(crossterm::terminal::size()?.into());
        draw(&mut self.frame);
        let text = self.shown.repaint(&self.frame).map_err(io::Error::other)?;
        stdout()
            .write_all(text.as_bytes())
            .and_then(|()| stdout().flush())
    }

    /// Returns when the shell lets the program go on.
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        self.shown = Shown::default();
        self.take_over()
    }

    fn take_over(&mut self) -> io::Result<()> {
        enable_raw_mode()?;
        execute!(stdout(), EnterAlternateScreen, EnableBracketedPaste)?;
        if self.mouse {
            execute!(stdout(), EnableMouseCapture)
        } else {
            Ok(())
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// Each step is tried whatever became of the one before.
fn restore() {
    let _ = execute!(stdout(), DisableMouseCapture);
    let _ = execute!(stdout(), DisableBracketedPaste);
    let _ = execute!(stdout(), LeaveAlternateScreen, Show);
    let _ = disable_raw_mode();
}

#[cfg(test)]
#[cfg(unix)]
#[path = "../../tests/suite/pty.rs"]
#[allow(dead_code, reason = "the tests of the binary use the rest")]
mod pty;

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use std::{env, process::Command, thread};

    use super::{Screen, pty::Pty};

    /// The test runs itself in a terminal, where this variable tells it to panic.
    const PANIC_ON: &str = "PANIC_ON_THREAD";

    #[test]
    fn a_panic_on_any_thread_is_reported_on_the_restored_terminal() {
        if let Ok(thread) = env::var(PANIC_ON) {
            color_eyre::install().unwrap();
            let mut screen = Screen::open(true).unwrap();
            screen
                .draw(|frame| frame.render_widget("drawn", frame.area()))
                .unwrap();
            let fail = || panic!("on purpose");
            return if thread == "own" {
                fail()
            } else {
                _ = thread::spawn(fail).join()
            };
        }
        for thread in ["own", "other"] {
            let mut command = Command::new(env::current_exe().unwrap());
            command.args(["--exact", thread::current().name().unwrap(), "--nocapture"]);
            let mut pty = Pty::spawn(command.env(PANIC_ON, thread));
            assert_eq!(pty.end().exit_code(), 101);
            assert!(pty.has_ever_shown("drawn") && pty.screen().contains("on purpose"));
            assert_eq!(pty.changed_modes(), [""; 0]);
        }
    }
}
