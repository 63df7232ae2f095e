//! The parts that tabs and overlays are drawn from.

mod calendar;
mod fuzzy;
mod line_input;
mod lines;
mod list;
mod marks;
mod pane;
mod text;

pub use calendar::draw_calendar;
pub use fuzzy::{Search, best_matches};
pub use line_input::LineInput;
pub use lines::{draw_lines, paragraph};
pub use list::{Column, Cursor, List, Panes};
pub use marks::*;
pub use pane::{padded, pane, popup, text_pane};
pub use text::{bar, fit, spark, wrapped};
