//! Drives the dashboard without a terminal.

use crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::{buffer::Buffer, layout::Size};

use super::{
    Launch, config::Config, dashboard::Dashboard, event_loop, frame::Frame, jobs::Jobs, keymap::Key,
};
use crate::{clock::Clock, domain::Result};

pub struct Harness {
    pub(super) dashboard: Dashboard,
    pub clock: Clock,
    frame: Frame,
}

impl Harness {
    /// Jobs are done on the spot, so that every run is the same.
    pub fn open(launch: &Launch, (width, height): (u16, u16)) -> Result<Self> {
        let dashboard = event_loop::start(launch, Config::default(), Jobs::default())?;
        let frame = Frame::blank(Size { width, height });
        let mut harness = Self {
            dashboard,
            clock: launch.clock.clone(),
            frame,
        };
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
            self.frame.clear(Size { width, height });
        }
        self.dashboard.handle(event, self.clock.now());
        self.tick();
    }

    pub fn tick(&mut self) {
        self.dashboard.tick(self.clock.now());
        self.frame.clear(self.frame.area().as_size());
        self.dashboard.draw(&mut self.frame);
    }

    pub fn buffer(&self) -> Buffer {
        self.frame.to_buffer(self.frame.area())
    }
}
