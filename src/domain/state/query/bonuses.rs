//! Which of a player's bonuses are paid.

use foldhash::HashMap;

use crate::domain::{
    Bonus, Day, Feat, Name, Outcome, PlayerSlot, PuzzleSlot, SetId,
    state::{
        EarnedBonus, State,
        bonus::{Claim, Subject},
    },
};

impl State {
    /// Whether the player is paid for this feat already. `puzzle` is `None` if it is new.
    pub fn is_paid_for(
        &self,
        player: PlayerSlot,
        feat: Feat,
        puzzle: Option<PuzzleSlot>,
        day: Day,
    ) -> bool {
        let claim = self.claim(feat, puzzle, day);
        let mut paid = self[player].paid_bonuses.iter();
        paid.any(|earned| self.claim_of(earned).is_same_as(claim))
    }

    /// The bonuses that the player has had for this feat, even if they have lost them since.
    pub fn former_bonuses(
        &self,
        player: PlayerSlot,
        feat: Feat,
        puzzle: Option<PuzzleSlot>,
        day: Day,
    ) -> impl Iterator<Item = Bonus> {
        let claim = self.claim(feat, puzzle, day);
        let all = self[player].bonuses.iter();
        let same = all.filter(move |earned| self.claim_of(earned).is_same_as(claim));
        same.map(|earned| earned.bonus)
    }

    /// The name of a set for which a bonus was paid, even if it was removed since.
    pub fn name_of_finished_set(&self, set: SetId) -> Option<&Name> {
        let slot = *self.set_slots.get(&set)?;
        Some(&self[slot].name)
    }

    /// Works out the player's bonuses that count: those whose attempts still earn them, and of
    /// several for one thing the first.
    pub(in crate::domain::state) fn bonuses_to_pay(&self, player: PlayerSlot) -> Vec<EarnedBonus> {
        let mut standing = self[player].bonuses.clone();
        standing.retain(|earned| self.still_earns(earned));
        standing.sort_by_key(|earned| earned.attempt);

        let mut claims: HashMap<Subject, Vec<Claim>> = HashMap::default();
        let mut paid = Vec::new();
        for earned in standing {
            let claim = self.claim_of(&earned);
            let earlier = claims.entry(claim.subject).or_default();
            if !earlier.iter().any(|other| other.is_same_as(claim)) {
                earlier.push(claim);
                paid.push(earned);
            }
        }
        paid
    }

    /// Whether the attempt, as it has been corrected, is still what earned the bonus.
    fn still_earns(&self, earned: &EarnedBonus) -> bool {
        let attempt = &self[earned.attempt];
        let day = attempt.date.map(|date| date.day(earned.day_end));
        if attempt.removed || !attempt.outcome.is_solve() || day != Some(earned.day) {
            return false;
        }
        let is_at_same_puzzle = self.present_or_removed(earned.puzzle) == Some(attempt.puzzle);
        match earned.bonus.feat {
            Feat::Review { .. } => is_at_same_puzzle && attempt.outcome == Outcome::Solved,
            Feat::Set { .. } => is_at_same_puzzle,
            Feat::Streak { .. } => true,
        }
    }

    fn claim_of(&self, earned: &EarnedBonus) -> Claim {
        let puzzle = self.present_or_removed(earned.puzzle);
        self.claim(earned.bonus.feat, puzzle, earned.day)
    }

    fn claim(&self, feat: Feat, puzzle: Option<PuzzleSlot>, day: Day) -> Claim {
        let subject = match feat {
            Feat::Review { .. } => Subject::Review(puzzle),
            Feat::Set { set } => match self.set_slots.get(&set) {
                Some(&slot) => Subject::Set(slot),
                None => Subject::SetElsewhere(set),
            },
            Feat::Streak { days } => Subject::Streak(days),
        };
        Claim::new(subject, feat, day)
    }
}
