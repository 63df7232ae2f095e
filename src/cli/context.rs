//! What every command starts from: the global options and the time.

use std::io::{self, IsTerminal};

use serde::Serialize;

use super::{
    ask::{ask, print_notices},
    environment,
    globals::Globals,
    output::{Reply, warn},
    prompt,
};
use crate::{
    app::{
        Session,
        open::{self, Invocation},
        stray,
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

    /// Opens the log, and offers to merge each copy that holds changes which it lacks.
    pub fn open(&self) -> Result<&'static mut Session> {
        let session = self.open_without_offers()?;
        // A command whose output is captured, as in a shell's prompt, must not wait for an answer.
        let can_ask = prompt::input_is_terminal() && io::stdout().is_terminal();
        let mut has_asked = false;
        while let Some(copy) = stray::next(session) {
            if !can_ask {
                warn(&stray::notice(&copy));
                continue;
            }
            has_asked = true;
            if let Err(error) = ask(session, |session| stray::offer(session, &copy)) {
                // The command itself still runs.
                warn(error.cause());
                warn(&stray::notice(&copy));
            }
        }
        if has_asked {
            // Who acts depends on the log, and a password that was given for a merge must lapse.
            return self.open_without_offers();
        }
        Ok(session)
    }

    /// Opens the log. The session is never freed: the process is about to end, and freeing a large
    /// log row by row would only delay that.
    pub fn open_without_offers(&self) -> Result<&'static mut Session> {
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
