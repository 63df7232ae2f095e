//! `import`.

use clap::Args;

use super::{Context, output::Reply};
use crate::domain::{Refusal, Result};

/// Not written yet
#[derive(Debug, Args)]
pub struct Import {}

impl Import {
    pub fn run(self, _context: &Context) -> Result<Reply> {
        Err(Refusal::new("This command is not written yet.", "Use another."))
    }
}
