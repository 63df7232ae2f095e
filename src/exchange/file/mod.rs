//! Turns the bytes of a file into tables or JSON text, within fixed limits on size.

mod content;
mod decode;
mod delimited;
mod errors;
mod input;
mod json;
mod lines;
mod quotes;
mod source;
mod table;
mod text;
mod workbook;

pub use content::Data;
pub use errors::{KNOWN_FORMATS, unknown_format};
pub use input::{load, receive};
pub use source::Source;
pub use table::{MOST_COLUMNS, Row, Table};
