//! Import and export.
//!
//! An import goes from bytes to a [`Document`], which is read into a [`Reading`] that no longer
//! depends on the format, and then set against the log by [`Reading::plan`].
//!
//! | folder | job |
//! | --- | --- |
//! | `file` | encodings, separators and workbooks, to tables of text |
//! | `cell` | dates, times, names and other words |
//! | `sheet` | people's own spreadsheets |
//! | `site` | the files that sites hand out |
//! | `reconcile` | what is new to the log |
//! | `export` | CSV and JSON |

mod cell;
mod document;
mod encoding;
mod export;
mod file;
mod format;
mod formula;
mod key;
mod options;
mod reading;
mod reconcile;
mod sheet;
mod site;

pub use document::{Document, Preview};
pub use encoding::Encoding;
pub use export::{Export, write_grid};
pub use format::Format;
pub use options::{DateOrder, DecimalMark, Mapping, Options, Role, TimeUnit};
pub use reading::{Effect, FoundAttempt, FoundPlayer, FoundPuzzle, Place, Reading, Remark};
pub use reconcile::{Count, Destination, FirstPassword, Owner, Report};
pub use sheet::Column;

/// Is told now and then how much of a step is done, and out of how much.
pub type Progress<'a> = &'a mut dyn FnMut(usize, usize);
