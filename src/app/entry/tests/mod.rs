//! Lines by example, and what must hold for any line.

mod examples;
mod properties;
mod support;
