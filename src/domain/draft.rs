//! Collects the steps of one change, and hands out the ids that they need.

use std::sync::Arc;

use foldhash::HashSet;

use super::{
    AttemptField, AttemptId, AttemptSlot, Effort, Link, Name, NewAttempt, NewPlayer, Op,
    PasswordHash, PlayerField, PlayerId, PlayerSlot, Points, PuzzleDetails, PuzzleField, PuzzleId,
    PuzzleSlot, PuzzleUid, Refusal, Result, Role, SetField, SetId, Setting, SiteKey, State, Tier,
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

    /// From what a user typed: a name, or a problem's link, which gives the name.
    pub fn from_name_or_link(text: &str, tier: Option<Tier>) -> Result<Self> {
        if !Link::is_meant(text) {
            return Ok(Self::new(text.parse()?, tier));
        }
        let link: Link = text.parse()?;
        let (name, key) = link.puzzle().ok_or_else(|| {
            Refusal::new(
                "That link gives no usable name.",
                "Give the puzzle a name, and the link beside it.",
            )
        })?;
        Ok(Self { link: Some(link), keys: vec![key], ..Self::new(name, tier) })
    }
}

impl<'a> Draft<'a> {
    pub fn new(state: &'a State) -> Self {
        let (last_puzzle, last_attempt) = state.last_ids();
        Self { state, ops: Vec::new(), claimed: HashSet::default(), last_puzzle, last_attempt }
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
        self.push(Op::AddPlayer(Box::new(NewPlayer { player, name, xp, keys })));
        player
    }

    /// Records only what differs. A new password comes first, since a coach must have one.
    pub fn edit_player(
        &mut self,
        player: PlayerId,
        name: Option<Name>,
        hash: Option<PasswordHash>,
        role: Option<Role>,
    ) {
        let before = self.state.player_slot(player).map(|slot| &self.state[slot]);
        let name = name.filter(|name| before.is_none_or(|before| before.name != *name));
        let role = role.filter(|&role| before.map_or(Role::Player, |before| before.role) != role);
        self.ops.extend(hash.map(|hash| Op::SetPassword { player, hash }));
        let fields = name.map(PlayerField::Name).into_iter().chain(role.map(PlayerField::Role));
        self.ops.extend(fields.map(|to| Op::EditPlayer { player, to }));
    }

    pub fn erase_player(&mut self, slot: PlayerSlot) {
        self.ops
            .extend(self.state.ids_of(slot).into_iter().map(|player| Op::ErasePlayer { player }));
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
        let slot = match self.state.look_for_puzzle(text)? {
            Some(slot) => slot,
            None if tier.is_none() && !Link::is_meant(text) => self.state.find_puzzle(text)?,
            None => return Ok(self.add_puzzle(PuzzleDetails::from_name_or_link(text, tier)?, None)),
        };
        self.edit_puzzle(
            slot,
            tier.filter(|_| self.state[slot].tier.is_none()).map(PuzzleField::Tier),
        );
        Ok(self.state[slot].uid)
    }

    /// Records only the fields that differ.
    pub fn edit_puzzle(&mut self, slot: PuzzleSlot, fields: impl IntoIterator<Item = PuzzleField>) {
        let puzzle = &self.state[slot];
        let edits = fields.into_iter().filter(|field| !puzzle.has(field));
        self.ops.extend(edits.map(|to| Op::EditPuzzle { puzzle: puzzle.uid, to }));
    }

    /// A numbered attempt, for the caller to finish and [`push`](Self::push).
    pub fn new_attempt(
        &mut self,
        player: PlayerId,
        puzzle: PuzzleUid,
        effort: Effort,
    ) -> NewAttempt {
        let Effort { outcome, time, date, note, uncounted } = effort;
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

    pub fn log(&mut self, player: PlayerId, puzzle: PuzzleUid, effort: Effort) {
        let attempt = self.new_attempt(player, puzzle, effort);
        self.push(Op::Attempt(attempt));
    }

    /// Records only the fields that differ.
    pub fn edit_attempt(&mut self, slot: AttemptSlot, puzzle: PuzzleUid, effort: Effort) {
        let (attempt, old) = (&self.state[slot], self.state[slot].effort());
        let fields = [
            (self.state.puzzle_slot(puzzle) != Some(attempt.puzzle), AttemptField::Puzzle(puzzle)),
            (effort.outcome != old.outcome, AttemptField::Outcome(effort.outcome)),
            (effort.time != old.time, AttemptField::Time(effort.time)),
            (effort.date != old.date, AttemptField::Date(effort.date)),
            (effort.uncounted != old.uncounted, AttemptField::Uncounted(effort.uncounted)),
            (effort.note != old.note, AttemptField::Note(effort.note)),
        ];
        let edits = fields.into_iter().filter(|(differs, _)| *differs);
        self.ops.extend(edits.map(|(_, to)| Op::EditAttempt { attempt: attempt.reference, to }));
    }

    /// Records it only if it differs.
    pub fn configure(&mut self, to: Setting) {
        self.ops.extend((self.state.settings.get(to.key()) != to).then_some(Op::Configure { to }));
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
        next.or_else(|| (1..u32::MAX).map(Self).find(|&id| is_free(id))).unwrap_or(self)
    }
}
