//! What every command starts from: the log, who is acting, and the passwords that they can give.

use std::mem::ManuallyDrop;

use serde::{Serialize, de::IgnoredAny};

use super::{
    Arguments,
    output::{Reply, warn},
    prompt,
};
use crate::{
    domain::{Actor, Day, Draft, Error, Front, Now, Op, PlayerSlot, Proof, Result, Right, State},
    store::{Location, SavedView, Store},
};

pub struct Context {
    pub now: Now,
    /// From `--player` or `SOLVELOG_PLAYER`.
    pub named_player: Option<String>,
    json: bool,
    /// An error only for those commands that need a log.
    location: Result<Location>,
}

impl Context {
    pub fn new(arguments: &Arguments, now: Now) -> Self {
        Self {
            now,
            named_player: arguments.player(),
            json: arguments.json,
            location: arguments.location(),
        }
    }

    pub fn location(&self) -> Result<Location> {
        self.location.clone()
    }

    pub fn open(&self) -> Result<Session<'_>> {
        let mut store = Store::open(self.location()?, &self.now)?;
        store.take_notices().iter().for_each(warn);
        let mut actor = self.actor(store.state());
        if store.state().settings.hide_tiers {
            offer_password(&mut actor, store.state(), Right::Manage);
        }
        Ok(Session {
            context: self,
            store: ManuallyDrop::new(store),
            actor,
        })
    }

    pub fn actor(&self, state: &State) -> Actor {
        let last_active = || {
            state.player_slot(SavedView::<IgnoredAny>::read(self.location.as_ref().ok()?).player?)
        };
        let player = match &self.named_player {
            Some(name) => name.parse().ok().and_then(|name| state.player_named(&name)),
            None => state.only_player().or_else(last_active),
        };
        let player = player.map(|slot| state[slot].id);
        Actor {
            player,
            chosen: self.named_player.is_some(),
            ..Actor::at(Front::CommandLine)
        }
    }

    /// The actor, with a coach's password if the log has a coach.
    pub fn manager(&self, state: &State) -> Result<Actor> {
        let mut actor = self.actor(state);
        obtain(&mut actor, state, Right::Manage).map(|()| actor)
    }

    /// Builds only the form that was asked for.
    pub fn reply<T: Serialize>(
        &self,
        json: impl FnOnce() -> T,
        text: impl FnOnce() -> String,
    ) -> Reply {
        if self.json {
            Reply::json(&json())
        } else {
            Reply::text(&text())
        }
    }

    pub fn wants_json(&self) -> bool {
        self.json
    }
}

/// An open log.
pub struct Session<'a> {
    pub context: &'a Context,
    /// The process is about to end, and freeing a large log row by row would only delay that.
    pub store: ManuallyDrop<Store>,
    pub actor: Actor,
}

impl Session<'_> {
    pub fn state(&self) -> &State {
        self.store.state()
    }

    pub fn today(&self) -> Day {
        self.context.now.today(self.state().settings.day_end)
    }

    /// The acting player, where one is needed.
    pub fn player(&self) -> Result<PlayerSlot> {
        let state = self.state();
        match (self.actor.slot(state), &self.context.named_player) {
            (Some(slot), _) => Ok(slot),
            (None, Some(name)) => state.find_player(name),
            (None, None) => Err(whose_record(state)),
        }
    }

    /// The acting player, where a command can do without one. A name that is unknown is still refused.
    pub fn player_if_any(&self) -> Result<Option<PlayerSlot>> {
        self.player().map(Some).or_else(|refusal| {
            self.context
                .named_player
                .as_ref()
                .map_or(Ok(None), |_| Err(refusal))
        })
    }

    /// A mistyped `--player` is refused, or the change would go on nobody's undo stack.
    pub fn commit<T>(&mut self, build: impl FnMut(&mut Draft) -> Result<T>) -> Result<T> {
        if self.state().player_count() > 0 {
            self.player_if_any()?;
        }
        self.commit_as_anyone(build)
    }

    /// For a change that may add the acting player.
    pub fn commit_as_anyone<T>(
        &mut self,
        mut build: impl FnMut(&mut Draft) -> Result<T>,
    ) -> Result<T> {
        self.act(|store, actor, now| store.commit(actor, now, &mut build))
    }

    pub fn commit_op(&mut self, op: &Op) -> Result<()> {
        self.commit(|draft| {
            draft.push(op.clone());
            Ok(())
        })
    }

    /// Does something to the store, asking for each password that turns out to be needed.
    pub fn act<T>(
        &mut self,
        mut action: impl FnMut(&mut Store, &Actor, &Now) -> Result<T>,
    ) -> Result<T> {
        if let Some(player) = self.actor.player.filter(|_| self.actor.chosen) {
            // Not needed for every change, but it makes the change theirs to undo.
            offer_password(&mut self.actor, self.store.state(), Right::ActFor(player));
        }
        loop {
            let result = action(&mut self.store, &self.actor, &self.context.now);
            self.store.take_notices().iter().for_each(warn);
            match result.as_ref().err().and_then(Error::missing_right) {
                Some(right) if !self.actor.has(self.state(), right) => self.obtain(right)?,
                _ => return result,
            }
        }
    }

    pub fn obtain(&mut self, right: Right) -> Result<()> {
        obtain(&mut self.actor, self.store.state(), right)
    }
}

/// Gets the password that the right needs, unless the actor has the right already.
fn obtain(actor: &mut Actor, state: &State, right: Right) -> Result<()> {
    let Err(refusal) = actor.require(state, right) else {
        return Ok(());
    };
    let whose = match right {
        Right::ActFor(player) => state[state.require_player(player)?].name.to_string(),
        _ if refusal.missing_right().is_some() => "a coach".into(),
        _ => return Err(refusal),
    };
    let password = prompt::password(&whose, refusal.cause())?;
    let proof = Proof::of_right(state, right, &password);
    let wrong = || {
        Error::new(
            format!("Wrong password for {whose}. {}", refusal.cause()),
            "Nothing was changed. Check it and try again.",
        )
    };
    actor.proofs.push(proof.ok_or_else(wrong)?);
    Ok(())
}

/// Tries `SOLVELOG_PASSWORD` for a right that is not strictly needed, without asking or complaining.
pub fn offer_password(actor: &mut Actor, state: &State, right: Right) {
    if !actor.has(state, right)
        && let Some(Ok(password)) = prompt::password_in_environment()
    {
        actor
            .proofs
            .extend(Proof::of_right(state, right, &password));
    }
}

fn whose_record(state: &State) -> Error {
    const LISTED: usize = 12;
    if state.player_count() == 0 {
        return Error::new(
            "The log has no players yet.",
            "Add one with `solvelog player add NAME`.",
        );
    }
    let mut names: Vec<_> = state
        .players()
        .take(LISTED)
        .map(|(_, player)| player.name.to_string())
        .collect();
    names.extend(
        (state.player_count() > LISTED)
            .then(|| format!("and {} more", state.player_count() - LISTED)),
    );
    Error::new(
        format!("The log has several players: {}.", names.join(", ")),
        "Say whose record it is with --player NAME or SOLVELOG_PLAYER.",
    )
}
