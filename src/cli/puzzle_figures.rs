//! A puzzle and its statistics, as JSON, as text and as a row.

use serde::Serialize;

use super::{
    context::Session,
    output::{or_dash, table},
};
use crate::{
    domain::{Elapsed, Link, Name, Note, PuzzleId, PuzzleSlot, Tag, Tier},
    insight::SolveTimes,
};

#[derive(Serialize)]
pub struct PuzzleJson<'a> {
    id: PuzzleId,
    name: &'a Name,
    tier: Option<Tier>,
    first_tier: Option<Tier>,
    points: Option<u32>,
    attempted: u32,
    solved: u32,
    average_seconds: Option<Elapsed>,
    median_seconds: Option<Elapsed>,
    tags: &'a [Tag],
    url: Option<&'a Link>,
    note: Option<&'a Note>,
    has_board: bool,
}

impl<'a> PuzzleJson<'a> {
    pub fn new(session: &'a Session, slot: PuzzleSlot) -> Self {
        let (state, puzzle) = (session.state(), &session.state()[slot]);
        let is_visible = session.actor.may_see_tier(state, slot);
        Self {
            id: puzzle.id,
            name: &puzzle.name,
            tier: puzzle.tier.filter(|_| is_visible),
            first_tier: puzzle.first_tier.filter(|_| is_visible),
            points: is_visible.then(|| puzzle.points()),
            attempted: puzzle.tally.attempted,
            solved: puzzle.tally.solved,
            average_seconds: puzzle.tally.mean_time(),
            median_seconds: SolveTimes::at(state, slot).median(),
            tags: &puzzle.tags,
            url: puzzle.link.as_ref(),
            note: puzzle.note.as_ref(),
            has_board: puzzle.board.is_some(),
        }
    }

    fn tier_in_words(&self) -> &'static str {
        self.tier.map_or(
            if self.points.is_some() {
                "unrated"
            } else {
                "tier hidden"
            },
            Tier::name,
        )
    }

    fn tag_list(&self) -> String {
        self.tags
            .iter()
            .map(Tag::as_str)
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub fn table(puzzles: &[Self], if_empty: &str) -> String {
        let rows = puzzles.iter().map(|it| {
            let [mean, median] = [it.average_seconds, it.median_seconds]
                .map(|time| or_dash(time.map(Elapsed::rounded)));
            let solved = format!("{}/{}", it.solved, it.attempted);
            [
                it.id.to_string(),
                it.name.to_string(),
                it.tier_in_words().into(),
                solved,
                mean,
                median,
                it.tag_list(),
            ]
        });
        let headings = [
            ">id", "puzzle", "tier", ">solved", ">mean", ">median", "tags",
        ];
        table(headings, rows, if_empty)
    }

    pub fn text(&self) -> String {
        let points = self
            .points
            .map(|points| format!(", {points} XP"))
            .unwrap_or_default();
        let times = self.average_seconds.zip(self.median_seconds);
        let lines = [
            Some(format!(
                "{} (id {}): {}{points}",
                self.name,
                self.id,
                self.tier_in_words()
            )),
            self.first_tier
                .filter(|_| self.first_tier != self.tier)
                .map(|first| format!("First rated {first}")),
            Some(format!(
                "Attempted by {}, solved by {}",
                self.attempted, self.solved
            ))
            .filter(|_| self.attempted > 0),
            times.map(|(mean, median)| {
                format!(
                    "Mean {:.3} s ({}), median {}",
                    mean.seconds(),
                    mean.rounded(),
                    median.rounded()
                )
            }),
            Some(format!("Tags: {}", self.tag_list())).filter(|_| !self.tags.is_empty()),
            self.url.map(Link::to_string),
            self.note.map(|note| note.as_str().into()),
        ];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }
}
