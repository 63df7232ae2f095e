//! `puzzle`.

use clap::{Args, Subcommand};
use serde::Serialize;
use serde_json::json;

use super::{
    Context,
    arguments::{clearable, parsed},
    board,
    context::Session,
    output::{Reply, or_dash, table},
};
use crate::{
    domain::{
        Elapsed, Link, Name, Note, Op, PuzzleDetails, PuzzleField, PuzzleId, PuzzleSlot, Refusal,
        Result, Status, Tag, Tier, counted,
    },
    insight::SolveTimes,
};

/// Add, list and manage puzzles
#[derive(Debug, Subcommand)]
pub enum Command {
    Add(Add),
    List(List),
    /// Show a puzzle and its statistics
    Show {
        /// A name, an id or a link
        puzzle: String,
    },
    Edit(Edit),
    /// Remove a puzzle with its attempts; `undo` brings them back
    Remove {
        /// A name, an id or a link
        puzzle: String,
    },
    /// Make one puzzle of two duplicates
    Join {
        /// The one whose name, id and tier stay
        keep: String,
        /// The one whose attempts move over
        duplicate: String,
    },
}

/// Add a puzzle, or TipOver boards
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  solvelog puzzle add two-sum --tier easy --tag arrays
  solvelog puzzle add https://leetcode.com/problems/lru-cache/ --tier ME --id 146
  solvelog puzzle add ./boards      the solver suggests each board's tier")]
pub struct Add {
    /// A name, a problem's link, a board file, or a folder of boards
    #[arg(value_name = "NAME")]
    what: String,
    #[command(flatten)]
    fields: Fields,
}

/// Change a puzzle; an empty value clears a field. Earned XP stays when the tier changes
#[derive(Debug, Args)]
#[command(
    after_help = "Example:\n  solvelog puzzle edit lru-cache --tier hard --tag design --tag hashing"
)]
pub struct Edit {
    /// A name, an id or a link
    puzzle: String,
    /// The new name
    #[arg(long, visible_alias = "rename")]
    name: Option<String>,
    #[command(flatten)]
    fields: Fields,
}

#[derive(Debug, Args)]
struct Fields {
    /// VE, EA, ME, HA, VH or EX; a name; or 1 to 6
    #[arg(long)]
    tier: Option<String>,
    /// Its number; a new puzzle gets the next free one
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    id: Option<String>,
    /// A tag; repeat it, or use commas, for more
    #[arg(long)]
    tag: Vec<String>,
    /// Its link
    #[arg(long)]
    url: Option<String>,
    /// A note
    #[arg(long, allow_hyphen_values = true)]
    note: Option<String>,
}

/// List puzzles by id
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  solvelog puzzle list --tier medium --tag graphs --unattempted")]
pub struct List {
    /// Only of this tier
    #[arg(long)]
    tier: Option<String>,
    /// Only with this tag
    #[arg(long)]
    tag: Vec<String>,
    /// Only those that the player has not attempted
    #[arg(long)]
    unattempted: bool,
}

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
    board: bool,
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
            board: puzzle.board.is_some(),
        }
    }

    fn tier_in_words(&self) -> &'static str {
        self.tier.map_or(if self.points.is_some() { "unrated" } else { "hidden" }, Tier::name)
    }

    fn tag_list(&self) -> String {
        self.tags.iter().map(Tag::as_str).collect::<Vec<_>>().join(", ")
    }

    pub fn table(puzzles: &[Self]) -> String {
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
        let headings = [">id", "puzzle", "tier", ">solved", ">mean", ">median", "tags"];
        table(headings, rows, "No puzzles. Add one with `solvelog puzzle add NAME --tier TIER`.")
    }

    fn text(&self) -> String {
        let points = self.points.map(|points| format!(", {points} XP")).unwrap_or_default();
        let times = self.average_seconds.zip(self.median_seconds);
        let lines = [
            Some(format!("{} (id {}): {}{points}", self.name, self.id, self.tier_in_words())),
            self.first_tier
                .filter(|_| self.first_tier != self.tier)
                .map(|first| format!("First rated {first}")),
            Some(format!("Attempted by {}, solved by {}", self.attempted, self.solved))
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

impl Command {
    /// Only a board can be added without one.
    pub fn lacks_tier(&self) -> bool {
        matches!(self, Self::Add(add) if add.fields.tier.is_none() && !board::is_meant(&add.what, false))
    }

    pub fn run(self, context: &Context) -> Result<Reply> {
        let mut session = context.open()?;
        let (slot, done) = match self {
            Self::List(list) => return list.run(&session),
            Self::Remove { puzzle } => return remove(&mut session, &puzzle),
            Self::Add(add) => match add.run(&mut session)?[..] {
                [slot] => (slot, "Added "),
                ref slots => return Ok(listed(&session, slots.iter().copied())),
            },
            Self::Show { puzzle } => (session.state().find_puzzle(&puzzle)?, ""),
            Self::Edit(edit) => (edit.run(&mut session)?, "Saved "),
            Self::Join { keep, duplicate } => {
                let kept = session.commit(|draft| {
                    let (state, kept) = (draft.state(), draft.state().find_puzzle(&keep)?);
                    draft.push(Op::JoinPuzzles {
                        keep: state[kept].uid,
                        duplicate: state[state.find_puzzle(&duplicate)?].uid,
                    });
                    Ok(kept)
                })?;
                (kept, "Joined into ")
            }
        };
        let puzzle = PuzzleJson::new(&session, slot);
        Ok(context.reply(|| &puzzle, || format!("{done}{}", puzzle.text())))
    }
}

impl Add {
    fn run(self, session: &mut Session) -> Result<Vec<PuzzleSlot>> {
        let Fields { tier, id, tag, url, note } = &self.fields;
        let (tier, id, tags) = (parsed(tier)?, parsed(id)?, Tag::list(&tag.join(","))?);
        let (link, note) = (parsed::<Link>(url)?, clearable(note, str::parse)?.flatten());
        let puzzles = match board::is_meant(&self.what, tier.is_some()) {
            true => board::puzzles_at(self.what.as_ref(), tier)?,
            false => vec![PuzzleDetails::from_name_or_link(&self.what, tier)?],
        };
        if id.is_some() && puzzles.len() > 1 {
            return Err(Refusal::new("One id cannot serve a folder of boards.", "Leave out --id."));
        }
        session.commit(|draft| {
            for puzzle in puzzles.iter().cloned() {
                let link = link.clone().or(puzzle.link);
                draft.add_puzzle(
                    PuzzleDetails {
                        tags: [puzzle.tags, tags.clone()].concat(),
                        link,
                        note: note.clone(),
                        ..puzzle
                    },
                    id,
                );
            }
            Ok(())
        })?;
        puzzles.iter().map(|puzzle| session.state().the_puzzle(puzzle.uid)).collect()
    }
}

impl Edit {
    fn run(self, session: &mut Session) -> Result<PuzzleSlot> {
        let Fields { tier, id, tag, url, note } = &self.fields;
        let fields = [
            parsed(&self.name)?.map(PuzzleField::Name),
            parsed(tier)?.map(PuzzleField::Tier),
            parsed(id)?.map(PuzzleField::Id),
            (!tag.is_empty())
                .then(|| Tag::list(&tag.join(",")))
                .transpose()?
                .map(PuzzleField::Tags),
            clearable(url, str::parse)?.map(PuzzleField::Link),
            clearable(note, str::parse)?.map(PuzzleField::Note),
        ];
        if fields.iter().all(Option::is_none) {
            return Err(Refusal::new(
                "Nothing to change was given.",
                "Use --name, --tier, --id, --tag, --url or --note.",
            ));
        }
        session.commit(|draft| {
            let slot = draft.state().find_puzzle(&self.puzzle)?;
            draft.edit_puzzle(slot, fields.iter().flatten().cloned());
            Ok(slot)
        })
    }
}

impl List {
    fn run(self, session: &Session) -> Result<Reply> {
        let (state, tier, tags) =
            (session.state(), parsed::<Tier>(&self.tier)?, Tag::list(&self.tag.join(","))?);
        let player = self.unattempted.then(|| session.player()).transpose()?;
        let wanted = state.puzzles_by_id().into_iter().filter(|&slot| {
            tier.is_none_or(|tier| session.actor.visible_tier(state, slot) == Some(tier))
                && tags.iter().all(|tag| state[slot].has_tag(tag))
                && player.is_none_or(|player| state.status(player, slot) == Status::NotAttempted)
        });
        Ok(listed(session, wanted))
    }
}

fn listed(session: &Session, slots: impl Iterator<Item = PuzzleSlot>) -> Reply {
    let puzzles: Vec<_> = slots.map(|slot| PuzzleJson::new(session, slot)).collect();
    session.context.reply(|| &puzzles, || PuzzleJson::table(&puzzles))
}

fn remove(session: &mut Session, text: &str) -> Result<Reply> {
    let (id, name, players) = session.commit(|draft| {
        let puzzle = &draft.state()[draft.state().find_puzzle(text)?];
        draft.push(Op::RemovePuzzle { puzzle: puzzle.uid });
        Ok((puzzle.id, puzzle.name.clone(), puzzle.tally.attempted as usize))
    })?;
    Ok(session.context.reply(
        || json!({ "id": id, "name": name }),
        || {
            format!(
                "Removed {name}, with the attempts of {}. `solvelog undo` brings it back.",
                counted(players, "player")
            )
        },
    ))
}
