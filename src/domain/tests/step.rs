//! Random things for a user to do.

use proptest::{collection, option, prelude::*, sample::Index};

use crate::domain::{Elapsed, Outcome, Tier};

/// One thing that a user does. Each [`Index`] picks among the things that exist by then.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    AddPlayer {
        starting_xp: i64,
    },
    AddPuzzle {
        tier: Option<Tier>,
    },
    Log {
        player: Index,
        puzzle: Index,
        report: Report,
        days_ago: Option<i32>,
    },
    Rate {
        puzzle: Index,
        tier: Tier,
    },
    Correct {
        attempt: Index,
        report: Report,
    },
    RemoveAttempt {
        attempt: Index,
    },
    RemovePuzzle {
        puzzle: Index,
    },
    JoinPuzzles {
        keep: Index,
        duplicate: Index,
    },
    Award {
        player: Index,
        points: i64,
    },
    /// Sets the multiplier of solves and awards alike.
    SetMultiplier {
        hundredths: i64,
    },
}

/// How an attempt ended, and how long it took.
#[derive(Clone, Copy, Debug)]
pub struct Report {
    pub outcome: Outcome,
    pub time: Option<Elapsed>,
}

/// Up to forty random steps, after three that add a player and two puzzles.
pub fn steps() -> impl Strategy<Value = Vec<Step>> {
    collection::vec(step(), 0..40).prop_map(|random_steps| {
        let mut steps = vec![
            Step::AddPlayer { starting_xp: 0 },
            Step::AddPuzzle { tier: None },
            Step::AddPuzzle {
                tier: Some(Tier::VeryEasy),
            },
        ];
        steps.extend(random_steps);
        steps
    })
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        1 => (-20..50_i64).prop_map(|starting_xp| Step::AddPlayer { starting_xp }),
        2 => option::of(tier()).prop_map(|tier| Step::AddPuzzle { tier }),
        12 => log(),
        2 => (index(), tier()).prop_map(|(puzzle, tier)| Step::Rate { puzzle, tier }),
        2 => (index(), report()).prop_map(|(attempt, report)| Step::Correct { attempt, report }),
        2 => index().prop_map(|attempt| Step::RemoveAttempt { attempt }),
        1 => prop_oneof![
            index().prop_map(|puzzle| Step::RemovePuzzle { puzzle }),
            (index(), index()).prop_map(|(keep, duplicate)| Step::JoinPuzzles { keep, duplicate }),
        ],
        1 => (index(), -30..30_i64).prop_map(|(player, points)| Step::Award { player, points }),
        1 => (0..300_i64).prop_map(|hundredths| Step::SetMultiplier { hundredths }),
    ]
}

prop_compose! {
    fn log()(
        player in index(),
        puzzle in index(),
        report in report(),
        days_ago in option::of(0..3),
    ) -> Step {
        Step::Log { player, puzzle, report, days_ago }
    }
}

prop_compose! {
    fn report()(
        outcome in prop::sample::select(&Outcome::ALL[..]),
        seconds in option::of(0..5000_u32),
    ) -> Report {
        let time = seconds.map(|seconds| Elapsed::nearest(seconds.into()));
        Report { outcome, time }
    }
}

fn tier() -> impl Strategy<Value = Tier> {
    prop::sample::select(&Tier::ALL[..])
}

fn index() -> impl Strategy<Value = Index> {
    any::<Index>()
}
