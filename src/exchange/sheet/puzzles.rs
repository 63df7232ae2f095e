//! Decides which rows of one sheet speak of the same puzzle.

use compact_str::{CompactString, ToCompactString};
use foldhash::{HashMap, HashSet};

use crate::{
    domain::{Name, SiteKey, quoted},
    exchange::{
        Effect, FoundPuzzle, Place, Reading,
        cell::normalised,
        site::{are_rivals, is_known_site, same_site},
    },
};

/// What a sheet numbers a puzzle by.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Code {
    /// Perhaps only a count of the rows.
    Bare(u32),
    /// `43A`, or the number in `1. Two Sum`: with another one, it is another puzzle.
    Firm(CompactString),
}

impl Code {
    pub fn text(&self) -> CompactString {
        match self {
            Self::Bare(number) => number.to_compact_string(),
            Self::Firm(text) => text.clone(),
        }
    }
}

/// For a sheet in free form: by link, then by number, then by normalised name.
#[derive(Default)]
pub struct Spellings {
    by_key: HashMap<SiteKey, usize>,
    by_code: HashMap<CompactString, usize>,
    by_name: HashMap<CompactString, usize>,
    codes: Vec<Option<Code>>,
    /// Links that stand beside different puzzles, as that of a contest or a book does.
    shared: HashSet<SiteKey>,
    /// False if the numbers start again in each section.
    numbers_join: bool,
}

impl Spellings {
    /// Takes every row's code and name, to see whether the codes can be trusted.
    pub fn new<'a>(rows: impl Iterator<Item = (Code, &'a str)>) -> Self {
        let (mut names, mut reused) = (HashMap::default(), HashSet::default());
        for (code, name) in rows {
            let name = normalised(name);
            if *names.entry(code.clone()).or_insert_with(|| name.clone()) != name {
                reused.insert(code);
            }
        }
        let restarts = reused.contains(&Code::Bare(1)) && reused.contains(&Code::Bare(2));
        let often = reused.len() > 1 && reused.len() * 4 > names.len();
        Self {
            numbers_join: !restarts && !often,
            ..Self::default()
        }
    }

    pub fn by_code(&self, code: &Code) -> Option<usize> {
        self.by_code
            .get(&code.text())
            .copied()
            .filter(|_| self.numbers_join)
    }

    /// The index of the puzzle in the reading, where it is added if it is new.
    pub fn enter(
        &mut self,
        mut row: FoundPuzzle,
        code: Option<Code>,
        place: Place,
        reading: &mut Reading,
    ) -> usize {
        let mut name = normalised(row.name.as_str());
        self.drop_shared_key(&mut row, &name, reading);
        let key = row.keys.first().cloned();
        let other_link = |index: &usize| are_rivals(&row.keys, &reading.puzzles[*index].keys);
        let other_code = |index: &usize| match (&self.codes[*index], &code) {
            (Some(Code::Bare(_)), Some(Code::Bare(_))) | (None, _) | (_, None) => false,
            (Some(known), Some(code)) => known.text() != code.text(),
        };
        let namesake = self.by_name.get(&name).copied();
        let known = (key.as_ref().and_then(|key| self.by_key.get(key).copied()))
            .or_else(|| self.by_code(code.as_ref()?).filter(|it| !other_link(it)))
            .or_else(|| namesake.filter(|it| !other_link(it) && !other_code(it)));

        let index = known.unwrap_or(reading.puzzles.len());
        if let Some(puzzle) = reading.puzzles.get_mut(index) {
            let (alias, first) = (quoted(row.name.as_str()), quoted(puzzle.name.as_str()));
            complete(puzzle, row);
            if namesake != known {
                let reason =
                    format!("{alias} has the link or number of {first}, and is taken for it.");
                reading.remark(place, Effect::Noted, reason);
            }
        } else {
            let mark = code
                .as_ref()
                .map(Code::text)
                .or(key.as_ref().map(|it| it.as_str().into()));
            if let Some(distinct) = namesake.and(mark).and_then(|it| qualified(&row.name, &it)) {
                name = normalised(distinct.as_str());
                row.name = distinct;
            }
            reading.puzzles.push(row);
            self.codes.push(code.clone());
        }
        self.by_name.entry(name).or_insert(index);
        self.by_key.extend(key.map(|key| (key, index)));
        if let Some(code) = code {
            self.by_code.entry(code.text()).or_insert(index);
        }
        index
    }

    fn drop_shared_key(&mut self, row: &mut FoundPuzzle, name: &str, reading: &mut Reading) {
        let Some(key) = row.keys.first().filter(|key| !is_known_site(key)).cloned() else {
            return;
        };
        if let Some(&holder) = self.by_key.get(&key)
            && self.by_name.get(name) != Some(&holder)
        {
            reading.puzzles[holder].keys.retain(|it| *it != key);
            self.by_key.remove(&key);
            self.shared.insert(key.clone());
        }
        if self.shared.contains(&key) {
            row.keys.clear();
        }
    }
}

fn qualified(name: &Name, mark: &str) -> Option<Name> {
    format!("{} ({mark})", name.as_str()).parse().ok()
}

/// The first row to state a thing about a puzzle is the one believed.
pub fn complete(puzzle: &mut FoundPuzzle, row: FoundPuzzle) {
    const MOST_KEYS: usize = 16;
    puzzle.id = puzzle.id.or(row.id);
    puzzle.tier = puzzle.tier.or(row.tier);
    puzzle.link = puzzle.link.take().or(row.link);
    puzzle.note = puzzle.note.take().or(row.note);
    puzzle.board = puzzle.board.take().or(row.board);
    if puzzle.tags.is_empty() {
        puzzle.tags = row.tags;
    }
    for key in row.keys {
        if puzzle.keys.len() < MOST_KEYS && !puzzle.keys.iter().any(|known| same_site(known, &key))
        {
            puzzle.keys.push(key);
        }
    }
}

/// In the plain form two names are two puzzles, so a link that they share identifies neither.
pub fn drop_shared_keys(puzzles: &mut [FoundPuzzle]) {
    let mut holders = HashMap::<SiteKey, usize>::default();
    for key in puzzles.iter().flat_map(|puzzle| &puzzle.keys) {
        *holders.entry(key.clone()).or_default() += 1;
    }
    puzzles
        .iter_mut()
        .for_each(|puzzle| puzzle.keys.retain(|key| holders.get(key) == Some(&1)));
}
