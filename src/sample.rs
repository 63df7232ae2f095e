//! Generated logs, the same for the same seed: the club of `--demo`, and the benchmarks' large ones.

use jiff::SignedDuration;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_distr::StandardNormal;
use rand_pcg::Pcg64;

use crate::{
    domain::{
        Actor, AttemptDetails, Draft, Elapsed, Front, Ledger, NewAward, Now, Op, Outcome, PlayerId,
        Points, PuzzleDetails, PuzzleUid, Result, SetField, Tag, Tier, When,
    },
    tipover,
};

/// Birds, so that nobody takes them for people.
const PLAYERS: [&str; 14] = [
    "Wren", "Heron", "Magpie", "Plover", "Kestrel", "Siskin", "Avocet", "Dunlin", "Linnet",
    "Osprey", "Petrel", "Shrike", "Tern", "Ibis",
];
const TOPICS: [(&str, &str); 8] = [
    ("window", "arrays"),
    ("islands", "graphs"),
    ("ladder", "dp"),
    ("orchard", "trees"),
    ("cipher", "strings"),
    ("queue", "design"),
    ("coins", "greedy"),
    ("maze", "search"),
];
const MOODS: [&str; 12] = [
    "quiet", "twin", "broken", "mirror", "spiral", "hidden", "frozen", "endless", "tilted",
    "hollow", "narrow", "restless",
];

pub const FIRST_PLAYER: &str = PLAYERS[0];

#[derive(Clone, Copy)]
pub struct Size {
    pub players: usize,
    pub puzzles: usize,
    pub attempts: usize,
    pub days: i64,
}

struct Puzzle {
    uid: PuzzleUid,
    /// In logits; now and then two tiers off its label.
    difficulty: f64,
    topic: usize,
}

/// A club with homework, an award and TipOver boards, whose last attempts were made just now.
pub fn demo(now: &Now) -> Result<Ledger> {
    let mut maker = Maker::new(now);
    let size = Size {
        players: PLAYERS.len(),
        puzzles: 96,
        attempts: 1000,
        days: 150,
    };
    let (players, mut puzzles) = (maker.players(size)?, maker.puzzles(size)?);
    maker.change(tipover::add_starter_pack)?;
    let boards = maker
        .ledger
        .state()
        .puzzles()
        .filter(|(_, puzzle)| puzzle.board.is_some())
        .step_by(4);
    puzzles.extend(boards.map(|(_, board)| Puzzle {
        uid: board.uid,
        difficulty: logits(board.tier.map_or(0, Tier::index)),
        topic: TOPICS.len(),
    }));
    maker.attempts(size, &players, &puzzles)?;
    let today = now.today(Default::default());
    maker.change(|draft| {
        for (name, first, due) in [("Week 12", 10, today + 3), ("Week 11", 30, today - 4)] {
            let set = draft.add_set(name.parse()?);
            draft.edit_set(set, SetField::Due(Some(due)));
            draft.edit_set(
                set,
                SetField::Include(
                    puzzles
                        .iter()
                        .skip(first)
                        .step_by(7)
                        .take(8)
                        .map(|it| it.uid)
                        .collect(),
                ),
            );
        }
        let (source, points, multiplier) =
            ("contest".parse()?, "40".parse()?, Some("1.5".parse()?));
        draft.push(Op::Award(Box::new(NewAward {
            player: players[0].0,
            source,
            points,
            multiplier,
            date: now.when(),
            note: None,
        })));
        Ok(())
    })?;
    Ok(maker.ledger)
}

/// Each attempt is a change of its own, as when it was logged by hand.
#[cfg(feature = "internals")]
pub fn club(size: Size, now: &Now) -> Result<Ledger> {
    let mut maker = Maker::new(now);
    let (players, puzzles) = (maker.players(size)?, maker.puzzles(size)?);
    maker
        .attempts(size, &players, &puzzles)
        .map(|()| maker.ledger)
}

fn logits(tier: usize) -> f64 {
    0.8 * (tier as f64 - 2.5) - 0.7
}

struct Maker<'a> {
    ledger: Ledger,
    dice: Pcg64,
    now: &'a Now,
}

impl<'a> Maker<'a> {
    fn new(now: &'a Now) -> Self {
        Self {
            ledger: Ledger::default(),
            dice: Pcg64::seed_from_u64(7),
            now,
        }
    }

    fn change<T>(&mut self, build: impl FnOnce(&mut Draft) -> Result<T>) -> Result<T> {
        self.change_by(None, build)
    }

    fn change_by<T>(
        &mut self,
        player: Option<PlayerId>,
        build: impl FnOnce(&mut Draft) -> Result<T>,
    ) -> Result<T> {
        self.ledger.draft_and_commit(
            &Actor {
                player,
                ..Actor::at(Front::Library)
            },
            self.now.instant,
            build,
        )
    }

    fn noise(&mut self) -> f64 {
        self.dice.sample(StandardNormal)
    }

    /// Each with their skill.
    fn players(&mut self, size: Size) -> Result<Vec<(PlayerId, f64)>> {
        let player = |number: usize| {
            let (name, skill) = (
                numbered(PLAYERS[number % PLAYERS.len()], number / PLAYERS.len()).parse()?,
                0.8 * self.noise(),
            );
            self.change(|draft| {
                Ok((
                    draft.add_player(name, Points::default(), Vec::new()),
                    if number == 0 { 0.5 } else { skill },
                ))
            })
        };
        (0..size.players).map(player).collect()
    }

    fn puzzles(&mut self, size: Size) -> Result<Vec<Puzzle>> {
        let puzzle = |number: usize| {
            let (topic, mood) = (
                number % TOPICS.len(),
                MOODS[(number / TOPICS.len() + number % TOPICS.len() * 5) % MOODS.len()],
            );
            let name = numbered(
                &format!("{mood}-{}", TOPICS[topic].0),
                number / (TOPICS.len() * MOODS.len()),
            )
            .parse()?;
            let label = [0, 1, 1, 2, 2, 2, 3, 3, 4, 5][self.dice.random_range(0..10)];
            let real = if self.dice.random_bool(0.08) {
                (label + 3) % 6
            } else {
                label
            };
            let details = PuzzleDetails {
                tags: Tag::list(TOPICS[topic].1)?,
                ..PuzzleDetails::new(name, Some(Tier::ALL[label]))
            };
            let difficulty = logits(real) + 0.2 * self.noise();
            self.change(|draft| {
                Ok(Puzzle {
                    uid: draft.add_puzzle(details, None),
                    difficulty,
                    topic,
                })
            })
        };
        (0..size.puzzles).map(puzzle).collect()
    }

    fn attempts(
        &mut self,
        size: Size,
        players: &[(PlayerId, f64)],
        puzzles: &[Puzzle],
    ) -> Result<()> {
        for number in 1..=size.attempts {
            // The first player is the keenest, and is weak at one topic.
            let keen = self.dice.random_bool(1.0 / players.len().max(1) as f64);
            let chosen = if keen {
                players.first()
            } else {
                players.choose(&mut self.dice)
            };
            let Some((&(player, skill), puzzle)) = chosen.zip(puzzles.choose(&mut self.dice))
            else {
                break;
            };
            let edge = skill
                - puzzle.difficulty
                - if puzzle.topic == 2 && player == players[0].0 {
                    2.5
                } else {
                    0.0
                };
            let outcome = match self.dice.random_bool(1.0 / (1.0 + (-edge).exp())) {
                true => Outcome::Solved,
                false if self.dice.random_bool(0.3) => Outcome::Helped,
                false => Outcome::Abandoned,
            };
            let time = Elapsed::nearest((6.6 - 0.42 * edge + 0.4 * self.noise()).exp()).rounded();
            // Practice picks up towards the present.
            let ago = (1.0 - number as f64 / size.attempts as f64).powf(1.5)
                * (size.days * 86_400) as f64;
            let instant = self
                .now
                .instant
                .checked_sub(SignedDuration::from_secs(ago as i64))
                .unwrap_or(self.now.instant);
            let effort = AttemptDetails::new(
                outcome,
                Some(time),
                Some(When::in_zone(instant, &self.now.zone)),
            );
            self.change_by(Some(player), |draft| {
                draft.log(player, puzzle.uid, effort);
                Ok(())
            })?;
        }
        Ok(())
    }
}

fn numbered(name: &str, round: usize) -> String {
    if round == 0 {
        name.into()
    } else {
        format!("{name}-{}", round + 1)
    }
}
