//! `puzzle`.

use std::path::Path;

use clap::{ArgGroup, Args, Subcommand};
use serde_json::json;

use super::{
    Context,
    arguments::{clearable, parsed},
    board_files,
    context::Session,
    output::{Reply, warn},
    puzzle_figures::PuzzleJson,
};
use crate::domain::{
    Error, Link, Op, PuzzleDetails, PuzzleField, PuzzleSlot, Result, State, Status, Tag, Tier,
    counted,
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

/// Change a puzzle; an empty value clears its tags, link or note. Earned XP stays when the tier changes
#[derive(Debug, Args)]
#[command(
    after_help = "Example:\n  solvelog puzzle edit lru-cache --tier hard --tag design --tag hashing"
)]
#[command(group = ArgGroup::new("change").args(["name", "tier", "id", "tag", "url", "note"]).required(true).multiple(true))]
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

impl Command {
    /// Only a board can be added without one.
    pub fn lacks_tier(&self) -> bool {
        matches!(self, Self::Add(add) if add.fields.tier.is_none() && !add.is_boards())
    }

    pub fn run(self, context: &Context) -> Result<Reply> {
        let mut session = context.open()?;
        let (slot, done) = match self {
            Self::List(list) => return list.run(&session),
            Self::Remove { puzzle } => return remove(&mut session, &puzzle),
            Self::Add(add) => match add.run(&mut session)?[..] {
                [slot] if !add.is_folder() => (slot, "Added "),
                ref slots => {
                    return Ok(listed(&session, slots.iter().copied(), "No board is new."));
                }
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
    fn is_boards(&self) -> bool {
        board_files::is_meant(&self.what, self.fields.tier.is_some())
    }

    fn is_folder(&self) -> bool {
        Path::new(&self.what).is_dir() && self.is_boards()
    }

    fn run(&self, session: &mut Session) -> Result<Vec<PuzzleSlot>> {
        let Fields {
            tier,
            id,
            tag,
            url,
            note,
        } = &self.fields;
        let (tier, id, tags) = (parsed(tier)?, parsed(id)?, Tag::list(&tag.join(","))?);
        let (link, note) = (parsed::<Link>(url)?, clearable(note, str::parse)?.flatten());
        let mut puzzles = match self.is_boards() {
            true => board_files::puzzles_at(self.what.as_ref(), tier)?,
            false => vec![session.state().new_puzzle_from(&self.what, tier)?],
        };
        if self.is_folder() {
            puzzles.retain(|puzzle| !is_there_already(puzzle, session.state()));
        }
        if id.is_some() && puzzles.len() > 1 {
            return Err(Error::new(
                "One id cannot serve a folder of boards.",
                "Leave out --id.",
            ));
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
        puzzles
            .iter()
            .map(|puzzle| session.state().require_puzzle(puzzle.uid))
            .collect()
    }
}

/// A folder may be added again after it has grown. A board that was revised is another puzzle.
fn is_there_already(new: &PuzzleDetails, state: &State) -> bool {
    let namesake = state.puzzle_named(&new.name).map(|slot| &state[slot]);
    if namesake.is_some_and(|old| old.board != new.board) {
        warn(format!(
            "{} differs from the log's, and was left out. Rename the file, or that puzzle.",
            new.name
        ));
    }
    namesake.is_some()
}

impl Edit {
    fn run(self, session: &mut Session) -> Result<PuzzleSlot> {
        let Fields {
            tier,
            id,
            tag,
            url,
            note,
        } = &self.fields;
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
        session.commit(|draft| {
            let slot = draft.state().find_puzzle(&self.puzzle)?;
            draft.edit_puzzle(slot, fields.iter().flatten().cloned());
            Ok(slot)
        })
    }
}

impl List {
    fn run(self, session: &Session) -> Result<Reply> {
        let (state, tier, tags) = (
            session.state(),
            parsed::<Tier>(&self.tier)?,
            Tag::list(&self.tag.join(","))?,
        );
        let player = self.unattempted.then(|| session.player()).transpose()?;
        let wanted = state.puzzles_by_id().into_iter().filter(|&slot| {
            tier.is_none_or(|tier| session.actor.visible_tier(state, slot) == Some(tier))
                && tags.iter().all(|tag| state[slot].has_tag(tag))
                && player.is_none_or(|player| state.status(player, slot) == Status::NotAttempted)
        });
        let if_empty = match state.puzzle_count() {
            0 => "No puzzles. Add one with `solvelog puzzle add NAME --tier TIER`.",
            _ if tier.is_some() && state.settings.hide_tiers => {
                "No puzzle fits. Tiers are hidden until attempted."
            }
            _ => "No puzzle fits.",
        };
        Ok(listed(session, wanted, if_empty))
    }
}

fn listed(session: &Session, slots: impl Iterator<Item = PuzzleSlot>, if_empty: &str) -> Reply {
    let puzzles: Vec<_> = slots.map(|slot| PuzzleJson::new(session, slot)).collect();
    session
        .context
        .reply(|| &puzzles, || PuzzleJson::table(&puzzles, if_empty))
}

fn remove(session: &mut Session, text: &str) -> Result<Reply> {
    let (id, name, players) = session.commit(|draft| {
        let puzzle = &draft.state()[draft.state().find_puzzle(text)?];
        draft.push(Op::RemovePuzzle { puzzle: puzzle.uid });
        Ok((
            puzzle.id,
            puzzle.name.clone(),
            puzzle.tally.attempted as usize,
        ))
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
