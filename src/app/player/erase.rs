//! Erasing a player for good.

use crate::{
    app::{Confirmation, Saved, Session, Stakes, Stop},
    domain::{PlayerId, Result, counted},
};

/// Takes a player and all their records out of the file, after a question.
pub fn erase(session: &mut Session, player: PlayerId) -> Result<Saved, Stop> {
    let state = session.state();
    let slot = state.require_player(player)?;
    let name = &state[slot].name;
    let attempts = counted(state.attempts_by(slot).count(), "attempt");
    let question = format!(
        "Erase {name} and their {attempts}? This cannot be undone. Backups still hold copies."
    );
    session.confirm(Confirmation::new(question, Stakes::Final))?;
    session.commit(|draft| {
        let slot = draft.state().require_player(player)?;
        draft.erase_player(slot);
        Ok(())
    })
}
