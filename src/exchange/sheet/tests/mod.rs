//! Tests that read whole sheets from text.

mod columns;
mod layout;
mod rows;
mod support;
