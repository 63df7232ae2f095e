//! Reads the files that sites hand out. Each is recognised by its content.
//!
//! `json` tells the JSON replies apart, and `table` the CSV files. Both pass the file to the
//! module of its site, which fills a [`Reading`](super::Reading).

mod advent;
mod atcoder;
mod chesstempo;
mod codeforces;
mod crossword;
mod header;
mod json;
mod judge;
mod keys;
mod lichess;
mod parse;
mod puzzle;
mod rating;
mod scalar;
mod solvelog;
mod table;

pub use json::read_json;
pub use keys::{is_known_site, same_site};
pub use table::SiteTable;
