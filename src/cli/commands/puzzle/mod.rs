//! `puzzle`.

mod manage;
mod show;

pub use manage::Command;
pub use show::many;
