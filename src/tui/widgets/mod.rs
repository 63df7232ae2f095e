//! The parts that tabs and overlays are drawn from.

mod calendar;
mod cursor;
mod fuzzy;
mod line_input;
mod lines;
mod list;
mod marks;
mod pane;
mod panes;
mod text;

pub use calendar::draw_calendar;
pub use cursor::Cursor;
pub use fuzzy::{Search, best_matches};
pub use line_input::LineInput;
pub use lines::{draw_lines, draw_paragraph, paragraph};
pub use list::{Column, List, Row};
pub use marks::*;
pub use pane::{padded, pane, popup, text_pane};
pub use panes::{PaneState, Panes};
pub use text::{bar, fit, spark, wrapped};
