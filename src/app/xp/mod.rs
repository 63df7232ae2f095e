//! Awards and multipliers.

mod award;
mod correct;
mod multiplier;

pub use award::{Award, award};
pub use correct::{correct, remove};
pub use multiplier::{MultiplierRequest, set_multiplier};
