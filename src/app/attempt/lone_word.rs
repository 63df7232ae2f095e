//! What `solved 25` means while a timer is on: the puzzle 25, or a time for the timer's puzzle.

use super::typed_time::TypedTime;
use crate::{
    app::{IfUnasked, Session, Stop, puzzle::with_id},
    domain::{Elapsed, Error, PuzzleUid, Result, quoted},
    store::Timer,
};

/// What the word was meant to be.
pub enum Meant {
    /// This puzzle.
    Puzzle(PuzzleUid),
    /// The time that the timer's puzzle took.
    Time(Elapsed),
}

/// Asks what the word means if it may be a time. Returns `None` where it can only name a puzzle.
pub fn lone_word_meant(
    session: &Session,
    word: &str,
    timer: &Timer,
) -> Result<Option<Meant>, Stop> {
    let Ok(typed_time) = word.parse::<TypedTime>() else {
        return Ok(None);
    };
    let state = session.state();
    let word = word.trim();
    let how_to_give_time = format!("For the timer's puzzle with that time, write --time {word}.");
    let Some(puzzle) = state.look_for_puzzle(word)? else {
        let cause = format!("There is no puzzle {}.", quoted(word));
        return Err(Error::not_found(cause, how_to_give_time).into());
    };
    if state[puzzle].uid == timer.puzzle {
        return Ok(Some(Meant::Puzzle(timer.puzzle)));
    }

    let timed_name = &timer.puzzle_name;
    let mut options = Vec::new();
    for time in typed_time.meanings() {
        let words = format!("{timed_name}, which took {}", time.in_words());
        options.push((words, Meant::Time(time)));
    }
    let words = format!("the puzzle {}", with_id(&state[puzzle]));
    options.push((words, Meant::Puzzle(state[puzzle].uid)));

    let doubt = format!("The timer is on {timed_name}, so {word} may be a time or another puzzle.");
    let refusal = Error::invalid(
        &doubt,
        format!(
            "{how_to_give_time} For {}, write id:{}.",
            state[puzzle].name, state[puzzle].id
        ),
    );
    let meant = session.choose(doubt, options, IfUnasked::Refuse(refusal))?;
    Ok(Some(meant))
}
