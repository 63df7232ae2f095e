//! Finds the columns that name the puzzles and the players, where no header says it outright.

use super::{candidate::Candidates, content::Kind};
use crate::{
    domain::{Error, Result, quoted},
    exchange::{Role, sheet::header::Meaning},
};

/// Roles that show a sheet to be about puzzles, and not a roster.
const ABOUT_PUZZLES: &[Role] = &[
    Role::Outcome,
    Role::Helped,
    Role::Tier,
    Role::Link,
    Role::Time,
];

/// Gives a role to the column headed `Name`, and finds a column for the puzzles if they have none.
/// If either is in doubt, the error asks the user.
pub fn assign(candidates: &mut Candidates) -> Result<()> {
    let result = assign_name_column(candidates).and_then(|()| find_puzzle_column(candidates));
    // With no name and no link, a puzzle goes by its number.
    if !candidates.has_any(&[Role::Puzzle, Role::Link]) && candidates.has_any(ABOUT_PUZZLES) {
        candidates.replace_role(Role::Id, Role::Puzzle);
    }
    result
}

/// Decides by the other columns whether the one headed `Name` has players or puzzles.
fn assign_name_column(candidates: &mut Candidates) -> Result<()> {
    let name_column = candidates
        .columns
        .iter()
        .position(|column| column.is_free() && column.meaning == Meaning::Name);
    let Some(index) = name_column else {
        return Ok(());
    };
    let role = match candidates.holder(Role::Puzzle) {
        None => role_of_only_names(candidates),
        Some(puzzle_index) => role_beside_puzzles(candidates, index, puzzle_index)?,
    };
    if role == Some(Role::Puzzle) {
        // Any column that had this role holds the puzzles' codes.
        candidates.replace_role(Role::Puzzle, Role::Id);
    }
    candidates.columns[index].role = role;
    Ok(())
}

/// The role of `Name` in a sheet that has no column of puzzles.
fn role_of_only_names(candidates: &Candidates) -> Option<Role> {
    if candidates.has_any(ABOUT_PUZZLES) {
        Some(Role::Puzzle)
    } else if candidates.has(Role::Player) {
        None
    } else if candidates.has_any(&[Role::Date, Role::Tags]) {
        Some(Role::Puzzle)
    } else {
        Some(Role::Player)
    }
}

/// The role of `Name` in a sheet where another column has the role of the puzzles.
fn role_beside_puzzles(
    candidates: &Candidates,
    name_index: usize,
    puzzle_index: usize,
) -> Result<Option<Role>> {
    let names = &candidates.columns[name_index];
    let puzzles = &candidates.columns[puzzle_index];
    let has_players = candidates.has(Role::Player);
    if !has_players && names.content.repeats() {
        return Ok(Some(Role::Player));
    }
    if puzzles.mapped {
        return Ok(None);
    }
    if !has_players && puzzles.content.repeats() {
        return Ok(Some(Role::Player));
    }
    if puzzles.content.is_codes() {
        return Ok(Some(Role::Puzzle));
    }
    if has_players {
        return Ok(None);
    }
    let header = names.header;
    Err(Error::invalid(
        format!(
            "Beside {}, the column {} may name players or puzzles.",
            quoted(puzzles.header),
            quoted(header)
        ),
        format!("Say which with --map player={header} or --map puzzle={header}."),
    ))
}

/// With no header to go by, takes the one column of text for the puzzles, if the other columns show
/// that the sheet is about puzzles.
fn find_puzzle_column(candidates: &mut Candidates) -> Result<()> {
    let is_about_puzzles =
        candidates.has_any(&[Role::Outcome, Role::Helped, Role::Tier, Role::Link]);
    // Under a header, a link or a number is enough to name a puzzle.
    let is_named = candidates.has(Role::Puzzle)
        || (candidates.has_any(&[Role::Link, Role::Id]) && !candidates.lack_headers());
    if is_named || !is_about_puzzles {
        return Ok(());
    }
    let mut texts = candidates.unknown_of_kind(Kind::Text);
    // Text that repeats is a topic in a catalog, but beside outcomes it may be the players.
    if texts.len() > 1 && !candidates.has_any(&[Role::Outcome, Role::Date]) {
        texts.retain(|&index| !candidates.columns[index].content.repeats());
    }
    match texts[..] {
        [] => Ok(()),
        [index] => {
            candidates.assign(index, Role::Puzzle);
            assign_id_before(candidates, index);
            Ok(())
        }
        [first, second, ..] => Err(ask_which_column(first + 1, second + 1)),
    }
}

/// Takes numbers just to the left of the puzzles for their ids.
fn assign_id_before(candidates: &mut Candidates, puzzle_index: usize) {
    if let Some(index) = puzzle_index.checked_sub(1)
        && candidates.unknown_of_kind(Kind::Number).contains(&index)
        && !candidates.has(Role::Id)
    {
        candidates.assign(index, Role::Id);
    }
}

/// Asks which of two columns, numbered from 1, names the puzzles.
fn ask_which_column(first: usize, second: usize) -> Error {
    Error::invalid(
        format!("Either column {first} or column {second} may name the puzzles."),
        format!("Say which, like --map puzzle={second}, and name any --map player= too."),
    )
}
