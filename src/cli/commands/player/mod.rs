//! `player`.

mod manage;
mod show;

pub use manage::Command;
