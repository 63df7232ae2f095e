//! Collects the steps of one change, and hands out the ids that they need.

use std::sync::Arc;

use foldhash::HashSet;

use super::{
    AttemptDetails, AttemptField, AttemptId, AttemptSlot, Error, Link, Name, NewAttempt, NewPlayer,
    Op, PasswordHash, PlayerField, PlayerId, PlayerSlot, Points, PuzzleDetails, PuzzleField,
    PuzzleId, PuzzleSlot, PuzzleUid, Result, Role, SetField, SetId, Setting, SiteKey, State, Tier,
    state::Meant,
};

pub struct Draft<'a> {
    state: &'a State,
    ops: Vec<Op>,
    claimed: HashSet<PuzzleId>,
    last_puzzle: PuzzleId,
    last_attempt: AttemptId,
}

impl PuzzleDetails {
    /// A new identity. [`Draft::add_puzzle`] gives it its number.
    pub fn new(name: Name, tier: Option<Tier>) -> Self {
        let (uid, id) = (rand::random::<u64>().into(), PuzzleId(0));
        Self {
            uid,
            id,
            name,
            tier,
            tags: Vec::new(),
            link: None,
            note: None,
            keys: Vec::new(),
            board: None,
        }
    }
}

impl State {
    /// From what a user typed: a name, or a problem's link, which gives the name.
    pub fn new_puzzle_from(&self, text: &str, tier: Option<Tier>) -> Result<PuzzleDetails> {
        if Link::is_meant(text) {
            return self.puzzle_for_link(text, tier);
        }
        Ok(PuzzleDetails::new(text.parse()?, tier))
    }

    /// Where another site's puzzle has the name, this one's site goes after it.
    fn puzzle_for_link(&self, text: &str, tier: Option<Tier>) -> Result<PuzzleDetails> {
        let link: Link = text.parse()?;
        let (name, key) = link.puzzle().ok_or_else(|| {
            Error::new(
                "That link gives no usable name.",
                "Give the puzzle a name, and the link beside it.",
            )
        })?;
        let name = match self.puzzle_named(&name) {
            Some(other) if self[other].is_from_elsewhere(&key) => {
                format!("{name} ({})", key.site()).parse()?
            }
            _ => name,
        };
        Ok(PuzzleDetails {
            link: Some(link),
            keys: vec![key],
            ..PuzzleDetails::new(name, tier)
        })
    }
}

impl<'a> Draft<'a> {
    pub fn new(state: &'a State) -> Self {
        let (last_puzzle, last_attempt) = state.last_ids();
        Self {
            state,
            ops: Vec::new(),
            claimed: HashSet::default(),
            last_puzzle,
            last_attempt,
        }
    }

    /// The state before this change.
    pub fn state(&self) -> &'a State {
        self.state
    }

    pub fn push(&mut self, op: Op) {
        self.ops.push(op);
    }

    pub fn is_empty(&self) -> bool {
        self.ops.is_empty()
    }

    pub fn into_ops(self) -> Vec<Op> {
        self.ops
    }

    pub fn add_player(&mut self, name: Name, xp: Points, keys: Vec<SiteKey>) -> PlayerId {
        let player = rand::random::<u64>().into();
        self.push(Op::AddPlayer(Box::new(NewPlayer {
            player,
            name,
            xp,
            keys,
        })));
        player
    }

    /// For a player whom attempts or another log already know by this id.
    pub fn add_player_under(&mut self, player: PlayerId, name: Name) {
        let new = NewPlayer {
            player,
            name,
            xp: Points::default(),
            keys: Vec::new(),
        };
        self.push(Op::AddPlayer(Box::new(new)));
    }

    /// Comes before a change of role, since a coach must have one.
    pub fn set_password(&mut self, player: PlayerId, hash: impl Into<Option<PasswordHash>>) {
        self.ops
            .extend(hash.into().map(|hash| Op::SetPassword { player, hash }));
    }

    /// Records only the fields that differ.
    pub fn edit_player(&mut self, player: PlayerId, fields: impl IntoIterator<Item = PlayerField>) {
        let before = self.state.player_slot(player).map(|slot| &self.state[slot]);
        let differs = |field: &PlayerField| match field {
            PlayerField::Name(name) => before.is_none_or(|before| before.name != *name),
            PlayerField::Role(role) => before.map_or(Role::Player, |before| before.role) != *role,
            PlayerField::Key(key) => before.is_none_or(|before| !before.keys.contains(key)),
        };
        self.ops.extend(
            fields
                .into_iter()
                .filter(differs)
                .map(|to| Op::EditPlayer { player, to }),
        );
    }

    pub fn erase_player(&mut self, slot: PlayerSlot) {
        self.ops.extend(
            self.state
                .ids_of(slot)
                .into_iter()
                .map(|player| Op::ErasePlayer { player }),
        );
    }

    pub fn is_free(&self, id: PuzzleId) -> bool {
        self.state.puzzle_with_id(id).is_none() && !self.claimed.contains(&id)
    }

    /// With no `id`, the puzzle gets the one after the highest so far.
    pub fn add_puzzle(&mut self, details: PuzzleDetails, id: Option<PuzzleId>) -> PuzzleUid {
        let id = id.unwrap_or_else(|| self.last_puzzle.next_free(|id| self.is_free(id)));
        self.last_puzzle = self.last_puzzle.max(id);
        self.claimed.insert(id);
        let uid = details.uid;
        self.push(Op::AddPuzzle(Arc::new(PuzzleDetails { id, ..details })));
        uid
    }

    /// The puzzle that the text means. A link or a tier adds it if there is none, and a tier rates
    /// one that has none.
    pub fn find_or_add_puzzle(&mut self, text: &str, tier: Option<Tier>) -> Result<PuzzleUid> {
        let slot = match (self.state.look_for_puzzle(text)?, Meant::by(text)) {
            (Some(slot), _) => slot,
            (None, Meant::Link(link)) => {
                return Ok(self.add_puzzle(self.state.puzzle_for_link(link, tier)?, None));
            }
            (None, Meant::Name(name) | Meant::Any(name)) if tier.is_some() => {
                return Ok(self.add_puzzle(PuzzleDetails::new(name.parse()?, tier), None));
            }
            // For its refusal, which names the nearest puzzles.
            (None, _) => self.state.find_puzzle(text)?,
        };
        self.edit_puzzle(
            slot,
            tier.filter(|_| self.state[slot].tier.is_none())
                .map(PuzzleField::Tier),
        );
        Ok(self.state[slot].uid)
    }

    /// Records only the fields that differ.
    pub fn edit_puzzle(&mut self, slot: PuzzleSlot, fields: impl IntoIterator<Item = PuzzleField>) {
        let puzzle = &self.state[slot];
        let edits = fields.into_iter().filter(|field| !puzzle.has(field));
        self.ops.extend(edits.map(|to| Op::EditPuzzle {
            puzzle: puzzle.uid,
            to,
        }));
    }

    /// A numbered attempt, for the caller to finish and [`push`](Self::push).
    pub fn new_attempt(
        &mut self,
        player: PlayerId,
        puzzle: PuzzleUid,
        effort: AttemptDetails,
    ) -> NewAttempt {
        let AttemptDetails {
            outcome,
            time,
            date,
            note,
            uncounted,
        } = effort;
        self.last_attempt.0 = self.last_attempt.0.saturating_add(1);
        NewAttempt {
            id: self.last_attempt,
            player,
            puzzle,
            outcome,
            time,
            date,
            key: None,
            note,
            uncounted,
            copy: false,
        }
    }

    pub fn log(&mut self, player: PlayerId, puzzle: PuzzleUid, effort: AttemptDetails) {
        let attempt = self.new_attempt(player, puzzle, effort);
        self.push(Op::Attempt(attempt));
    }

    /// Makes the attempt say all of this, recording only what differs.
    pub fn edit_attempt(&mut self, slot: AttemptSlot, puzzle: PuzzleUid, effort: AttemptDetails) {
        use AttemptField::*;
        let AttemptDetails {
            outcome,
            time,
            date,
            note,
            uncounted,
        } = effort;
        let fields = [
            Puzzle(puzzle),
            Outcome(outcome),
            Time(time),
            Date(date),
            Uncounted(uncounted),
            Note(note),
        ];
        self.correct_attempt(slot, fields);
    }

    /// Records only the fields that differ.
    pub fn correct_attempt(
        &mut self,
        slot: AttemptSlot,
        fields: impl IntoIterator<Item = AttemptField>,
    ) {
        let (state, attempt) = (self.state, &self.state[slot]);
        let differs = |field: &AttemptField| match field {
            AttemptField::Puzzle(uid) => state.puzzle_slot(*uid) != Some(attempt.puzzle),
            AttemptField::Outcome(outcome) => *outcome != attempt.outcome,
            AttemptField::Time(time) => *time != attempt.time,
            AttemptField::Date(date) => *date != attempt.date,
            AttemptField::Note(note) => note.as_ref() != state.note(slot),
            AttemptField::Uncounted(uncounted) => *uncounted != attempt.uncounted,
        };
        let edits = fields.into_iter().filter(differs);
        self.ops.extend(edits.map(|to| Op::EditAttempt {
            attempt: attempt.reference,
            to,
        }));
    }

    /// Records it only if it differs.
    pub fn configure(&mut self, to: Setting) {
        self.ops
            .extend((self.state.settings.get(to.key()) != to).then_some(Op::Configure { to }));
    }

    pub fn add_set(&mut self, name: Name) -> SetId {
        let set = rand::random::<u64>().into();
        self.push(Op::AddSet { set, name });
        set
    }

    /// Records it only if it differs.
    pub fn edit_set(&mut self, set: SetId, to: SetField) {
        let before = self.state.set_slot(set).map(|slot| &self.state[slot]);
        let differs = match &to {
            SetField::Name(name) => before.is_none_or(|before| before.name != *name),
            SetField::Due(due) => before.and_then(|before| before.due) != *due,
            SetField::Include(puzzles) | SetField::Exclude(puzzles) => !puzzles.is_empty(),
        };
        self.ops.extend(differs.then_some(Op::EditSet { set, to }));
    }
}

impl PuzzleId {
    /// The next one up or, where the numbers have run out, the lowest that is free.
    pub(super) fn next_free(self, is_free: impl Fn(Self) -> bool) -> Self {
        let next = self.0.checked_add(1).map(Self);
        next.or_else(|| (1..u32::MAX).map(Self).find(|&id| is_free(id)))
            .unwrap_or(self)
    }
}
