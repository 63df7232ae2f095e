//! Whether a later change builds on an earlier one, so that undoing the earlier would alter it.

use foldhash::HashSet;

use crate::domain::{
    AttemptField, AttemptRef, Change, Op, PlayerField, PlayerId, PuzzleField, PuzzleUid, SetField,
    SetId, SettingKey, Source,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Subject {
    /// That the player exists.
    Player(PlayerId),
    PlayerDetails(PlayerId),
    /// That the puzzle exists, and what it pays.
    Puzzle(PuzzleUid),
    PuzzleDetails(PuzzleUid),
    Attempt(AttemptRef),
    Multiplier(Source),
    Setting(SettingKey),
    Set(SetId),
}

/// The first of the later changes that relies on something that `change` wrote.
pub fn first_dependent<'a>(
    change: &Change,
    later: impl Iterator<Item = &'a Change>,
) -> Option<&'a Change> {
    let mut later = later.peekable();
    later.peek()?;
    let written: HashSet<_> = change
        .ops
        .iter()
        .filter_map(|op| writes(change, op))
        .collect();
    later.find(|other| {
        let mut found = false;
        for op in &other.ops {
            let mut see = |subject| found |= written.contains(&subject);
            writes(other, op).into_iter().for_each(&mut see);
            reads(op, &mut see);
        }
        found
    })
}

fn writes(change: &Change, op: &Op) -> Option<Subject> {
    Some(match op {
        Op::AddPlayer(new) => Subject::Player(new.player),
        Op::EditPlayer {
            to: PlayerField::Key(_),
            ..
        }
        | Op::EditPuzzle {
            to: PuzzleField::Key(_),
            ..
        } => return None,
        Op::EditPlayer { player, .. } => Subject::PlayerDetails(*player),
        Op::JoinPlayers { keep, .. } => Subject::Player(*keep),
        Op::AddPuzzle(new) => Subject::Puzzle(new.uid),
        Op::EditPuzzle {
            puzzle,
            to: PuzzleField::Tier(_),
        }
        | Op::RemovePuzzle { puzzle }
        | Op::JoinPuzzles { keep: puzzle, .. } => Subject::Puzzle(*puzzle),
        Op::EditPuzzle { puzzle, .. } => Subject::PuzzleDetails(*puzzle),
        Op::Attempt(new) => Subject::Attempt(AttemptRef::new(change.id, new.id)),
        Op::EditAttempt { attempt, .. } | Op::RemoveAttempt { attempt } => {
            Subject::Attempt(*attempt)
        }
        Op::SetMultiplier { source, .. } => Subject::Multiplier(source.clone()),
        Op::Configure { to } => Subject::Setting(to.key()),
        Op::AddSet { set, .. } | Op::EditSet { set, .. } | Op::RemoveSet { set } => {
            Subject::Set(*set)
        }
        _ => return None,
    })
}

fn reads(op: &Op, see: &mut impl FnMut(Subject)) {
    match op {
        Op::EditPlayer { player, .. }
        | Op::SetPassword { player, .. }
        | Op::JoinPlayers {
            duplicate: player, ..
        } => see(Subject::Player(*player)),
        Op::EditPuzzle { puzzle, .. }
        | Op::JoinPuzzles {
            duplicate: puzzle, ..
        }
        | Op::EditAttempt {
            to: AttemptField::Puzzle(puzzle),
            ..
        } => see(Subject::Puzzle(*puzzle)),
        Op::Attempt(new) => {
            see(Subject::Player(new.player));
            see(Subject::Puzzle(new.puzzle));
            if new.outcome.is_solve() && new.date.is_some() {
                see(Subject::Multiplier(Source::solve()));
            }
        }
        Op::Review { player, puzzle, .. } => [Subject::Player(*player), Subject::Puzzle(*puzzle)]
            .into_iter()
            .for_each(see),
        Op::Award(new) => {
            see(Subject::Player(new.player));
            if new.multiplier.is_none() {
                see(Subject::Multiplier(new.source.clone()));
            }
        }
        Op::EditSet {
            to: SetField::Include(puzzles),
            ..
        } => puzzles.iter().copied().map(Subject::Puzzle).for_each(see),
        _ => {}
    }
}
