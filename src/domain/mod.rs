//! The rules. Nothing here knows of files, the clock or the terminal.

mod refusal;
mod value;

pub use refusal::{Refusal, Result};
pub use value::*;
