//! A dashboard in a pseudo-terminal, with the time at which each piece of its output came.

use std::{
    io::{Read, Write},
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use color_eyre::{Result, eyre::eyre};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

use crate::logs::{BINARY, Log, Logs};

const PATIENCE: Duration = Duration::from_secs(60);

pub struct Dashboard {
    pub started: Instant,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
    screen: vt100::Parser,
    _terminal: Box<dyn MasterPty + Send>,
}

impl Dashboard {
    /// On its first tab, whatever an earlier one left.
    pub fn open(logs: &Logs, log: &Log, player: &str, size: (u16, u16)) -> Result<Self> {
        let mut command = CommandBuilder::new(BINARY);
        command.env_clear();
        command.env("HOME", tempfile::tempdir_in(logs.path(""))?.keep());
        command.args(["--player", player, "--file"]);
        command.arg(&log.path);
        Self::spawn(command, size)
    }

    fn spawn(command: CommandBuilder, (cols, rows): (u16, u16)) -> Result<Self> {
        let pair = portable_pty::native_pty_system()
            .openpty(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .map_err(|error| eyre!(error))?;
        let mut reader = pair
            .master
            .try_clone_reader()
            .map_err(|error| eyre!(error))?;
        let keys = pair.master.take_writer().map_err(|error| eyre!(error))?;
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send((Instant::now(), buffer[..length].to_vec()));
            }
        });
        let (started, child) = (
            Instant::now(),
            pair.slave
                .spawn_command(command)
                .map_err(|error| eyre!(error))?,
        );
        Ok(Self {
            started,
            child,
            keys,
            output,
            screen: vt100::Parser::new(rows.try_into()?, cols.try_into()?, 0),
            _terminal: pair.master,
        })
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap_or_default()
    }

    /// When the text came on the screen.
    pub fn wait_for(&mut self, text: &str) -> Result<Instant> {
        let mut came = Instant::now();
        while !self.screen.screen().contents().contains(text) {
            came = self
                .receive(PATIENCE)
                .ok_or_else(|| eyre!("no {text:?} on\n{}", self.screen.screen().contents()))?
                .0;
        }
        Ok(came)
    }

    /// Reads on until nothing has come for so long.
    pub fn settle(&mut self, quiet: Duration) {
        while self.receive(quiet).is_some() {}
    }

    /// From the key to the last byte of the next frame, which ends by hiding or placing the cursor.
    pub fn press(&mut self, key: &str) -> Result<Duration> {
        self.settle(Duration::from_millis(3));
        let pressed = Instant::now();
        self.keys.write_all(key.as_bytes())?;
        let mut frame = Vec::new();
        loop {
            let (came, bytes) = self
                .output
                .recv_timeout(PATIENCE)
                .map_err(|_| eyre!("no frame after {key:?}"))?;
            frame.extend(bytes);
            if frame.windows(5).any(|bytes| bytes == b"\x1b[?25") {
                // Only now, or it would take a core from the rest of the frame.
                self.screen.process(&frame);
                return Ok(came - pressed);
            }
        }
    }

    /// One key for each character, untimed.
    pub fn enter(&mut self, keys: &str) -> Result<()> {
        keys.chars()
            .try_for_each(|key| self.press(&key.to_string()).map(drop))
    }

    fn receive(&mut self, patience: Duration) -> Option<(Instant, Vec<u8>)> {
        self.output
            .recv_timeout(patience)
            .ok()
            .inspect(|(_, bytes)| self.screen.process(bytes))
    }
}

impl Drop for Dashboard {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
