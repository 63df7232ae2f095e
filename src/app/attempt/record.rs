//! Writing an attempt into the log, once all of its details are known.

use crate::{
    app::{Session, Stop, Storage, puzzle::PuzzleChoice},
    domain::{AttemptDetails, Level, PlayerId, PuzzleUid, Result, Xp},
};

/// An attempt that was just saved, and what it earned.
#[derive(Clone, Debug)]
pub struct Recorded {
    /// The puzzle that it was at.
    pub puzzle: PuzzleUid,
    /// The details as they were saved.
    pub details: AttemptDetails,
    /// The change in words, such as `Madam solved two-sum`.
    pub description: String,
    /// The XP that it earned.
    pub earned: Xp,
    /// The player's level before it.
    pub level_before: Level,
}

/// Saves an attempt. If its puzzle is new, that is added in the same change.
pub fn record(
    session: &mut Session<impl Storage>,
    player: PlayerId,
    choice: &PuzzleChoice,
    details: AttemptDetails,
) -> Result<Recorded, Stop> {
    let saved = session.commit(|draft| {
        let state = draft.state();
        let slot = state.require_player(player)?;
        let puzzle = choice.find_or_add(draft)?;
        draft.log(player, puzzle, details.clone());
        Ok(Before {
            puzzle,
            had_puzzle: state.puzzle_slot(puzzle).is_some(),
            xp: state[slot].xp,
            level: state.level(slot),
        })
    })?;
    let before = saved.value;
    notify_about_puzzle(session, choice, &before);

    let state = session.state();
    let xp = state
        .player_slot(player)
        .map_or(before.xp, |slot| state[slot].xp);
    Ok(Recorded {
        puzzle: before.puzzle,
        details,
        description: saved.description.unwrap_or_default(),
        earned: xp - before.xp,
        level_before: before.level,
    })
}

/// How things stood just before the attempt. This is read under the lock, so that what other
/// processes log meanwhile is not taken for the effect of this attempt.
struct Before {
    puzzle: PuzzleUid,
    had_puzzle: bool,
    xp: Xp,
    level: Level,
}

/// Tells of a tier that was given in vain, and of a new puzzle, which may be a typo.
fn notify_about_puzzle(
    session: &mut Session<impl Storage>,
    choice: &PuzzleChoice,
    before: &Before,
) {
    let Some(slot) = session.state().puzzle_slot(before.puzzle) else {
        return;
    };
    let name = session.state()[slot].name.clone();
    if let PuzzleChoice::Typed {
        tier: Some(given), ..
    } = choice
        && let Some(kept) = session.state()[slot].tier
        && kept != *given
    {
        session.notify(format!(
            "{name} stays {kept}; `solvelog puzzle edit` changes a tier."
        ));
    }
    if !before.had_puzzle {
        session.notify(format!(
            "Added the puzzle {name}. If that was a typo, `solvelog undo` takes it back."
        ));
    }
}
