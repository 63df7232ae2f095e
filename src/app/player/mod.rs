//! Adding and managing players.

mod add;
mod default;
mod edit;
mod erase;
mod join;
mod verify;

pub use add::{NewPlayer, add, check_can_add};
pub use default::{default, set_default};
pub use edit::{PlayerEdit, edit, set_password};
pub use erase::erase;
pub use join::join;
pub use verify::is_password_of;
