//! Compares the keys by which sites know players and puzzles.

use crate::domain::SiteKey;

/// Whether two keys are from one site.
pub fn same_site(key: &SiteKey, other: &SiteKey) -> bool {
    key.site() == other.site()
}

/// Whether the key is from a site whose links are understood, so that it surely stands for one
/// puzzle. The key of any other site has a host name in place of the site's name.
pub fn is_known_site(key: &SiteKey) -> bool {
    !key.site().contains('.')
}
