//! The entry line, which logs an attempt in one line of text.

mod screen;
mod suggestions;

pub use screen::EntryLine;
