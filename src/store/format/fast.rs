//! Reads an attempt or a puzzle in exactly the form that we write, many times faster than ron.
//! Nearly every line of a large log is one. Anything else, valid or not, is left to ron.

use std::{str::FromStr, sync::Arc};

use jiff::{SignedDuration, civil::DateTime, tz::Offset};
use smallvec::SmallVec;

use super::ends_line;
use crate::domain::{
    AttemptId, Change, ChangeId, Elapsed, NewAttempt, Op, Ops, Outcome, PuzzleDetails, PuzzleId,
    Tier, When,
};

const TOKEN: usize = 16;

pub fn change(line: &str) -> Option<Change> {
    let mut line = Cursor(line);
    let id = line.after("(id:\"")?.change_id()?;
    let by = line.optional(",by:\"", |line| line.text(TOKEN))?;
    let op = match line.after(",ops:[")?.after("Attempt(") {
        Some(line) => Op::Attempt(attempt(line)?),
        None => Op::AddPuzzle(Arc::new(puzzle(line.after("AddPuzzle(")?)?)),
    };
    let rest = line.after(")])")?.0;
    (ends_line(rest) && memchr::memchr3(0, b'\r', b'"', rest.as_bytes()).is_none()).then(|| {
        Change {
            id,
            by,
            ops: Ops::One(op),
        }
    })
}

fn attempt(line: &mut Cursor) -> Option<NewAttempt> {
    Some(NewAttempt {
        id: AttemptId(line.after("id:")?.digits()?.parse().ok()?),
        player: line.after(",player:\"")?.text(TOKEN)?,
        puzzle: line.after(",puzzle:\"")?.text(TOKEN)?,
        outcome: line.after(",outcome:")?.outcome()?,
        time: line.optional(",seconds:", Cursor::seconds)?,
        date: line.optional(",date:\"", Cursor::when)?,
        key: line.optional(",key:\"", |line| line.text(TOKEN))?,
        note: None,
        uncounted: false,
        copy: false,
    })
}

fn puzzle(line: &mut Cursor) -> Option<PuzzleDetails> {
    Some(PuzzleDetails {
        uid: line.after("puzzle:\"")?.text(TOKEN)?,
        id: PuzzleId(line.after(",id:")?.digits()?.parse().ok()?),
        name: line.after(",name:\"")?.unescaped()?,
        tier: line.optional(",tier:", Cursor::tier)?,
        tags: line
            .optional(",tags:[\"", Cursor::list)?
            .unwrap_or_default(),
        link: line.optional(",link:\"", Cursor::unescaped)?,
        keys: line
            .optional(",keys:[\"", Cursor::list)?
            .unwrap_or_default(),
        note: None,
        board: None,
    })
}

struct Cursor<'a>(&'a str);

impl<'a> Cursor<'a> {
    #[inline]
    fn after(&mut self, literal: &str) -> Option<&mut Self> {
        self.0 = self.0.strip_prefix(literal)?;
        Some(self)
    }

    /// `Some(None)` where the field is left out, and `None` where it is there but unreadable.
    #[inline]
    fn optional<T>(
        &mut self,
        label: &str,
        read: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<Option<T>> {
        self.after(label)
            .map_or(Some(None), |line| read(line).map(Some))
    }

    /// The rest of a string whose opening quote has been read.
    #[inline]
    fn string(&mut self, length: usize) -> Option<&'a str> {
        let (text, rest) = self.0.split_at_checked(length)?;
        self.0 = rest.strip_prefix('"')?;
        Some(text)
    }

    #[inline]
    fn text<T: FromStr>(&mut self, length: usize) -> Option<T> {
        self.string(length)?.parse().ok()
    }

    /// A string of any length that stands for itself.
    fn unescaped<T: FromStr>(&mut self) -> Option<T> {
        self.text(
            self.0
                .bytes()
                .position(|byte| matches!(byte, b'"' | b'\\' | ..b' '))?,
        )
    }

    /// With no room to spare, which a large catalog would feel.
    fn list<T: FromStr + Clone>(&mut self) -> Option<Vec<T>> {
        let mut items = SmallVec::<[T; 4]>::from_iter([self.unescaped()?]);
        while self.after("]").is_none() {
            items.push(self.after(",\"")?.unescaped()?);
        }
        Some(items.to_vec())
    }

    fn change_id(&mut self) -> Option<ChangeId> {
        let whole_second = Offset::UTC.to_timestamp(self.wall_clock()?).ok()?;
        let micros = SignedDuration::from_micros(self.after(".")?.number(6, "Z ")?.into());
        ChangeId::from_parts(whole_second.checked_add(micros).ok()?, self.string(TOKEN)?).ok()
    }

    fn when(&mut self) -> Option<When> {
        let start = self.0;
        self.moment().or_else(|| {
            self.0 = start;
            self.unescaped()
        })
    }

    fn moment(&mut self) -> Option<When> {
        let time = self
            .wall_clock()
            .filter(|time| When::YEARS.contains(&time.year()))?;
        let sign = self
            .after("+")
            .and(Some(1))
            .or_else(|| self.after("-").and(Some(-1)))?;
        let (hours, minutes) = (
            self.number(2, ":")?,
            self.number(2, "\"").filter(|&it| it < 60)?,
        );
        let offset = Offset::from_seconds(sign * (hours * 3600 + minutes * 60)).ok()?;
        Some(When::at(offset.to_timestamp(time).ok()?, offset))
    }

    #[inline]
    fn wall_clock(&mut self) -> Option<DateTime> {
        let (year, month, day) = (
            self.number(4, "-")?,
            self.number(2, "-")?,
            self.number(2, "T")?,
        );
        let (hour, minute, second) = (
            self.number(2, ":")?,
            self.number(2, ":")?,
            self.number(2, "")?,
        );
        let [month, day, hour, minute, second] =
            [month, day, hour, minute, second].map(|it| it as i8);
        DateTime::new(year as i16, month, day, hour, minute, second, 0).ok()
    }

    /// So many digits, and the text that follows them.
    #[inline]
    fn number(&mut self, digits: usize, then: &str) -> Option<i32> {
        let (number, rest) = self.0.split_at_checked(digits)?;
        self.0 = rest.strip_prefix(then)?;
        number.bytes().try_fold(0, |value, byte| {
            byte.is_ascii_digit()
                .then(|| value * 10 + i32::from(byte - b'0'))
        })
    }

    fn digits(&mut self) -> Option<&'a str> {
        let (digits, rest) = self
            .0
            .split_at(self.0.bytes().take_while(u8::is_ascii_digit).count());
        self.0 = rest;
        (!digits.is_empty()).then_some(digits)
    }

    fn seconds(&mut self) -> Option<Elapsed> {
        let number = self.0;
        self.digits().and(self.after(".")?.digits())?;
        Elapsed::from_seconds(number[..number.len() - self.0.len()].parse().ok()?).ok()
    }

    fn tier(&mut self) -> Option<Tier> {
        Tier::ALL
            .into_iter()
            .find(|tier| self.after(tier.code()).is_some())
    }

    fn outcome(&mut self) -> Option<Outcome> {
        let names = [
            ("Solved", Outcome::Solved),
            ("Abandoned", Outcome::Abandoned),
            ("Helped", Outcome::Helped),
        ];
        names
            .into_iter()
            .find_map(|(name, outcome)| self.after(name).and(Some(outcome)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{super::*, *};
    use crate::{
        domain::DayEnd,
        testing::{now, seeded},
    };

    prop_compose! {
        fn attempts()(
            [player, puzzle] in any::<[u64; 2]>(),
            key in any::<Option<u64>>(),
            id in any::<u32>(),
            outcome in prop::sample::select(&Outcome::ALL[..]),
            millis in prop::option::of(0..4_000_000_000_u32),
            date in prop::option::of((0..4_000_000_000_i64, -48..56, any::<bool>())),
        ) -> Op {
            let date = date.map(|(unix_second, quarters, whole_day)| {
                let moment = When::at(jiff::Timestamp::from_second(unix_second).unwrap(), jiff::tz::Offset::from_seconds(quarters * 900).unwrap());
                if whole_day { When::Day(moment.day(DayEnd::MIDNIGHT)) } else { moment }
            });
            Op::Attempt(NewAttempt {
                id: AttemptId(id), player: player.into(), puzzle: puzzle.into(), outcome, date,
                time: millis.map(|millis| Elapsed::nearest(f64::from(millis) / 1e3)),
                key: key.map(Into::into), note: None, uncounted: false, copy: false,
            })
        }
    }

    prop_compose! {
        fn puzzles(text: &'static str)(
            (uid, id) in any::<(u64, u32)>(),
            name in text,
            tier in prop::option::of(prop::sample::select(&Tier::ALL[..])),
            [tags, keys] in prop::array::uniform2(prop::collection::vec(text, 0..6)),
            link in prop::option::of("https://example\\.org/[a-z]{0,5}"),
        ) -> Op {
            Op::AddPuzzle(Arc::new(PuzzleDetails {
                uid: uid.into(), id: PuzzleId(id), link: link.map(|it| it.parse().unwrap()),
                tags: tags.iter().map(|it| it.parse().unwrap()).collect(),
                keys: keys.iter().map(|it| it.parse().unwrap()).collect(),
                ..PuzzleDetails::new(name.parse().unwrap(), tier)
            }))
        }
    }

    const PLAIN: &str = r"[a-zé两][a-z ,:()\[\]/-]{0,8}";
    const ESCAPED: &str = r#"[a-z][a-z"'\\\x01]{0,3}"#;

    prop_compose! {
        fn written(text: &'static str)(
            (token, by) in any::<(u64, Option<u64>)>(),
            op in prop_oneof![attempts(), puzzles(text)],
        ) -> (Change, String) {
            let id = ChangeId::after(None, now().instant, token);
            let change = Change { id, by: by.map(Into::into), ops: Ops::One(op) };
            let mut text = Vec::new();
            write_changes(&mut text, std::slice::from_ref(&change), &State::default()).unwrap();
            (change, String::from_utf8(text).unwrap().trim_end().into())
        }
    }

    proptest! {
        #![proptest_config(seeded(2048))]

        #[test]
        fn it_reads_every_plain_line_that_we_write((wrote, line) in written(PLAIN)) {
            prop_assert_eq!(change(&line), Some(wrote.clone()));
            prop_assert_eq!(read_record(&line).unwrap().0, wrote);
        }

        #[test]
        fn whatever_it_accepts_ron_reads_alike(
            (_, mut line) in prop_oneof![written(PLAIN), written(ESCAPED)],
            place in any::<prop::sample::Index>(),
            typo in "[0-9a-f.,\"\\\\ _+é-]{0,2}",
        ) {
            let (place, old) = *place.get(&line.char_indices().collect::<Vec<_>>());
            line.replace_range(place..place + old.len_utf8(), &typo);
            if let Some(change) = change(&line) {
                prop_assert_eq!(read_record(&line).unwrap().0, change);
            }
        }
    }
}
