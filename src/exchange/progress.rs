//! How a long step of an import reports on itself.

/// A callback that is told from time to time how much of a step is done, and out of how much.
pub type Progress<'a> = &'a mut dyn FnMut(usize, usize);
