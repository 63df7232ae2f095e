//! What opens over a tab and takes the keys until it closes. An overlay holds ids and never slots,
//! since the log may be reloaded under it.

mod confirm;
mod field;
mod filter_bar;
mod form;
pub mod game;
mod help;
pub mod import;
mod overlay;
mod picker;

pub use confirm::Confirm;
pub use field::Field;
pub use filter_bar::FilterBar;
pub use form::{FieldError, Fields, Form};
pub use help::KeyHelp;
pub use overlay::{Next, Overlay};
pub use picker::{Choice, Picker};
