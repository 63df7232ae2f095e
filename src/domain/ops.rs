//! The steps of one change.

use std::{mem, ops::Deref, slice};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smallvec::SmallVec;

use super::Op;

/// Reads as a slice. Nearly every change has one step, and then this is no larger than the step,
/// where a `SmallVec` would add a word to each of a million changes.
#[derive(Clone, Debug)]
pub enum Ops {
    One(Op),
    Many(Vec<Op>),
}

impl Ops {
    pub fn push(&mut self, op: Op) {
        *self = match mem::take(self) {
            Self::One(first) => Self::Many(vec![first, op]),
            Self::Many(mut ops) => {
                ops.push(op);
                Self::Many(ops)
            }
        };
    }

    pub fn append(&mut self, later: Self) {
        match later {
            Self::One(op) => self.push(op),
            Self::Many(ops) => ops.into_iter().for_each(|op| self.push(op)),
        }
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&Op) -> bool) {
        match self {
            Self::One(op) if keep(op) => {}
            Self::One(_) => *self = Self::default(),
            Self::Many(ops) => ops.retain(keep),
        }
    }
}

impl Default for Ops {
    fn default() -> Self {
        Self::Many(Vec::new())
    }
}

impl From<SmallVec<[Op; 1]>> for Ops {
    fn from(ops: SmallVec<[Op; 1]>) -> Self {
        ops.into_inner()
            .map_or_else(|ops| Self::Many(ops.into_vec()), |[op]| Self::One(op))
    }
}

/// Without a copy, of which an import would make 60 MB.
impl From<Vec<Op>> for Ops {
    fn from(ops: Vec<Op>) -> Self {
        let mut ops = SmallVec::from_vec(ops);
        ops.shrink_to_fit();
        ops.into()
    }
}

impl FromIterator<Op> for Ops {
    fn from_iter<I: IntoIterator<Item = Op>>(ops: I) -> Self {
        SmallVec::from_iter(ops).into()
    }
}

impl Deref for Ops {
    type Target = [Op];

    fn deref(&self) -> &[Op] {
        match self {
            Self::One(op) => slice::from_ref(op),
            Self::Many(ops) => ops,
        }
    }
}

impl<'a> IntoIterator for &'a Ops {
    type Item = &'a Op;
    type IntoIter = slice::Iter<'a, Op>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl PartialEq for Ops {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Serialize for Ops {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self)
    }
}

impl<'de> Deserialize<'de> for Ops {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        SmallVec::deserialize(from).map(Self::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn removals(sets: &[u64]) -> Ops {
        sets.iter()
            .map(|&set| Op::RemoveSet { set: set.into() })
            .collect()
    }

    #[test]
    fn one_step_takes_no_more_room_than_itself() {
        assert!(matches!(removals(&[1]), Ops::One(_)));
        assert_eq!(size_of::<Ops>(), size_of::<Op>());
    }

    #[test]
    fn any_number_of_steps_acts_as_a_list() {
        for sets in [&[][..], &[1], &[2], &[1, 2], &[1, 2, 3]] {
            let mut ops = removals(sets);
            assert_eq!(
                ron::from_str::<Ops>(&ron::to_string(&ops).unwrap()).unwrap(),
                ops
            );
            ops.retain(|op| *op != removals(&[2])[0]);
            ops.append(removals(sets));
            let kept = sets.iter().filter(|&&set| set != 2);
            assert_eq!(
                ops,
                removals(&kept.chain(sets).copied().collect::<Vec<_>>())
            );
        }
    }
}
