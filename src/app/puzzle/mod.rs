//! Adding and managing puzzles.

mod add;
mod add_boards;
mod choice;
mod edit;
mod find_or_add;
mod join;
mod remove;
mod tags;

pub use add::{Extras, add, from_text, needs_tier};
pub use add_boards::{add_boards, add_starter_boards};
pub use choice::PuzzleChoice;
pub(super) use choice::{number_in_doubt, with_id};
pub use edit::{edit, edit_many, edit_with_tags};
pub use find_or_add::find_or_add;
pub use join::join;
pub use remove::remove;
pub use tags::TagEdit;
