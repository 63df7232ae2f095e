//! What the log tells beyond its plain figures.
