//! Changes in words, for undo messages and for the comments in the file.

use super::{
    AttemptRef, Name, Op, PlayerField, PlayerId, PlayerSlot, PuzzleField, PuzzleUid, Role, SetId,
    State, counted,
};

impl State {
    /// Reads best while the change is in force.
    pub fn describe(&self, ops: &[Op]) -> String {
        let count = |is_kind: fn(&Op) -> bool| ops.iter().filter(|op| is_kind(op)).count();
        let added = [
            (count(|op| matches!(op, Op::AddPlayer(_))), "player"),
            (count(|op| matches!(op, Op::AddPuzzle(_))), "puzzle"),
            (count(|op| matches!(op, Op::Attempt(_))), "attempt"),
        ];
        if added.iter().any(|(count, _)| *count > 1) {
            let parts = added
                .iter()
                .filter(|(count, _)| *count > 0)
                .map(|(count, noun)| counted(*count, noun));
            return format!("added {}", parts.collect::<Vec<_>>().join(", "));
        }
        let main = ops
            .iter()
            .find(|op| matches!(op, Op::Attempt(_)))
            .or(ops.first());
        main.map(|op| self.describe_op(op)).unwrap_or_default()
    }

    /// What a user must be told before a player is removed.
    pub fn erasure_warning(&self, player: PlayerSlot) -> String {
        let (name, attempts) = (
            &self[player].name,
            counted(self.attempts_by(player).count(), "attempt"),
        );
        format!(
            "Erase {name} and their {attempts}? This cannot be undone. Backups still hold copies."
        )
    }

    fn describe_op(&self, op: &Op) -> String {
        let or = |name: Option<&Name>, unknown: &str| name.map_or(unknown.into(), Name::to_string);
        let player = |id: &PlayerId| {
            or(
                self.player_slot(*id).map(|slot| &self[slot].name),
                "a player",
            )
        };
        let puzzle = |uid: &PuzzleUid| {
            or(
                self.present_or_removed(*uid).map(|slot| &self[slot].name),
                "a puzzle",
            )
        };
        let set = |id: &SetId| {
            or(
                self.set_slot(*id).map(|slot| &self[slot].name),
                "that was there",
            )
        };
        let attempt =
            |reference: &AttemptRef| match self.attempt_slot(*reference).map(|slot| &self[slot]) {
                Some(it) => format!(
                    "{}'s attempt at {}",
                    self[it.player].name, self[it.puzzle].name
                ),
                None => "an attempt".into(),
            };
        match op {
            Op::AddPlayer(new) => format!("added the player {}", new.name),
            Op::EditPlayer { player: id, to } => match to {
                PlayerField::Name(name) => format!("renamed a player to {name}"),
                PlayerField::Role(Role::Coach) => format!("made {} a coach", player(id)),
                PlayerField::Role(Role::Player) => {
                    format!("made {} an ordinary player", player(id))
                }
                PlayerField::Key(_) => format!("gave {} a site key", player(id)),
            },
            Op::SetPassword { player: id, .. } => format!("set the password of {}", player(id)),
            Op::ErasePlayer { .. } => "removed a player".into(),
            Op::JoinPlayers { keep, .. } => format!("joined a duplicate into {}", player(keep)),
            Op::AddPuzzle(new) => format!("added the puzzle {}", new.name),
            Op::EditPuzzle {
                puzzle: uid,
                to: PuzzleField::Tier(tier),
            } => {
                format!("rated {} {tier}", puzzle(uid))
            }
            Op::EditPuzzle { puzzle: uid, .. } => format!("edited the puzzle {}", puzzle(uid)),
            Op::RemovePuzzle { puzzle: uid } => format!("removed the puzzle {}", puzzle(uid)),
            Op::JoinPuzzles { keep, .. } => format!("joined a duplicate into {}", puzzle(keep)),
            Op::Attempt(new) => {
                format!(
                    "{} {}",
                    player(&new.player),
                    new.outcome.deed(puzzle(&new.puzzle))
                )
            }
            Op::EditAttempt { attempt: it, .. } => format!("corrected {}", attempt(it)),
            Op::RemoveAttempt { attempt: it } => format!("removed {}", attempt(it)),
            Op::Review {
                puzzle: uid,
                wanted: true,
                ..
            } => {
                format!("put {} back into review", puzzle(uid))
            }
            Op::Review {
                puzzle: uid,
                wanted: false,
                ..
            } => {
                format!("dropped {} from review", puzzle(uid))
            }
            Op::Award(new) => {
                format!(
                    "awarded {} {} for {}",
                    player(&new.player),
                    new.points,
                    new.source
                )
            }
            Op::SetMultiplier {
                source, multiplier, ..
            } => {
                format!("set the multiplier of {source} to {multiplier}")
            }
            Op::Configure { to } => format!("set {} to {to}", to.key().name()),
            Op::AddSet { name, .. } => format!("added the set {name}"),
            Op::EditSet { set: id, .. } => format!("edited the set {}", set(id)),
            Op::RemoveSet { .. } => "removed a set".into(),
            Op::Undo { .. } => "undid a change".into(),
            Op::Redo { .. } => "redid a change".into(),
        }
    }
}
