//! Spreadsheets as people keep them: logs, checklists, lists of solves, catalogs and rosters.
//!
//! A sheet is read in three steps, each of which uses only those before it.
//!
//! | folder | job |
//! | --- | --- |
//! | `header` | what the words of a header mean |
//! | `columns` | which column holds what, as a [`Layout`] |
//! | `rows` | the players, puzzles and attempts in each row |

mod columns;
mod header;
mod rows;
#[cfg(test)]
mod tests;

pub use columns::{Column, Layout};
pub use header::header_strength;
pub use rows::read;
