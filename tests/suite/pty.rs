//! A program in a pseudo-terminal of 80×24, and the screen that its user would see.

use std::{
    io::{Read, Write},
    process::Command,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use vt100::{MouseProtocolMode, Parser, Screen};

/// Only a failing test waits this long.
const DEADLINE: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(10);

pub struct Pty {
    process: Process,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: Parser,
    /// All that was printed, and every screen that it made.
    shown: String,
    first_modes: String,
}

impl Pty {
    /// The program gets only the variables that the command sets.
    pub fn spawn(command: &Command) -> Self {
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.env_clear();
        builder.env("TERM", "xterm-256color");
        command
            .get_envs()
            .for_each(|(name, value)| builder.env(name, value.unwrap_or_default()));
        command
            .get_current_dir()
            .into_iter()
            .for_each(|folder| builder.cwd(folder));

        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let (master, first_modes) = (pair.master.as_ref(), line_modes(pair.master.as_ref()));
        let (mut reader, (sender, output)) = (master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = [0; 16 << 10];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        Self {
            process: Process(pair.slave.spawn_command(builder).unwrap()),
            keyboard: master.take_writer().unwrap(),
            master: pair.master,
            output,
            parser: Parser::default(),
            shown: String::new(),
            first_modes,
        }
    }

    /// Enter is `\r`. An Esc must come last, or it is read as Alt with the next key.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits until the text is on the screen.
    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.screen().contains(text))
    }

    /// Waits until one line of the screen has all the texts.
    #[track_caller]
    pub fn see_line(&mut self, texts: &[&str]) -> &mut Self {
        let has_all = |line: &str| texts.iter().all(|text| line.contains(text));
        self.until(&texts.join(" … "), |pty| {
            pty.screen().lines().any(has_all)
        })
    }

    #[track_caller]
    pub fn see_no(&mut self, text: &str) -> &mut Self {
        self.until(&format!("the end of {text}"), |pty| {
            !pty.screen().contains(text)
        })
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !holds(self) {
            assert!(
                started.elapsed() < DEADLINE,
                "waited in vain for {what}:\n{}",
                self.screen()
            );
            if !self.read() {
                thread::sleep(POLL);
            }
        }
        self
    }

    /// Waits for the end of the program and of its output.
    #[track_caller]
    pub fn end(&mut self) -> ExitStatus {
        self.until("the end of the output", |pty| !pty.read());
        self.process.end()
    }

    /// Closes the terminal, as closing its window would. portable-pty presses Enter on the way.
    #[track_caller]
    pub fn hang_up(self) -> ExitStatus {
        let Self {
            mut process,
            master,
            keyboard,
            output,
            ..
        } = self;
        drop(output);
        // The reader holds the terminal open until there is something to read, such as a new frame.
        master
            .resize(PtySize {
                cols: 100,
                ..PtySize::default()
            })
            .unwrap();
        drop((keyboard, master));
        process.end()
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let line = format!("kill -s {name} {}", self.process.0.process_id().unwrap());
        assert!(
            Command::new("sh")
                .args(["-c", &line])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    pub fn has_ever_shown(&self, text: &str) -> bool {
        self.shown.contains(text)
    }

    /// What is not as a shell left it.
    pub fn changed_modes(&self) -> Vec<&'static str> {
        let screen: &Screen = self.parser.screen();
        let modes = [
            ("raw", line_modes(self.master.as_ref()) != self.first_modes),
            ("alternate screen", screen.alternate_screen()),
            ("hidden cursor", screen.hide_cursor()),
            (
                "mouse",
                screen.mouse_protocol_mode() != MouseProtocolMode::None,
            ),
            ("paste", screen.bracketed_paste()),
        ];
        modes
            .into_iter()
            .filter_map(|(name, is_on)| is_on.then_some(name))
            .collect()
    }

    /// Says whether there may be more.
    fn read(&mut self) -> bool {
        match self.output.recv_timeout(POLL) {
            Ok(bytes) => {
                self.parser.process(&bytes);
                self.shown
                    .extend([String::from_utf8_lossy(&bytes).into_owned(), self.screen()]);
                true
            }
            Err(error) => error == mpsc::RecvTimeoutError::Timeout,
        }
    }
}

/// Waits for something that no screen shows.
#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < DEADLINE, "waited in vain for {what}");
        thread::sleep(POLL);
    }
}

fn line_modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    format!(
        "{:?}",
        (modes.input_flags, modes.output_flags, modes.local_flags)
    )
}

/// Does not outlive its test.
struct Process(Box<dyn Child + Send + Sync>);

impl Process {
    #[track_caller]
    fn end(&mut self) -> ExitStatus {
        wait_for("the end of the process", || self.0.try_wait().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
}
