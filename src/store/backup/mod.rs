//! The folder of backups beside a log. Whoever writes to it holds the log's lock.
//!
//! `file` names and makes backups, and `rotation` deletes them. `mirror` keeps a copy of the log as
//! it was last seen, which is how a loss is noticed and made good. `erasure` takes erased players
//! out of the backups, and `memo` remembers the little that their names cannot tell.

pub mod erasure;
mod file;
mod memo;
mod mirror;
pub mod rotation;

pub use file::{Backup, BackupReason};
pub use memo::{CopyKey, Memo};
pub use mirror::Mirror;
