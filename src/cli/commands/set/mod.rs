//! `set`.

mod manage;
mod show;

pub use manage::Command;
