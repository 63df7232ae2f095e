//! Three copies of a log, put through random use by way of the use cases and real files.

mod act;
mod machine;
mod properties;
