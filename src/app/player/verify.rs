//! Checking a password without signing in.

use crate::{
    app::{Session, Storage},
    domain::{Password, Proof},
};

/// Returns false for a wrong password, an unknown name, and a player with no password. All three
/// take equally long, so the time gives away no names.
pub fn is_password_of(session: &Session<impl Storage>, name: &str, password: &Password) -> bool {
    let state = session.state();
    let player = match name.parse() {
        Ok(name) => state.player_named(&name),
        Err(_) => None,
    };
    Proof::check(state, player, password).is_some()
}
