//! Outcomes, tiers and tags, in the words that sheets use.

use super::{is_blank, narrowed, whole_number};
use crate::domain::{Error, Outcome, Result, Tag, Tier, quoted};

/// What an outcome cell says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Blank,
    /// Not on the agenda yet, or not over: no attempt, whatever stands beside it.
    Pending,
    /// An abandon if a date or a time stands beside it, else no attempt.
    No,
    /// A bare yes, which means a solve only under the right header.
    Yes,
    Stated(Outcome),
}

const MARKS: [(Mark, &str); 6] = [
    (
        Mark::Stated(Outcome::Solved),
        "solved,passed,pass,completed,complete,done,accepted,ac,ok,correct,finished,success,\
         succeeded,won,win,resolved,mastered,solved alone,solved independently,独立完成,完成,已完成,\
         通过,已通过,已解决,gelöst,résolu,resuelto,решено",
    ),
    (
        Mark::Stated(Outcome::Helped),
        "helped,help,hint,hints,hinted,with help,with hint,with hints,with a hint,used hint,\
         used hints,needed help,needed hint,assisted,solved with help,solved with hint,\
         solved with hints,solved with a hint,solved w hint,solved w help,solved hint,\
         solved with solution,saw solution,looked at solution,editorial,看题解",
    ),
    (
        Mark::Stated(Outcome::Abandoned),
        "abandoned,incomplete,gave up,give up,given up,failed,fail,dnf,stuck,attempted,tried,\
         unfinished,wrong,incorrect,wrong answer,wa,tle,mle,time limit exceeded,runtime error,\
         timeout,lost,放弃,失败,未通过",
    ),
    (
        Mark::Yes,
        "yes,y,x,1,true,t,是,ja,oui,si,sí,да,✓,✔,✅,☑,☒,√,🗸",
    ),
    (
        Mark::No,
        "no,n,0,false,f,unsolved,not solved,not done,not completed,否,未完成,nein,non,нет,\
         ✗,✘,❌,✖,×,☐,⬜",
    ),
    (
        Mark::Pending,
        "todo,to do,not started,not attempted,not yet,pending,planned,backlog,skipped,skip,\
         in progress,doing,wip,未开始,进行中",
    ),
];

impl Mark {
    /// `None` for words that could mean several things: `Y/N`, `Y kinda`, `yes?`.
    pub fn read(cell: &str) -> Option<Self> {
        // The plain form's words need none of the work below, and come by the million.
        if let Some(outcome) = Outcome::ALL
            .into_iter()
            .find(|outcome| outcome.word() == cell)
        {
            return Some(Self::Stated(outcome));
        }
        if is_blank(cell) {
            return Some(Self::Blank);
        }
        let text = whole_number(cell).map_or_else(|| bare(cell), |number| number.to_string());
        look_up(&MARKS, &text).filter(|_| !cell.contains('?'))
    }
}

/// The words in lower case without their decoration, or the symbols if there are no words.
fn bare(cell: &str) -> String {
    let text = narrowed(cell).to_lowercase().replace('\u{fe0f}', "");
    let words: Vec<_> = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .collect();
    if words.is_empty() {
        text
    } else {
        words.join(" ")
    }
}

fn look_up<T: Copy>(table: &[(T, &str)], text: &str) -> Option<T> {
    let lists = |words: &str| {
        words
            .as_bytes()
            .split(|it| *it == b',')
            .any(|it| it == text.as_bytes())
    };
    table
        .iter()
        .find(|(_, words)| lists(words))
        .map(|(value, _)| *value)
}

const TIERS: [(Tier, &str); 6] = [
    (
        Tier::Easy,
        "easy,ea,e,basic,简单,容易,低,易,leicht,facile,fácil",
    ),
    (
        Tier::Medium,
        "medium,me,m,med,moderate,intermediate,normal,中等,中,mittel,moyen,medio",
    ),
    (
        Tier::Hard,
        "hard,ha,h,difficult,advanced,困难,高,难,schwer,difficile,difícil",
    ),
    (
        Tier::VeryEasy,
        "very easy,veryeasy,ve,trivial,beginner,入门",
    ),
    (Tier::VeryHard, "very hard,veryhard,vh,极其困难,非常困难"),
    (Tier::Expert, "expert,ex,extreme,evil"),
];

pub fn tier_word(cell: &str) -> Option<Tier> {
    let code = Tier::ALL.into_iter().find(|tier| tier.code() == cell);
    code.or_else(|| look_up(&TIERS, &bare(cell)))
}

/// What the numbers in a tier column mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TierScale {
    OneToSix,
    EasyMediumHard,
    /// Stars out of five, marks out of ten, some site's rating.
    Unknown,
}

impl TierScale {
    pub fn read(self, cell: &str) -> Result<Option<Tier>> {
        let tier = match (self, whole_number(cell)) {
            _ if is_blank(cell) => return Ok(None),
            (Self::Unknown, Some(_)) => return Ok(None),
            (Self::OneToSix, Some(number @ 1..=6)) => Some(Tier::ALL[number as usize - 1]),
            (Self::EasyMediumHard, Some(number @ 1..=3)) => Some(Tier::ALL[number as usize]),
            _ if cell.eq_ignore_ascii_case("unrated") => return Ok(None),
            _ => tier_word(cell),
        };
        let unknown = || Error::new(format!("{} is not a tier.", quoted(cell)), "Correct it.");
        tier.map(Some).ok_or_else(unknown)
    }
}

/// `a / b`, `a;b` and Python's `['a', 'b']` as `a,b`.
pub fn with_commas(cell: &str) -> Option<String> {
    let inside = cell
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    let list = inside.map_or_else(|| cell.into(), |inside| inside.replace(['\'', '"'], ""));
    (!is_blank(&list)).then(|| {
        list.replace(" / ", ",")
            .replace([';', '|', '\n', '，', '、'], ",")
    })
}

/// Refuses a list that is too long for a puzzle, so that one cell does not fail the import.
pub fn tags(list: &str) -> Result<Vec<Tag>> {
    const MOST: usize = 100;
    if list.split(',').nth(MOST).is_some() {
        let cause = format!("There are more tags than the limit of {MOST}.");
        return Err(Error::new(cause, "Give fewer."));
    }
    Tag::list(list)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decoration_does_not_change_a_mark_but_doubt_does() {
        for (cell, mark) in [
            ("YES!", Some(Mark::Yes)),
            ("✔️", Some(Mark::Yes)),
            ("1.0", Some(Mark::Yes)),
            ("NO :(", Some(Mark::No)),
            ("✅ Solved (hint)", Some(Mark::Stated(Outcome::Helped))),
            ("gave_up", Some(Mark::Stated(Outcome::Abandoned))),
            ("~", Some(Mark::Blank)),
            ("Y/N", None),
            ("yes?", None),
            ("2", None),
        ] {
            assert_eq!(Mark::read(cell), mark, "{cell}");
        }
    }

    #[test]
    fn a_number_means_what_its_scale_says() {
        assert_eq!(TierScale::OneToSix.read("3"), Ok(Some(Tier::Medium)));
        assert_eq!(TierScale::EasyMediumHard.read("3"), Ok(Some(Tier::Hard)));
        assert_eq!(TierScale::Unknown.read("3"), Ok(None));
        assert!(TierScale::OneToSix.read("7").is_err());
    }
}
