//! `xp` and `badges`.

mod award;
mod badges;
mod calc;
mod command;
mod log;
mod source;

pub use badges::badges;
pub use command::Command;
