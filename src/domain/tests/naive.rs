//! The rules once more, as plainly as they can be put: lists, counted from the start each time.

use std::collections::BTreeMap;

use proptest::{prelude::*, sample::Index};

use crate::{domain::*, testing::now};

#[derive(Clone, Debug)]
pub enum Step {
    AddPlayer(i64),
    AddPuzzle(Option<Tier>),
    Log(Index, Index, Outcome, Option<u32>, Option<i32>),
    Rate(Index, Tier),
    Correct(Index, Outcome, Option<u32>),
    RemoveAttempt(Index),
    RemovePuzzle(Index),
    Join(Index, Index),
    Award(Index, i64),
    /// In hundredths, for solves and awards alike.
    Multiply(i64),
}

pub fn steps() -> impl Strategy<Value = Vec<Step>> {
    let (pick, tier, outcome) = (
        any::<Index>,
        || prop::sample::select(&Tier::ALL[..]),
        || prop::sample::select(&Outcome::ALL[..]),
    );
    let (seconds, days_ago) = (|| prop::option::of(0..5000_u32), prop::option::of(0..3));
    let step = prop_oneof![
        1 => (-20..50_i64).prop_map(Step::AddPlayer),
        2 => prop::option::of(tier()).prop_map(Step::AddPuzzle),
        12 => (pick(), pick(), outcome(), seconds(), days_ago).prop_map(|(a, b, c, d, e)| Step::Log(a, b, c, d, e)),
        2 => (pick(), tier()).prop_map(|(a, b)| Step::Rate(a, b)),
        2 => (pick(), outcome(), seconds()).prop_map(|(a, b, c)| Step::Correct(a, b, c)),
        2 => pick().prop_map(Step::RemoveAttempt),
        1 => prop_oneof![pick().prop_map(Step::RemovePuzzle), (pick(), pick()).prop_map(|(a, b)| Step::Join(a, b))],
        1 => (pick(), -30..30_i64).prop_map(|(a, b)| Step::Award(a, b)),
        1 => (0..300_i64).prop_map(Step::Multiply),
    ];
    let start = [
        Step::AddPlayer(0),
        Step::AddPuzzle(None),
        Step::AddPuzzle(Some(Tier::VeryEasy)),
    ];
    prop::collection::vec(step, 0..40).prop_map(move |steps| [&start[..], &steps].concat())
}

#[derive(Debug, Default, PartialEq)]
pub struct Figures {
    /// XP, level and log.
    players: BTreeMap<PlayerId, (Xp, u8, Vec<PuzzleId>)>,
    /// Attempted by, solved by, and the mean time.
    puzzles: BTreeMap<PuzzleId, (u32, u32, Option<Elapsed>)>,
    statuses: BTreeMap<(PlayerId, PuzzleId), Status>,
    attempts: usize,
}

impl Figures {
    pub fn of(state: &State) -> Self {
        let mut figures = Self {
            attempts: state.attempt_count(),
            ..Self::default()
        };
        for (slot, player) in state.players() {
            assert_eq!(
                state.xp_log(slot).iter().map(XpEntry::xp).sum::<Xp>(),
                player.xp,
                "the XP log adds up"
            );
            assert_eq!(
                state.xp_items(slot).len(),
                state.xp_log(slot).len(),
                "no line is blank"
            );
            figures.players.insert(
                player.id,
                (player.xp, state.level(slot).number(), state.solve_log(slot)),
            );
            figures.statuses.extend(
                state
                    .puzzles()
                    .map(|(puzzle, it)| ((player.id, it.id), state.status(slot, puzzle))),
            );
        }
        figures.puzzles.extend(state.puzzles().map(|(_, it)| {
            (
                it.id,
                (it.tally.attempted, it.tally.solved, it.tally.mean_time()),
            )
        }));
        figures
    }
}

#[derive(Default)]
pub struct Naive {
    /// With the XP that is not from solves.
    players: Vec<(PlayerId, Xp)>,
    puzzles: Vec<Puzzle>,
    attempts: Vec<Attempt>,
    puzzles_added: u32,
    hundredths: Option<i64>,
}

#[derive(Clone, Copy)]
struct Puzzle {
    uid: PuzzleUid,
    id: PuzzleId,
    tier: Option<Tier>,
    first_tier: Option<Tier>,
}

#[derive(Clone, Copy)]
struct Attempt {
    id: AttemptId,
    player: PlayerId,
    puzzle: PuzzleUid,
    outcome: Outcome,
    seconds: Option<u32>,
    days_ago: Option<i32>,
    tier: Option<Tier>,
    hundredths: i64,
}

impl Naive {
    /// Takes the step here, and drafts it for the real thing.
    pub fn take(&mut self, step: &Step, draft: &mut Draft) -> Option<()> {
        let (state, hundredths) = (draft.state(), self.hundredths.unwrap_or(100));
        let place = |pick: &Index, length: usize| (length > 0).then(|| pick.index(length));
        match step {
            &Step::AddPlayer(xp) => {
                let name = format!("player {}", self.players.len()).parse().unwrap();
                self.players.push((
                    draft.add_player(name, xp.try_into().unwrap(), Vec::new()),
                    xp,
                ));
            }
            &Step::AddPuzzle(tier) => {
                self.puzzles_added += 1;
                let uid = draft.add_puzzle(
                    PuzzleDetails::new(format!("p{}", self.puzzles_added).parse().unwrap(), tier),
                    None,
                );
                self.puzzles.push(Puzzle {
                    uid,
                    id: PuzzleId(self.puzzles_added),
                    tier,
                    first_tier: tier,
                });
            }
            &Step::Log(player, puzzle, outcome, seconds, days_ago) => {
                let (player, puzzle) = (
                    player.get(&self.players).0,
                    self.puzzles[place(&puzzle, self.puzzles.len())?],
                );
                let date = days_ago.map(|days| When::Day(now().today(DayEnd::default()) - days));
                let new = draft.new_attempt(
                    player,
                    puzzle.uid,
                    AttemptDetails::new(outcome, time(seconds), date),
                );
                let hundredths = if days_ago == Some(0) { hundredths } else { 100 };
                self.attempts.push(Attempt {
                    id: new.id,
                    player,
                    puzzle: puzzle.uid,
                    outcome,
                    seconds,
                    days_ago,
                    tier: puzzle.tier,
                    hundredths,
                });
                draft.push(Op::Attempt(new));
            }
            &Step::Rate(puzzle, tier) => {
                let puzzle =
                    place(&puzzle, self.puzzles.len()).map(|place| &mut self.puzzles[place])?;
                (puzzle.tier, puzzle.first_tier) = (Some(tier), puzzle.first_tier.or(Some(tier)));
                draft.edit_puzzle(state.puzzle_slot(puzzle.uid)?, [PuzzleField::Tier(tier)]);
            }
            &Step::Correct(attempt, outcome, seconds) => {
                let attempt =
                    place(&attempt, self.attempts.len()).map(|place| &mut self.attempts[place])?;
                (attempt.outcome, attempt.seconds) = (outcome, seconds);
                let slot = state.attempt_with_id(attempt.id)?;
                draft.edit_attempt(
                    slot,
                    attempt.puzzle,
                    AttemptDetails {
                        outcome,
                        time: time(seconds),
                        ..state.attempt_details(slot)
                    },
                );
            }
            Step::RemoveAttempt(attempt) => {
                let removed = self.attempts.remove(place(attempt, self.attempts.len())?);
                draft.push(Op::RemoveAttempt {
                    attempt: state[state.attempt_with_id(removed.id)?].reference,
                });
            }
            Step::RemovePuzzle(puzzle) => {
                let puzzle = self.puzzles.remove(place(puzzle, self.puzzles.len())?).uid;
                self.attempts.retain(|attempt| attempt.puzzle != puzzle);
                draft.push(Op::RemovePuzzle { puzzle });
            }
            Step::Join(keep, duplicate) => {
                let duplicate = self
                    .puzzles
                    .remove(place(duplicate, self.puzzles.len().saturating_sub(1))?);
                let keep = keep.get_mut(&mut self.puzzles);
                (keep.tier, keep.first_tier) = (
                    keep.tier.or(duplicate.tier),
                    keep.first_tier.or(duplicate.tier),
                );
                for attempt in self
                    .attempts
                    .iter_mut()
                    .filter(|attempt| attempt.puzzle == duplicate.uid)
                {
                    (attempt.puzzle, attempt.tier) =
                        (keep.uid, attempt.tier.or(duplicate.first_tier));
                }
                draft.push(Op::JoinPuzzles {
                    keep: keep.uid,
                    duplicate: duplicate.uid,
                });
            }
            &Step::Award(player, points) => {
                let (player, xp) = player.get_mut(&mut self.players);
                *xp += scaled(points, hundredths);
                let (source, points) = ("quest".parse().unwrap(), points.try_into().unwrap());
                draft.push(Op::Award(Box::new(NewAward {
                    player: *player,
                    source,
                    points,
                    multiplier: None,
                    date: now().when(),
                    note: None,
                })));
            }
            &Step::Multiply(hundredths) => {
                self.hundredths = Some(hundredths);
                let multiplier = (hundredths as f64 / 100.0).to_string().parse().unwrap();
                for source in ["solve", "quest"].map(|name| name.parse().unwrap()) {
                    draft.push(Op::SetMultiplier {
                        source,
                        multiplier,
                        from: now().when(),
                    });
                }
            }
        }
        Some(())
    }

    pub fn recount(&self) -> Figures {
        let mut figures = Figures {
            attempts: self.attempts.len(),
            ..Figures::default()
        };
        for &(player, mut xp) in &self.players {
            let mut first_solves = Vec::new();
            for puzzle in &self.puzzles {
                let attempts = as_played(
                    self.attempts
                        .iter()
                        .filter(|it| (it.player, it.puzzle) == (player, puzzle.uid)),
                );
                let mut paid = None;
                for attempt in attempts
                    .iter()
                    .filter(|it| it.outcome != Outcome::Abandoned)
                {
                    let points =
                        i64::from(attempt.tier.or(puzzle.first_tier).map_or(5, Tier::points));
                    if attempt.outcome == Outcome::Solved {
                        xp += scaled((points - paid.unwrap_or(0)).max(0), attempt.hundredths);
                        break;
                    } else if paid.is_none() {
                        xp += scaled(*paid.insert(points / 2), attempt.hundredths);
                    }
                }
                let first_solve = attempts.iter().find(|it| it.outcome != Outcome::Abandoned);
                first_solves.extend(first_solve.copied());
                let unsolved = if attempts.is_empty() {
                    Status::NotAttempted
                } else {
                    Status::Abandoned
                };
                figures.statuses.insert(
                    (player, puzzle.id),
                    first_solve.map_or(unsolved, |it| Status::Solved(time(it.seconds))),
                );
            }
            first_solves.sort_by_key(|attempt| attempt.id);
            let log = as_played(first_solves.iter()).into_iter().filter_map(|it| {
                Some(
                    self.puzzles
                        .iter()
                        .find(|puzzle| puzzle.uid == it.puzzle)?
                        .id,
                )
            });
            let level = (1..=100)
                .rfind(|&level| xp * 9900 >= 49_500 * level * (level - 1))
                .unwrap_or(1);
            figures
                .players
                .insert(player, (xp, level as u8, log.collect()));
        }
        for puzzle in &self.puzzles {
            let statuses = self
                .players
                .iter()
                .map(|(player, _)| figures.statuses[&(*player, puzzle.id)]);
            let times: Vec<_> = statuses
                .clone()
                .filter_map(Status::time)
                .map(Elapsed::seconds)
                .collect();
            let mean = (!times.is_empty())
                .then(|| Elapsed::nearest(times.iter().sum::<f64>() / times.len() as f64));
            let (attempted, solved) = (
                statuses
                    .clone()
                    .filter(|it| *it != Status::NotAttempted)
                    .count(),
                statuses.filter(|it| it.is_solved()).count(),
            );
            figures
                .puzzles
                .insert(puzzle.id, (attempted as u32, solved as u32, mean));
        }
        figures
    }
}

/// Swaps dated attempts until they are in order, and leaves the undated where they are.
fn as_played<'a>(recorded: impl Iterator<Item = &'a Attempt>) -> Vec<Attempt> {
    let mut attempts: Vec<_> = recorded.copied().collect();
    for (one, other) in (0..attempts.len())
        .flat_map(|one| (one + 1..attempts.len()).map(move |other| (one, other)))
        .collect::<Vec<_>>()
    {
        if let (Some(first), Some(second)) = (attempts[one].days_ago, attempts[other].days_ago)
            && (-first, attempts[one].id) > (-second, attempts[other].id)
        {
            attempts.swap(one, other);
        }
    }
    attempts
}

fn time(seconds: Option<u32>) -> Option<Elapsed> {
    seconds.map(|seconds| Elapsed::nearest(seconds.into()))
}

fn scaled(points: i64, hundredths: i64) -> Xp {
    ((points * hundredths) as f64 / 100.0).round() as Xp
}
