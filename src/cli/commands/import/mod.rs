//! `import`.

mod command;
mod progress;
mod report;

pub use command::Import;
