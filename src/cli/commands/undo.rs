//! `undo` and `redo`.

use serde_json::json;

use crate::{
    app,
    cli::{ask::ask, context::Context, output::Reply},
    domain::{Direction, Result},
};

/// Undoes or redoes one change, and says which.
pub fn step(context: &Context, direction: Direction) -> Result<Reply> {
    let session = context.open()?;
    let change = ask(session, |session| app::undo::step(session, direction))?;
    let text = format!("{}: {change}.", direction.past());
    Ok(context.reply(&json!({ "change": change }), &text))
}
