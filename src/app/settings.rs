//! Changing the log's settings.

use crate::{
    app::{Saved, Session, Stop},
    domain::{Result, Setting},
};

/// Changes those of the settings that differ.
pub fn change(session: &mut Session, settings: &[Setting]) -> Result<Saved, Stop> {
    session.commit(|draft| {
        for &setting in settings {
            draft.configure(setting);
        }
        Ok(())
    })
}
