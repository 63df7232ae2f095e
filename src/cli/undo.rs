//! `undo` and `redo`.

use serde_json::json;

use super::{Context, arguments::parsed, context::offer_password, output::Reply};
use crate::domain::{Direction, Result, Right};

pub fn step(context: &Context, direction: Direction) -> Result<Reply> {
    let mut session = context.open()?;
    if let Err(unknown) = session.player_if_any() {
        let undone = parsed(&context.named_player)?
            .and_then(|name| session.store.ledger().undone_player(&name));
        session.actor.player = Some(undone.ok_or(unknown)?);
    }
    // Whose stack it is depends on the password, so that comes first here.
    offer_password(&mut session.actor, session.store.state(), Right::Manage);
    if let Some(player) = session.actor.player {
        session.obtain(Right::ActFor(player))?;
    }
    if !session.actor.chosen && !session.store.ledger().can_step(&session.actor, direction) {
        session.obtain(Right::Manage)?;
    }
    let description = session.act(|store, actor, now| store.step(actor, now, direction))?;
    Ok(context.reply(
        || json!({ "change": description }),
        || format!("{}: {description}.", direction.past()),
    ))
}
