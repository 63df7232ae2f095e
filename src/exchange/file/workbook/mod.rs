//! Workbooks: xlsx and ods.

mod allowance;
mod errors;
mod ods_size;
mod package;
mod read;
mod value;

pub use read::open;
