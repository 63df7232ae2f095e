//! What the puzzles of all sites have in common.

use crate::{domain::Result, exchange::FoundPuzzle};

/// Makes a site's puzzle. A link that is not valid is left out.
///
/// The key must be the one that [`crate::domain::Link::puzzle`] gives for the link, so that a
/// puzzle which the user added by its link is recognised.
pub fn site_puzzle(name: &str, key: &str, link: Option<&str>) -> Result<FoundPuzzle> {
    let mut puzzle = FoundPuzzle::named(name.parse()?);
    puzzle.keys.push(key.parse()?);
    puzzle.link = link.and_then(|link| link.parse().ok());
    Ok(puzzle)
}
