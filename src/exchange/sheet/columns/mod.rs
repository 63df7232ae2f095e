//! Works out which column of a sheet holds what, from its headers, its cells and the user's
//! mappings.

mod candidate;
mod content;
mod form;
mod header_row;
mod identity;
mod layout;
mod mapping;
mod names;
mod roles;
mod series;

pub use form::Form;
pub use layout::{Column, Layout};
