//! Makes the details of a new puzzle from a name or a link.

use super::{Error, Link, Name, PuzzleDetails, PuzzleId, Result, State, Tier};

impl PuzzleDetails {
    /// The details of a new puzzle, with a random uid. Its id is 0 until a draft adds it.
    pub fn new(name: Name, tier: Option<Tier>) -> Self {
        Self {
            uid: rand::random::<u64>().into(),
            id: PuzzleId(0),
            name,
            tier,
            tags: Vec::new(),
            link: None,
            note: None,
            keys: Vec::new(),
            board: None,
        }
    }
}

impl State {
    /// The details of a new puzzle, from a name or a link that a user typed.
    pub fn new_puzzle_from(&self, text: &str, tier: Option<Tier>) -> Result<PuzzleDetails> {
        if Link::is_meant(text) {
            return self.new_puzzle_from_link(Link::read_typed(text)?, tier);
        }
        Ok(PuzzleDetails::new(text.parse()?, tier))
    }

    /// The details of a new puzzle that is named after its link. If a puzzle from another site has
    /// that name, the site is added to it in brackets.
    pub(super) fn new_puzzle_from_link(
        &self,
        link: Link,
        tier: Option<Tier>,
    ) -> Result<PuzzleDetails> {
        let Some((mut name, key)) = link.puzzle() else {
            return Err(Error::invalid(
                "That link gives no usable name.",
                "Give the puzzle a name, and the link beside it.",
            ));
        };
        if let Some(namesake) = self.puzzle_named(&name)
            && self[namesake].is_from_elsewhere(&key)
        {
            name = format!("{name} ({})", key.site()).parse()?;
        }
        Ok(PuzzleDetails {
            link: Some(link),
            keys: vec![key],
            ..PuzzleDetails::new(name, tier)
        })
    }
}
