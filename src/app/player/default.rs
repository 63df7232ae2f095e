//! Choosing the player for whom this user's commands act when they name none.

use crate::{
    app::Session,
    domain::{Error, PlayerId, PlayerSlot, Result},
    store,
};

/// This user's default player, if they have chosen one who is still in the log.
pub fn default(session: &Session) -> Option<PlayerSlot> {
    let player = store::default_player(session.store().location())?;
    session.state().player_slot(player)
}

/// Makes a player this user's default, or nobody. That is kept outside the log, and gives no right.
pub fn set_default(session: &Session, player: Option<PlayerId>) -> Result<()> {
    store::set_default_player(session.store().location(), player).map_err(|error| {
        Error::io(
            format!("Cannot save the default player: {error}."),
            "Set SOLVELOG_PLAYER instead.",
        )
    })
}
