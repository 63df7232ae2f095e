//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, BufWriter, IsTerminal, Stdout, stdout};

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
    terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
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
        let mut screen = Self { terminal: new_terminal()?, mouse };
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
        // A new one knows nothing of the last frame, and so draws all of the next.
        self.terminal = new_terminal()?;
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
        if !Self::is_there() {
            // ratatui would print that it cannot show the cursor, and panic when that fails too.
            std::process::exit(1);
        }
    }
}

fn new_terminal() -> io::Result<Terminal<CrosstermBackend<BufWriter<Stdout>>>> {
    Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(64 << 10, stdout())))
}

/// Each step is tried whatever became of the one before.
fn restore() {
    let _ = execute!(stdout(), DisableMouseCapture);
    let _ = execute!(stdout(), DisableBracketedPaste);
    let _ = execute!(stdout(), LeaveAlternateScreen, Show);
    let _ = disable_raw_mode();
}
