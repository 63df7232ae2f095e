//! What a header says of its column. The content has the last word.

use super::help::polarity;
use crate::exchange::{
    Role, TimeUnit,
    cell::{TimeHint, is_date, narrowed},
    file::{Row, Table},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// Of two columns that claim one role, the lower rank wins.
    Claims {
        role: Role,
        rank: usize,
    },
    /// A person's or a puzzle's.
    Name,
    /// Close to a role, but known to be something else: `Time Complexity`, `Next Review Date`.
    Decoy,
    Unknown,
}

/// Headers without their spaces, the surest first. Those after a `?` need content that fits.
const VOCABULARY: [(Role, &str); 10] = [
    (
        Role::Player,
        "player playername student studentname pupil pupilname user username handle member solver \
         participant learner person who fullname firstname givenname forename lastname surname \
         familyname 姓名 学生 用户 用户名 spieler schüler joueur élève jugador alumno ученик",
    ),
    (
        Role::Puzzle,
        "puzzle puzzlename puzzletitle problemname problemtitle questionname questiontitle title \
         challengename exercisename taskname problem question exercise challenge task kata problems \
         questions puzzles slug titleslug 题目 题目名称 名称 标题 题名 问题 aufgabe rätsel titel \
         problème exercice titre problema ejercicio título задача название",
    ),
    (
        Role::Outcome,
        "outcome solved issolved completed complete done finished passed result verdict status \
         correct 是否完成 完成 完成情况 状态 结果 gelöst ergebnis résolu statut resuelto estado \
         статус ? success accepted ac state progress check checked",
    ),
    (
        Role::Time,
        "timetaken timespent duration elapsed elapsedtime solvetime solvingtime timesolve \
         timecomplete timeused completiontime time 用时 耗时 时长 时间 dauer zeit durée temps tiempo \
         время",
    ),
    (
        Role::Tier,
        "tier difficulty difficultylevel 难度 schwierigkeit difficulté dificultad сложность \
         ? level diff rating",
    ),
    (
        Role::Date,
        "datesolved solveddate solvedate datecompleted completeddate completiondate datedone \
         datefinished solvedon solvedat completedon completedat firstsolved date lastsolved \
         timestamp datetime 完成日期 完成时间 日期 datum fecha дата \
         ? when day at attemptedon submitted submittedat lastattempt lastattempted",
    ),
    (
        Role::Tags,
        "tags tag topic topics topictags relatedtopics category categories pattern patterns theme \
         themes datastructure datastructures ds algorithm algorithms algo technique concept \
         concepts 标签 分类 类型 知识点 thema",
    ),
    (
        Role::Link,
        "url problemlink problemurl questionlink questionurl link links 链接 题目链接 lien",
    ),
    (
        Role::Note,
        "note notes comment comments remark remarks reflection takeaway takeaways approach insight \
         learnings thoughts 备注 笔记 思路 notiz notizen notas",
    ),
    (
        Role::Id,
        "id problemid puzzleid questionid problemnumber puzzlenumber questionnumber problemno \
         questionno pno qno qid frontendid number no num nr 题号 编号 sno srno slno index 序号",
    ),
];

const DECOYS: &str = "complexity runtime run execution cpu memory space tc revisit review revise \
    revision redo repeat next due deadline expected estimated estimate est target goal planned \
    limit average avg mean best acceptance rate frequency count birth print published created \
    added updated contest daily starred favorite favourite important optimal \
    premium paid video youtube github editorial solution answer zone 复杂度 复习";

/// Words that say nothing of the role.
const FILLERS: &str = "of the in to my leetcode lc optional";

pub fn meaning(header: &str) -> Meaning {
    const LONGEST: usize = 60;
    if header.len() > LONGEST {
        return Meaning::Unknown;
    }
    if let Some(role) = plain_role(header) {
        return Meaning::Claims { role, rank: 0 };
    }
    if polarity(header).is_some() {
        return Meaning::Claims {
            role: Role::Helped,
            rank: DOUBTFUL,
        };
    }
    let words = words(header);
    let has = |list: &str| words.iter().any(|word| lists(list, word));
    if has(DECOYS) && !has("note notes") {
        return Meaning::Decoy;
    }
    let front = front_words(header);
    let is_telling = |word: &&String| unit(word).is_none() && !lists(FILLERS, word);
    let phrase: String = front
        .iter()
        .filter(is_telling)
        .map(String::as_str)
        .collect();
    let claims = |role| Meaning::Claims {
        role,
        rank: DOUBTFUL,
    };
    match phrase.as_str() {
        "" if words
            .iter()
            .any(|word| word.len() > 1 && unit(word).is_some()) =>
        {
            Meaning::Claims {
                role: Role::Time,
                rank: 0,
            }
        }
        "name" | "names" | "nom" | "nombre" | "имя" => Meaning::Name,
        _ => look_up(|known| known == phrase)
            .or_else(|| look_up(|known| known == front.concat()))
            .or_else(|| look_up(|known| is_typo(&phrase, known)))
            .or_else(|| has("date").then(|| claims(Role::Date)))
            .or_else(|| has("link url").then(|| claims(Role::Link)))
            .or_else(|| has("difficulty").then(|| claims(Role::Tier)))
            .or_else(|| has("status solved completed done").then(|| claims(Role::Outcome)))
            .or_else(|| has("time duration minutes mins seconds secs").then(|| claims(Role::Time)))
            .or_else(|| has("notes").then(|| claims(Role::Note)))
            .unwrap_or(Meaning::Unknown),
    }
}

/// The rank from which a header alone is not enough.
pub const DOUBTFUL: usize = 1000;

/// The role of one of the headers that an export has.
pub fn plain_role(header: &str) -> Option<Role> {
    match header.parse() {
        Ok(Role::Time | Role::Helped | Role::Start | Role::End) => None,
        Ok(role) => Some(role),
        Err(_) => header.eq_ignore_ascii_case("seconds").then_some(Role::Time),
    }
}

/// For the header of one half of a person's name, its place: a middle name would have 1.
pub fn part_of_name(header: &str) -> Option<usize> {
    let phrase = front_words(header).concat();
    let parts = [
        ("firstname givenname forename first", 0),
        ("lastname surname familyname last", 2),
    ];
    parts
        .into_iter()
        .find(|(list, _)| lists(list, &phrase))
        .map(|(_, place)| place)
}

pub fn time_hint(header: &str) -> TimeHint {
    let words = words(header);
    let units: Vec<_> = words.iter().filter_map(|word| unit(word)).collect();
    match units[..] {
        [unit] | [unit, _] => unit,
        [] if matches!(&*words.concat(), "time" | "时间" | "zeit" | "время") => {
            TimeHint::Nothing
        }
        _ => TimeHint::Duration,
    }
}

fn unit(word: &str) -> Option<TimeHint> {
    Some(match word {
        "ms" | "millis" | "milliseconds" => TimeHint::Milliseconds,
        "s" | "ss" | "sec" | "secs" | "seconds" | "秒" => TimeHint::Unit(TimeUnit::Seconds),
        "m" | "mm" | "min" | "mins" | "minute" | "minutes" | "minuten" | "分" | "分钟" => {
            TimeHint::Unit(TimeUnit::Minutes)
        }
        "h" | "hh" | "hr" | "hrs" | "hour" | "hours" | "小时" => TimeHint::Unit(TimeUnit::Hours),
        _ => return None,
    })
}

/// `timeTaken_(min)` is `time`, `taken`, `min`.
fn words(header: &str) -> Vec<String> {
    let (mut spaced, mut after_lower) = (String::new(), false);
    for c in narrowed(header)
        .replace("LeetCode", "leetcode")
        .replace('#', " number ")
        .chars()
    {
        if after_lower && c.is_uppercase() {
            spaced.push(' ');
        }
        after_lower = c.is_lowercase();
        spaced.extend(c.to_lowercase());
    }
    let words = spaced.split(|c: char| !c.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(Into::into)
        .collect()
}

/// What stands in brackets only qualifies the rest: `Solved (Y/N)`, `Date (dd/mm)`.
pub fn front_words(header: &str) -> Vec<String> {
    narrowed(header)
        .split(['(', '['])
        .next()
        .map(words)
        .unwrap_or_default()
}

pub fn lists(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn look_up(matches: impl Fn(&str) -> bool) -> Option<Meaning> {
    VOCABULARY.iter().find_map(|&(role, list)| {
        let (sure, doubtful) = list.split_once(" ? ").unwrap_or((list, ""));
        let ranked = (1..)
            .zip(sure.split(' '))
            .chain((DOUBTFUL..).zip(doubtful.split(' ')));
        let (rank, _) = ranked
            .into_iter()
            .find(|(_, it)| !it.is_empty() && matches(it))?;
        Some(Meaning::Claims { role, rank })
    })
}

/// One slip in a long word. `played` is no typo, and `Problem 1` is no header.
fn is_typo(phrase: &str, known: &str) -> bool {
    known.len() >= 7
        && phrase.len().abs_diff(known.len()) <= 1
        && phrase.bytes().all(|byte| byte.is_ascii_alphabetic())
        && strsim::osa_distance(phrase, known) == 1
}

/// How many roles the row names, if it can be a header at all.
fn strength(row: Row) -> usize {
    let mut meanings = Vec::new();
    for cell in row
        .cells()
        .take(super::WIDEST)
        .filter(|cell| !cell.is_empty())
    {
        let meaning = match meaning(cell) {
            // `hint` is as likely to be a cell of a sheet with no header.
            Meaning::Claims {
                role: Role::Helped, ..
            } => continue,
            Meaning::Claims { role, .. } => Meaning::Claims { role, rank: 0 },
            Meaning::Name => Meaning::Name,
            Meaning::Decoy | Meaning::Unknown => continue,
        };
        if !meanings.contains(&meaning) {
            meanings.push(meaning);
        }
    }
    let names_rows = |meaning: &Meaning| match meaning {
        Meaning::Claims { role, .. } => matches!(role, Role::Puzzle | Role::Player | Role::Link),
        _ => true,
    };
    let has_values = || {
        row.filled()
            .any(|cell| cell.contains("://") || is_date(cell))
    };
    match meanings.len() {
        count @ 1.. if meanings.iter().any(names_rows) && (count > 1 || !has_values()) => count,
        count @ 2.. if !has_values() => count,
        _ => 0,
    }
}

/// Titles and instructions may stand above the header, but not for pages.
pub const DEEPEST_HEADER: usize = 40;

/// The index of the first row that names the most roles, and how many it names.
pub fn find_header(table: &Table) -> Option<(usize, usize)> {
    let rows = table
        .rows_from(0)
        .take(DEEPEST_HEADER)
        .map(strength)
        .enumerate();
    rows.filter(|(_, strength)| *strength > 0)
        .min_by_key(|(_, it)| std::cmp::Reverse(*it))
}

pub fn header_strength(table: &Table) -> usize {
    find_header(table).map_or(0, |(_, strength)| strength)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn role(header: &str) -> Option<Role> {
        match meaning(header) {
            Meaning::Claims { role, .. } => Some(role),
            _ => None,
        }
    }

    #[test]
    fn headers_are_known_through_case_units_and_typos() {
        for (header, expected) in [
            ("PROBLEM_NAME", Role::Puzzle),
            ("Problem #", Role::Id),
            ("Solved? (Y/N)", Role::Outcome),
            ("timeTakenMins", Role::Time),
            ("Minutes", Role::Time),
            ("Dificulty", Role::Tier),
            ("LeetCode Link", Role::Link),
            ("完成日期", Role::Date),
        ] {
            assert_eq!(role(header), Some(expected), "{header}");
        }
    }

    #[test]
    fn misleading_headers_get_no_role() {
        for header in [
            "Time Complexity",
            "Runtime (ms)",
            "Needs Review",
            "Next Date",
            "Problem 1",
        ] {
            assert_eq!(role(header), None, "{header}");
        }
    }

    #[test]
    fn a_header_may_name_its_unit() {
        assert_eq!(time_hint("用时（分钟）"), TimeHint::Unit(TimeUnit::Minutes));
        assert_eq!(time_hint("Time (hh:mm)"), TimeHint::Unit(TimeUnit::Hours));
        assert_eq!(time_hint("Time (hh:mm:ss)"), TimeHint::Duration);
    }
}
