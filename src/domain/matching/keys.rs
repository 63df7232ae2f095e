//! What identifies a player or a puzzle outside the log.

use crate::domain::{Name, SiteKey};

/// A player or a puzzle that is being looked for.
#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    /// What the file or the other log calls it.
    pub name: &'a Name,
    /// What sites know it by.
    pub keys: &'a [SiteKey],
}

/// Whether two lists of keys show that their owners are different: they have a site in common,
/// but no key. Ids in other logs show nothing, since each log makes up its own.
pub fn are_rivals(ours: &[SiteKey], theirs: &[SiteKey]) -> bool {
    let share_a_key = ours.iter().any(|key| theirs.contains(key));
    let share_a_site = ours
        .iter()
        .filter(|key| !key.is_of_other_log())
        .any(|key| theirs.iter().any(|other| key.site() == other.site()));
    share_a_site && !share_a_key
}
