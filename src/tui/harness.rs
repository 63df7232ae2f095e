//! Drives the dashboard without a terminal.

use crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::{Terminal, backend::TestBackend, buffer::Buffer};

use super::{Launch, app::App, config::Config, event_loop, jobs::Jobs, keymap::Key};
use crate::{clock::Clock, domain::Result};

pub struct Harness {
    pub(super) app: App,
    pub clock: Clock,
    terminal: Terminal<TestBackend>,
}

impl Harness {
    /// Jobs are done on the spot, so that every run is the same.
    pub fn open(launch: &Launch, (width, height): (u16, u16)) -> Result<Self> {
        let app = event_loop::start(launch, Config::default(), Jobs::default())?;
        let Ok(terminal) = Terminal::new(TestBackend::new(width, height));
        let mut harness = Self { app, clock: launch.clock.clone(), terminal };
        harness.tick();
        Ok(harness)
    }

    /// Types the text, with a key's name in angle brackets: `a25m<enter>`.
    pub fn keys(&mut self, mut text: &str) -> &mut Self {
        while let Some(first) = text.chars().next() {
            let named = text.strip_prefix('<').and_then(|rest| rest.split_once('>'));
            let named = named
                .and_then(|(name, rest)| Some((KeyEvent::from(name.parse::<Key>().ok()?), rest)));
            let (key, rest) =
                named.unwrap_or((KeyCode::Char(first).into(), &text[first.len_utf8()..]));
            self.send(Event::Key(key));
            text = rest;
        }
        self
    }

    pub fn send(&mut self, event: Event) {
        if let Event::Resize(width, height) = event {
            self.terminal.backend_mut().resize(width, height);
        }
        self.app.handle(event, self.clock.now());
        self.tick();
    }

    pub fn tick(&mut self) {
        self.app.tick(self.clock.now());
        let Ok(_) = self.terminal.draw(|frame| self.app.draw(frame));
    }

    pub fn buffer(&self) -> &Buffer {
        self.terminal.backend().buffer()
    }
}
