//! Badges, which follow from a player's attempts and are worth no XP.

mod catalog;
mod earn;
mod measures;

pub use earn::{Badge, badges};
