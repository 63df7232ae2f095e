//! Takes over the terminal, and gives it back however the program ends.

use std::{
    io::{self, BufWriter, IsTerminal, Stdout, stdout},
    mem::ManuallyDrop,
};

use crossterm::{
    cursor::Show,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    terminal::{
        Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
        enable_raw_mode,
    },
};
use ratatui::{Frame, Terminal, backend::CrosstermBackend};

/// The terminal is restored when this is dropped.
pub struct Screen {
    /// Dropped on a closed terminal, it would print that it cannot show the cursor, and panic when
    /// that fails too.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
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
        let backend = CrosstermBackend::new(BufWriter::with_capacity(64 << 10, stdout()));
        let mut screen = Self { terminal: ManuallyDrop::new(Terminal::new(backend)?), mouse };
        screen.take_over().map(|()| screen)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(draw).map(drop)
    }

    /// Returns when the shell lets the program go on.
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        // Forgets the last frame, so that all of the next is drawn.
        self.terminal.swap_buffers();
        self.take_over()
    }

    fn take_over(&mut self) -> io::Result<()> {
        enable_raw_mode()?;
        execute!(stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
        // Old Windows consoles have no bracketed paste; there a paste arrives as keys.
        let _ = execute!(stdout(), EnableBracketedPaste);
        if self.mouse { execute!(stdout(), EnableMouseCapture) } else { Ok(()) }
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
            screen.draw(|frame| frame.render_widget("drawn", frame.area())).unwrap();
            let fail = || panic!("on purpose");
            return if thread == "own" { fail() } else { _ = thread::spawn(fail).join() };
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
