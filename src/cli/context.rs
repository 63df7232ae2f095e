//! What every command starts from: the global options and the time.

use serde::Serialize;

use super::{ask::print_notices, environment, globals::Globals, output::Reply};
use crate::{
    app::{
        Session,
        open::{self, Invocation},
    },
    domain::{Now, Result},
};

/// The global options and the time of a command.
pub struct Context {
    /// The options that hold for every command.
    pub globals: Globals,
    /// The time at which the command runs.
    pub now: Now,
}

impl Context {
    /// The context of a command that runs at `now`.
    pub fn new(globals: Globals, now: Now) -> Self {
        Self { globals, now }
    }

    /// What `app` needs to know in order to open the log.
    pub fn invocation(&self) -> Result<Invocation> {
        Ok(Invocation {
            location: self.globals.location()?,
            now: self.now.clone(),
            player: self.globals.player()?,
            // An unreadable password is reported only if a password turns out to be needed.
            password: environment::password().unwrap_or(None),
            agrees_to_all: self.globals.yes,
        })
    }

    /// Opens the log. The session is never freed: the process is about to end, and freeing a large
    /// log row by row would only delay that.
    pub fn open(&self) -> Result<&'static mut Session> {
        let mut session = open::for_command(self.invocation()?)?;
        print_notices(&mut session);
        Ok(Box::leak(Box::new(session)))
    }

    /// Whether `--json` was given.
    pub fn wants_json(&self) -> bool {
        self.globals.json
    }

    /// The reply in the form that was asked for. Use it where both forms are cheap to build.
    pub fn reply(&self, json: &impl Serialize, text: &str) -> Reply {
        if self.wants_json() {
            Reply::json(json)
        } else {
            Reply::text(text)
        }
    }
}
