//! Who may do what. Both front ends, and the kiosk, ask here and nowhere else.

use super::{
    Error, Op, Password, PasswordHash, PlayerField, PlayerId, PlayerSlot, PuzzleSlot, Result, Role,
    State, Status, Tier,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Front {
    #[default]
    CommandLine,
    Dashboard,
    Kiosk,
    /// A program holds the file already, so passwords keep nothing from it.
    Library,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Right {
    /// Needs the player's password, if they have one, or a coach's.
    ActFor(PlayerId),
    /// Needs a coach's password, once the log has a coach.
    Manage,
    /// As `Manage`, but open to all in a kiosk with self-registration.
    AddPlayer,
    /// Only on the command line.
    MakeFirstCoach,
    /// Reading or writing other files, opening links, suspending to a shell: not in the kiosk.
    ReachOutside,
}

/// Shows that a player's password was given. It lapses when that password changes.
#[derive(Clone, Debug)]
pub struct Proof {
    player: PlayerId,
    hash: PasswordHash,
}

impl Proof {
    /// Takes as long for nobody, or for a player with no password, as for a wrong password.
    pub fn check(state: &State, player: Option<PlayerSlot>, password: &Password) -> Option<Self> {
        let hash = player.and_then(|slot| state[slot].password.as_ref());
        let matches = password.matches(hash);
        Some(Self {
            player: state[player?].id,
            hash: hash.filter(|_| matches)?.clone(),
        })
    }

    /// Tries the password as that of each player who holds the right, their own before a coach's.
    pub fn of_right(state: &State, right: Right, password: &Password) -> Option<Self> {
        let own = if let Right::ActFor(player) = right {
            state.player_slot(player)
        } else {
            None
        };
        let own = own.filter(|&slot| state[slot].password.is_some());
        own.into_iter()
            .chain(state.coaches())
            .find_map(|slot| Self::check(state, Some(slot), password))
    }

    pub fn player(&self) -> PlayerId {
        self.player
    }

    fn holder(&self, state: &State) -> Option<PlayerSlot> {
        state
            .player_slot(self.player)
            .filter(|&slot| state[slot].password.as_ref() == Some(&self.hash))
    }
}

/// Whoever is at the keyboard.
#[derive(Clone, Debug, Default)]
pub struct Actor {
    pub front: Front,
    /// Whose record it is.
    pub player: Option<PlayerId>,
    /// Whether that player was chosen, rather than taken by default.
    pub chosen: bool,
    pub proofs: Vec<Proof>,
}

impl Actor {
    pub fn at(front: Front) -> Self {
        Self {
            front,
            ..Self::default()
        }
    }

    pub fn slot(&self, state: &State) -> Option<PlayerSlot> {
        state.player_slot(self.player?)
    }

    /// The coach whose password was given.
    pub fn coach(&self, state: &State) -> Option<PlayerSlot> {
        self.proofs
            .iter()
            .filter_map(|proof| proof.holder(state))
            .find(|&slot| state[slot].is_coach())
    }

    pub fn has(&self, state: &State, right: Right) -> bool {
        let coach_may = matches!(right, Right::ActFor(_) | Right::Manage | Right::AddPlayer);
        self.has_unaided(state, right) || (coach_may && self.coach(state).is_some())
    }

    pub fn require(&self, state: &State, right: Right) -> Result<()> {
        if self.has(state, right) {
            Ok(())
        } else {
            Err(denial(state, right))
        }
    }

    /// In the kiosk, a player's notes are for that player and the coaches.
    pub fn may_read_notes(&self, state: &State, writer: PlayerSlot) -> bool {
        self.front != Front::Kiosk || self.has(state, Right::ActFor(state[writer].id))
    }

    /// With `hide-tiers` on, only coaches and those who have attempted the puzzle see its tier.
    pub fn may_see_tier(&self, state: &State, puzzle: PuzzleSlot) -> bool {
        !state.settings.hide_tiers
            || self
                .slot(state)
                .is_some_and(|player| state.status(player, puzzle) != Status::NotAttempted)
            || self.coach(state).is_some()
    }

    pub fn visible_tier(&self, state: &State, puzzle: PuzzleSlot) -> Option<Tier> {
        state[puzzle]
            .tier
            .filter(|_| self.may_see_tier(state, puzzle))
    }

    /// Checks the rights that the steps need, and names their author: the coach if a coach's
    /// password allowed them, else the acting player, else nobody.
    pub fn authorize(&self, state: &State, ops: &[Op]) -> Result<Option<PlayerId>> {
        let (mut by_coach, mut own_record) = (false, false);
        // A dashboard offers only the active player's undo stack, so no change may miss it.
        let seated = self
            .player
            .filter(|_| self.front == Front::Dashboard)
            .map(Right::ActFor);
        for right in ops
            .iter()
            .flat_map(|op| rights_for(state, op))
            .flatten()
            .chain(seated)
        {
            if !self.has_unaided(state, right) {
                self.require(state, right)?;
                by_coach = true;
            }
            own_record |= self.player.map(Right::ActFor) == Some(right);
        }
        if by_coach {
            return Ok(self.coach(state).map(|slot| state[slot].id));
        }
        Ok(self
            .as_themselves(state)
            .filter(|_| self.chosen || own_record))
    }

    /// The authors whose undo stacks are this actor's to use. One person alone, or one who named no
    /// player, would not know which of their changes went down as nobody's.
    pub(super) fn authors(&self, state: &State) -> Vec<Option<PlayerId>> {
        let coach = self.coach(state).map(|slot| state[slot].id);
        let nobody = self.front != Front::Kiosk && (!self.chosen || state.player_count() < 2);
        coach
            .into_iter()
            .chain(self.as_themselves(state))
            .map(Some)
            .chain(nobody.then_some(None))
            .collect()
    }

    fn as_themselves(&self, state: &State) -> Option<PlayerId> {
        self.player
            .filter(|&player| self.has_unaided(state, Right::ActFor(player)))
    }

    /// Whether the right is held without a coach's password.
    fn has_unaided(&self, state: &State, right: Right) -> bool {
        let kiosk = self.front == Front::Kiosk;
        match right {
            _ if self.front == Front::Library => true,
            // One who is not in the log yet is being added by this very change.
            Right::ActFor(player) => {
                state
                    .player_slot(player)
                    .is_none_or(|slot| match state[slot].password {
                        Some(_) => self
                            .proofs
                            .iter()
                            .any(|proof| proof.holder(state) == Some(slot)),
                        None => !kiosk,
                    })
            }
            Right::AddPlayer if kiosk => state.settings.self_registration && self.player.is_none(),
            Right::Manage | Right::AddPlayer => !kiosk && !state.has_coach(),
            Right::MakeFirstCoach => self.front == Front::CommandLine,
            Right::ReachOutside => !kiosk,
        }
    }
}

fn rights_for(state: &State, op: &Op) -> [Option<Right>; 2] {
    let act_for = |player: &PlayerId| Some(Right::ActFor(*player));
    match op {
        Op::AddPlayer(_) => [Some(Right::AddPlayer), None],
        Op::EditPlayer {
            player,
            to: PlayerField::Role(Role::Coach),
        } if !state.has_coach() => [Some(Right::MakeFirstCoach), act_for(player)],
        Op::EditPlayer { player, .. } | Op::ErasePlayer { player } => {
            [Some(Right::Manage), act_for(player)]
        }
        Op::JoinPlayers { keep, .. } => [Some(Right::Manage), act_for(keep)],
        Op::Award(award) => [Some(Right::Manage), act_for(&award.player)],
        Op::Attempt(attempt) => [attempt.key.map(|_| Right::Manage), act_for(&attempt.player)],
        Op::SetPassword { player, .. } | Op::Review { player, .. } => [None, act_for(player)],
        Op::EditAttempt { attempt, .. } | Op::RemoveAttempt { attempt } => [
            None,
            state
                .attempt_slot(*attempt)
                .and_then(|slot| act_for(&state[state[slot].player].id)),
        ],
        Op::AddPuzzle(_)
        | Op::EditPuzzle { .. }
        | Op::RemovePuzzle { .. }
        | Op::JoinPuzzles { .. }
        | Op::SetMultiplier { .. }
        | Op::Configure { .. }
        | Op::AddSet { .. }
        | Op::EditSet { .. }
        | Op::RemoveSet { .. }
        | Op::Undo { .. }
        | Op::Redo { .. } => [Some(Right::Manage), None],
    }
}

fn denial(state: &State, right: Right) -> Error {
    match right {
        Right::ActFor(player) => {
            let name = state
                .player_slot(player)
                .map(|slot| state[slot].name.to_string())
                .unwrap_or_default();
            let or_coach = if state.has_coach() {
                " or a coach's"
            } else {
                ""
            };
            let cause = format!("Acting for {name} needs their password{or_coach}.");
            Error::new(cause, "Sign in with it.").for_lack_of(right)
        }
        Right::Manage | Right::AddPlayer => Error::new(
            "Only a coach manages this log, so this needs a coach's password.",
            "Ask a coach, or sign in as one.",
        )
        .for_lack_of(right),
        Right::MakeFirstCoach => Error::new(
            "The first coach is made on the command line.",
            "Run `solvelog player add NAME --coach`.",
        ),
        Right::ReachOutside => Error::new(
            "The kiosk cannot do that.",
            "Use solvelog outside the kiosk.",
        ),
    }
}
