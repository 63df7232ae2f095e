//! Columns that say whether a solve had help: `Needed hint?`, or the other way round, `Solved alone`.

use super::{
    header::{front_words, lists},
    layout::Layout,
};
use crate::{
    domain::{Outcome, quoted},
    exchange::{
        Effect, Reading, Role,
        cell::{Mark, whole_number},
        file::Row,
    },
};

/// What a yes in the column means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Yes {
    Helped,
    Alone,
}

/// `None` for a header that is not about help.
pub fn polarity(header: &str) -> Option<Yes> {
    const HELP: &str = "help helped hint hints hinted assisted assistance aided cheated peeked \
        peeking 看题解 是否看题解 提示 hilfe aide ayuda";
    // These alone may head a link or a write-up, so they need a verb.
    const SOURCES: &str = "solution solutions editorial answer answers video tutorial ai chatgpt \
        gpt google discussion walkthrough up";
    const VERBS: &str = "used use using needed need required looked look looking saw seen see read \
        reading watched checked viewed consulted referred copied with without";
    const ALONE: &str = "alone unaided unassisted independently independent myself yourself solo \
        独立完成 是否独立完成 allein seul";
    const OTHERS: &str = "note notes time minutes mins seconds date link url has available";
    let words = front_words(header);
    let has = |list: &str| words.iter().any(|word| lists(list, word));
    let joined = words.join(" ");
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| joined.contains(phrase));
    let is_negated = has("no not without wo didn zero free ohne sans sin") || says(&["w o "]);
    let plain = if has(OTHERS) {
        return None;
    } else if has(ALONE) || says(&["on my own", "on own", "own solution", "self solved"]) {
        Yes::Alone
    } else if has(HELP) || has(SOURCES) && (has(VERBS) || is_negated) {
        Yes::Helped
    } else {
        return None;
    };
    Some(if (plain == Yes::Alone) != is_negated {
        Yes::Alone
    } else {
        Yes::Helped
    })
}

/// As [`Mark::read`], with the further answers that a question about help gets.
pub fn answer(cell: &str) -> Option<Mark> {
    const SOME: [&str; 10] = [
        "partly",
        "partially",
        "partial",
        "some",
        "a little",
        "a bit",
        "kinda",
        "mostly",
        "solution",
        "video",
    ];
    let is_some = SOME.iter().any(|word| word.eq_ignore_ascii_case(cell))
        || matches!(whole_number(cell), Some(2..100));
    Mark::read(cell).or(is_some.then_some(Mark::Stated(Outcome::Helped)))
}

/// What a row's cells about help say together.
#[derive(Clone, Copy, Default)]
pub struct Help {
    pub helped: bool,
    /// What they show of the outcome, for a sheet with no column of its own for that.
    pub shown: Option<Shown>,
}

/// The later outweighs the earlier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shown {
    /// A no, which an untouched checkbox says too.
    Denied,
    /// Neither alone nor with help.
    Contradicted,
    Solved,
    Abandoned,
}

pub struct HelpColumns(Vec<(usize, Yes)>);

impl HelpColumns {
    pub fn settle(layout: &Layout, reading: &mut Reading) -> Self {
        let settle = |index: usize| {
            let yes = polarity(&layout.columns[index].header).unwrap_or(Yes::Helped);
            let word = if yes == Yes::Helped { "yes" } else { "no" };
            let label = layout.label(index);
            reading.explain(format!(
                "A {word} under {label} makes a solve one with help."
            ));
            (index, yes)
        };
        Self(layout.all(Role::Helped).map(settle).collect())
    }

    pub fn read(&self, row: Row, reading: &mut Reading) -> Help {
        let (mut help, mut denied) = (Help::default(), None);
        for &(column, yes) in &self.0 {
            let (helped, shown) = match answer(row.cell(column)) {
                Some(Mark::Blank | Mark::Pending) => continue,
                Some(Mark::Stated(Outcome::Helped)) => (true, Shown::Solved),
                Some(Mark::Stated(Outcome::Abandoned)) => (false, Shown::Abandoned),
                Some(Mark::Yes | Mark::Stated(Outcome::Solved)) => {
                    (yes == Yes::Helped, Shown::Solved)
                }
                Some(Mark::No) if *denied.get_or_insert(yes) == yes => {
                    (yes == Yes::Alone, Shown::Denied)
                }
                Some(Mark::No) => (yes == Yes::Alone, Shown::Contradicted),
                None => {
                    let cell = quoted(row.cell(column));
                    let reason = format!("{cell} is neither yes nor no, and is taken as no help.");
                    reading.remark(row.place(), Effect::Unread, reason);
                    continue;
                }
            };
            help = Help {
                helped: help.helped || helped,
                shown: help.shown.max(Some(shown)),
            };
        }
        help
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_header_tells_which_way_round() {
        for (headers, yes) in [
            (
                "Needed hint?,Looked at solution,Used editorial,Hints,Not alone",
                Some(Yes::Helped),
            ),
            (
                "Solved without help?,Solved alone,No hints,w/o editorial,On my own",
                Some(Yes::Alone),
            ),
            (
                "Solution,Video,Time without help,Status (solved/helped),Hint notes",
                None,
            ),
        ] {
            headers
                .split(',')
                .for_each(|header| assert_eq!(polarity(header), yes, "{header}"));
        }
    }
}
