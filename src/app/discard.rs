//! Drops text that was typed and not saved.

use super::{Confirmation, Session, Stakes, Stop};

/// Asks before the text of a field is dropped, since nothing brings it back.
pub fn discard_typed(session: &Session, label: &str) -> Result<(), Stop> {
    let question = format!("Close without saving? What you typed under {label} will be lost.");
    session.confirm(Confirmation::new(question, Stakes::Final))
}
