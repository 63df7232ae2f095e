//! Takes over the terminal, and gives it back however the program ends.

use std::{
    env,
    io::{self, BufWriter, IsTerminal, Stdout, stdout},
    mem::ManuallyDrop,
    num::NonZeroU16,
    panic, process,
};

use crossterm::{
    cursor::{MoveTo, Show},
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    style::Print,
    terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
};
use ratatui::{
    Frame, Terminal,
    backend::CrosstermBackend,
    buffer::{Buffer, CellDiffOption, CellWidth},
};

use super::{job_control, paste};

/// What a terminal is told that reports no size, as a serial line or a container's may.
const NO_SIZE: &str = "This terminal reports no size, and solvelog needs 80×24.\r\n\
    Resize it, or quit with Ctrl-C and run `stty rows 24 cols 80`.";

/// Enough for most frames to reach the terminal in one write, so that none is seen half drawn.
const OUTPUT_BUFFER_BYTES: usize = 64 * 1024;

/// The exit code that Rust gives a program whose main thread panics.
const PANIC_EXIT_CODE: i32 = 101;

/// The terminal, in raw mode and on its alternate screen. It is restored when this is dropped.
pub struct Screen {
    /// Never dropped: if the window has been closed, ratatui's `Drop` fails to show the cursor and
    /// then panics in reporting that to the same window. [`restore`] shows the cursor.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    /// Whether the dashboard gets the mouse's clicks and wheel.
    captures_mouse: bool,
}

impl Screen {
    /// Whether input and output are a terminal. This turns false once its window is closed.
    pub fn is_there() -> bool {
        io::stdin().is_terminal() && stdout().is_terminal()
    }

    /// Whether the terminal says that it can only print lines, as an editor's shell does.
    pub fn is_dumb() -> bool {
        env::var_os("TERM").is_some_and(|name| name == "dumb")
    }

    /// Takes over the terminal. From here on, a panic on any thread restores it and ends the program.
    pub fn open(captures_mouse: bool) -> io::Result<Self> {
        install_panic_hook();
        let output = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, stdout());
        let terminal = Terminal::new(CrosstermBackend::new(output))?;
        let mut screen = Self {
            terminal: ManuallyDrop::new(terminal),
            captures_mouse,
        };
        screen.take_over()?;
        Ok(screen)
    }

    /// Shows the frame that `draw` fills.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        let shown = self.terminal.draw(|frame| {
            draw(frame);
            pin_emoji_widths(frame.buffer_mut());
        })?;
        // This is no reason to end, since the size may follow a moment after the start.
        if shown.area.is_empty() {
            execute!(stdout(), MoveTo(0, 0), Print(NO_SIZE))?;
        }
        Ok(())
    }

    /// Gives the terminal back to the shell, and takes it over again when the program is resumed.
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        job_control::stop()?;
        self.take_over()
    }

    /// Switches the terminal to the dashboard's modes, and clears it.
    fn take_over(&mut self) -> io::Result<()> {
        enable_raw_mode()?;
        execute!(stdout(), EnterAlternateScreen)?;
        if paste::IS_REPORTED {
            execute!(stdout(), EnableBracketedPaste)?;
        }
        if self.captures_mouse {
            execute!(stdout(), EnableMouseCapture)?;
        }
        // `resize` clears the screen and forgets the last frame. So does `clear`, but that also asks
        // the terminal where its cursor is, and the thread that reads input would hold up the answer.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// Stops ratatui from writing to the second cell of an emoji such as `❤️`. It would do so without
/// moving the cursor back, which shifts the rest of the row on a terminal that draws the emoji wide.
fn pin_emoji_widths(buffer: &mut Buffer) {
    /// Asks for the character before it to be drawn as an emoji.
    const EMOJI_SELECTOR: char = '\u{fe0f}';
    for cell in &mut buffer.content {
        if cell.symbol().contains(EMOJI_SELECTOR)
            && let Some(width) = NonZeroU16::new(cell.symbol().cell_width())
        {
            cell.set_diff_option(CellDiffOption::ForcedWidth(width));
        }
    }
}

/// Makes a panic restore the terminal first, or its report would be lost with the alternate screen.
///
/// A panic on another thread ends the program too, or the dashboard would wait for that thread.
fn install_panic_hook() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        restore();
        report(info);
        process::exit(PANIC_EXIT_CODE);
    }));
}

/// Undoes [`Screen::take_over`]. Each step is tried even if the one before it failed.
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

    use ratatui::backend::Backend;

    use super::{pty::Pty, *};

    /// The test runs itself in a terminal, where this variable tells it to panic.
    const PANIC_ON: &str = "PANIC_ON_THREAD";

    #[test]
    fn an_emoji_moves_nothing_after_it() {
        let blank = Buffer::with_lines(["    "]);
        let first = Buffer::with_lines(["abcd"]);
        let mut second = Buffer::with_lines(["❤\u{fe0f}xy"]);
        pin_emoji_widths(&mut second);

        let mut bytes = Vec::new();
        let mut backend = CrosstermBackend::new(&mut bytes);
        backend.draw(blank.diff_iter(&first)).unwrap();
        backend.draw(first.diff_iter(&second)).unwrap();

        let mut terminal = vt100::Parser::default();
        terminal.process(&bytes);
        assert_eq!(terminal.screen().contents(), "❤\u{fe0f}xy");
    }

    fn draw_and_panic(thread_name: &str) {
        color_eyre::install().unwrap();
        let mut screen = Screen::open(true).unwrap();
        screen
            .draw(|frame| frame.render_widget("drawn", frame.area()))
            .unwrap();
        if thread_name == "own" {
            panic!("on purpose");
        }
        let _ = thread::spawn(|| panic!("on purpose")).join();
    }

    #[test]
    fn a_panic_on_any_thread_is_reported_on_the_restored_terminal() {
        if let Ok(thread_name) = env::var(PANIC_ON) {
            draw_and_panic(&thread_name);
            return;
        }
        for thread_name in ["own", "other"] {
            let mut command = Command::new(env::current_exe().unwrap());
            command.args(["--exact", thread::current().name().unwrap(), "--nocapture"]);
            let mut pty = Pty::spawn(command.env(PANIC_ON, thread_name));
            assert_eq!(pty.end().exit_code(), 101);
            assert!(pty.has_ever_shown("drawn"));
            assert!(pty.screen().contains("on purpose"));
            assert_eq!(pty.changed_modes(), [""; 0]);
        }
    }
}
