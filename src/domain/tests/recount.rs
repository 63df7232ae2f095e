//! The rules once more, as plainly as they can be put: every figure is counted from the start.

use super::{
    figures::{Figures, PlayerFigures, PuzzleFigures},
    naive::{Attempt, Naive, Player, Puzzle, multiplied},
};
use crate::domain::{Elapsed, Outcome, PuzzleId, Status, Tier, Xp};

const UNRATED_POINTS: u32 = 5;
const XP_FOR_LEVEL_100: Xp = 49_500;

/// The figures that the model's lists amount to.
pub fn recount(naive: &Naive) -> Figures {
    let mut figures = Figures {
        attempts: naive.attempts.len(),
        ..Figures::default()
    };
    for player in &naive.players {
        let player_figures = recount_player(naive, player);
        figures.players.insert(player.id, player_figures);
    }
    for puzzle in &naive.puzzles {
        let mut statuses = Vec::new();
        for player in &naive.players {
            let status = status(&attempts_between(naive, player, puzzle));
            figures.statuses.insert((player.id, puzzle.id), status);
            statuses.push(status);
        }
        figures.puzzles.insert(puzzle.id, recount_puzzle(&statuses));
    }
    figures
}

fn recount_player(naive: &Naive, player: &Player) -> PlayerFigures {
    let mut xp = player.other_xp;
    let mut first_solves = Vec::new();
    for puzzle in &naive.puzzles {
        let attempts = attempts_between(naive, player, puzzle);
        xp += earned_xp(&attempts, puzzle);
        if let Some(solve) = first_solve(&attempts) {
            first_solves.push(solve);
        }
    }
    first_solves.sort_by_key(|attempt| attempt.id);
    sort_by_play(&mut first_solves);
    let solve_log = first_solves
        .iter()
        .map(|solve| puzzle_id(naive, solve))
        .collect();
    PlayerFigures {
        xp,
        level: level(xp),
        solve_log,
    }
}

/// The figures of a puzzle, from the status of each player.
fn recount_puzzle(statuses: &[Status]) -> PuzzleFigures {
    let mut figures = PuzzleFigures {
        attempted_by: 0,
        solved_by: 0,
        mean_time: None,
    };
    let mut seconds = Vec::new();
    for &status in statuses {
        if status != Status::NotAttempted {
            figures.attempted_by += 1;
        }
        if status.is_solved() {
            figures.solved_by += 1;
        }
        if let Some(time) = status.time() {
            seconds.push(time.seconds());
        }
    }
    if !seconds.is_empty() {
        let mean = seconds.iter().sum::<f64>() / seconds.len() as f64;
        figures.mean_time = Some(Elapsed::nearest(mean));
    }
    figures
}

/// What one player's attempts at a puzzle earn. They must be in order of play.
fn earned_xp(attempts: &[&Attempt], puzzle: &Puzzle) -> Xp {
    let mut xp = 0;
    let mut paid_with_help = None;
    for attempt in attempts {
        let tier = attempt.tier.or(puzzle.first_tier);
        let points = i64::from(tier.map_or(UNRATED_POINTS, Tier::points));
        match attempt.report.outcome {
            Outcome::Solved => {
                let rest = (points - paid_with_help.unwrap_or(0)).max(0);
                return xp + multiplied(rest, attempt.hundredths);
            }
            Outcome::Helped if paid_with_help.is_none() => {
                let half = points / 2;
                paid_with_help = Some(half);
                xp += multiplied(half, attempt.hundredths);
            }
            Outcome::Helped | Outcome::Abandoned => {}
        }
    }
    xp
}

fn status(attempts: &[&Attempt]) -> Status {
    match first_solve(attempts) {
        Some(solve) => Status::Solved(solve.report.time),
        None if attempts.is_empty() => Status::NotAttempted,
        None => Status::Abandoned,
    }
}

fn first_solve<'a>(attempts: &[&'a Attempt]) -> Option<&'a Attempt> {
    attempts
        .iter()
        .copied()
        .find(|attempt| attempt.report.outcome != Outcome::Abandoned)
}

fn level(xp: Xp) -> u8 {
    let highest = (1..=100).rfind(|&level| xp * 9900 >= XP_FOR_LEVEL_100 * level * (level - 1));
    highest.unwrap_or(1) as u8
}

fn puzzle_id(naive: &Naive, attempt: &Attempt) -> PuzzleId {
    let mut puzzles = naive.puzzles.iter();
    let puzzle = puzzles.find(|puzzle| puzzle.uid == attempt.puzzle);
    puzzle.unwrap().id
}

/// One player's attempts at one puzzle, in order of play.
fn attempts_between<'a>(naive: &'a Naive, player: &Player, puzzle: &Puzzle) -> Vec<&'a Attempt> {
    let mut attempts: Vec<_> = naive
        .attempts
        .iter()
        .filter(|attempt| attempt.player == player.id && attempt.puzzle == puzzle.uid)
        .collect();
    sort_by_play(&mut attempts);
    attempts
}

/// Swaps dated attempts until they are in order, and leaves the undated ones where they are.
fn sort_by_play(attempts: &mut [&Attempt]) {
    for left in 0..attempts.len() {
        for right in left + 1..attempts.len() {
            if is_played_after(attempts[left], attempts[right]) {
                attempts.swap(left, right);
            }
        }
    }
}

/// Whether both are dated, and `one` is on a later day or was recorded later on the same day.
fn is_played_after(one: &Attempt, other: &Attempt) -> bool {
    match (one.days_ago, other.days_ago) {
        (Some(ago), Some(other_ago)) if ago == other_ago => one.id > other.id,
        (Some(ago), Some(other_ago)) => ago < other_ago,
        _ => false,
    }
}
