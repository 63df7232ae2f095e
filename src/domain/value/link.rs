//! A puzzle's web address, and the name and key that follow from it.

use std::{fmt, str::FromStr};

use compact_str::CompactString;
use url::Url;

use super::{
    printable::{grouped, quoted},
    serde_text::serde_as_text,
    text::{Name, SiteKey},
};
use crate::domain::{Error, Result};

/// Path segments that name one of a puzzle's pages, and not the puzzle.
const PAGE_NAMES: [&str; 6] = [
    "problem",
    "description",
    "question",
    "train",
    "solution",
    "editorial",
];

/// An `http` or `https` address, which is safe to hand to a browser.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Link(CompactString);

impl Link {
    /// The limit on a link's length, in bytes.
    const LONGEST: usize = 2_000;

    /// The address in its normal form.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the text is meant as a link, valid or not.
    pub fn is_meant(text: &str) -> bool {
        let Some((scheme, _)) = text.trim().split_once("://") else {
            return false;
        };
        scheme.eq_ignore_ascii_case("http") || scheme.eq_ignore_ascii_case("https")
    }

    /// Whether the text is several links, with spaces or line breaks between them.
    pub fn are_several(text: &str) -> bool {
        text.split_whitespace()
            .filter(|word| Self::is_meant(word))
            .count()
            > 1
    }

    /// Reads a link that was typed or pasted. Stored links may hold what this refuses.
    pub fn read_typed(text: &str) -> Result<Self> {
        if Self::are_several(text) {
            return Err(Error::invalid(
                "That is several links, where one is needed.",
                "Give one. `solvelog log` and the dashboard's entry line add several at once.",
            ));
        }
        text.parse()
    }

    /// The name that the link gives its puzzle, and a key shared by all links to that puzzle.
    pub fn puzzle(&self) -> Option<(Name, SiteKey)> {
        let url = Url::parse(&self.0).ok()?;
        let host = url.host_str()?.trim_start_matches("www.");
        let path: Vec<&str> = url
            .path_segments()?
            .filter(|segment| !segment.is_empty())
            .collect();
        let puzzle = match on_known_site(&url, host, &path) {
            Some(puzzle) => puzzle,
            None => on_unknown_site(&url, host, &path),
        };
        Some((puzzle.name.parse().ok()?, puzzle.key.parse().ok()?))
    }
}

impl FromStr for Link {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.len() > Self::LONGEST {
            let limit = grouped(Self::LONGEST);
            return Err(Error::invalid(
                format!("The link is longer than the limit of {limit} bytes."),
                "Use a shorter one.",
            ));
        }
        match Url::parse(text.trim()) {
            Ok(url) if Self::is_meant(text) && url.as_str().len() <= Self::LONGEST => {
                Ok(Self(url.as_str().into()))
            }
            _ => Err(Error::invalid(
                format!("{} is not a web link.", quoted(text)),
                "Give an address that starts with http:// or https://.",
            )),
        }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

serde_as_text!(Link);

/// The name and key of the puzzle at a link, before they are checked.
struct LinkedPuzzle {
    name: String,
    key: String,
}

impl LinkedPuzzle {
    /// A puzzle whose name is also its id on the site.
    fn with_id(site: &str, id: &str) -> Self {
        Self {
            name: id.to_owned(),
            key: format!("{site}:{id}"),
        }
    }
}

/// Returns `None` unless the link is to a puzzle on a site whose addresses are known.
fn on_known_site(url: &Url, host: &str, path: &[&str]) -> Option<LinkedPuzzle> {
    let site = host.rsplit('.').nth(1).unwrap_or(host);
    let puzzle = match (site, path) {
        (
            "leetcode" | "leetcode-cn",
            ["problems", slug, ..] | ["contest", _, "problems", slug, ..],
        ) => LinkedPuzzle::with_id("leetcode", &slug.to_lowercase()),
        (
            "codeforces",
            ["problemset", "problem", contest, index] | [_, contest, "problem", index],
        ) => {
            let id = format!("{contest}{}", index.to_uppercase());
            LinkedPuzzle::with_id("codeforces", &id)
        }
        ("atcoder", ["contests", _, "tasks", id, ..]) => LinkedPuzzle::with_id("atcoder", id),
        ("lichess", ["training", .., id]) => LinkedPuzzle::with_id("lichess", id),
        ("adventofcode", [year, "day", day]) => {
            let part = match url.fragment() {
                Some("part2") => 2,
                _ => 1,
            };
            LinkedPuzzle {
                name: format!("{year} day {day} part {part}"),
                key: format!("aoc:{year}/{day}/{part}"),
            }
        }
        _ => return None,
    };
    Some(puzzle)
}

/// Names the puzzle after the last meaningful segment of the path. The query may be all that
/// tells two puzzles apart, so it stays in the name and the key.
fn on_unknown_site(url: &Url, host: &str, path: &[&str]) -> LinkedPuzzle {
    let path = without_page_name(path);
    let query = identifying_query(url);
    let name = match path {
        [] => host.to_owned(),
        [.., slug, number] if number.len() == 1 && slug.contains('-') => slug.to_string(),
        [.., number] if number.bytes().all(|byte| byte.is_ascii_digit()) => {
            format!("{host} {number}")
        }
        [.., last] => last.trim_end_matches(".html").to_owned(),
    };
    LinkedPuzzle {
        name: format!("{name}{query}"),
        key: format!("{host}:{}{query}", path.join("/")),
    }
}

/// Cuts the page name from the end of a path such as `challenges/ladder/problem`. The path stays
/// whole if it is shorter than that, or has another page name after its first segment.
fn without_page_name<'a>(path: &'a [&'a str]) -> &'a [&'a str] {
    let Some((last, front)) = path.split_last() else {
        return path;
    };
    let has_earlier_page_name = front
        .iter()
        .skip(1)
        .any(|segment| PAGE_NAMES.contains(segment));
    if PAGE_NAMES.contains(last) && front.len() >= 2 && !has_earlier_page_name {
        front
    } else {
        path
    }
}

/// The query with its `?`, less the parameters that do not depend on the puzzle. It is empty if
/// none is left.
fn identifying_query(url: &Url) -> String {
    let parameters: Vec<String> = url
        .query_pairs()
        .filter(|(name, _)| !is_incidental_parameter(name))
        .map(|(name, value)| format!("{name}={value}"))
        .collect();
    if parameters.is_empty() {
        String::new()
    } else {
        format!("?{}", parameters.join("&"))
    }
}

/// Whether a query parameter only says how the page was reached or is shown.
fn is_incidental_parameter(name: &str) -> bool {
    name.starts_with("utm_") || matches!(name, "list" | "ref" | "isFullScreen")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_names_its_puzzle() {
        for (link, name, key) in [
            (
                "https://leetcode.com/problems/two-sum/description/?envType=x",
                "two-sum",
                "leetcode:two-sum",
            ),
            (
                "https://codeforces.com/contest/43/problem/a",
                "43A",
                "codeforces:43A",
            ),
            (
                "https://codeforces.com/problemset/problem/43/A",
                "43A",
                "codeforces:43A",
            ),
            (
                "https://atcoder.jp/contests/abc389/tasks/abc389_a",
                "abc389_a",
                "atcoder:abc389_a",
            ),
            (
                "https://adventofcode.com/2017/day/1#part2",
                "2017 day 1 part 2",
                "aoc:2017/1/2",
            ),
            (
                "https://example.org/challenges/ladder/problem",
                "ladder",
                "example.org:challenges/ladder",
            ),
            (
                "https://example.org/task/1068",
                "example.org 1068",
                "example.org:task/1068",
            ),
            (
                "https://example.org/show?id=7&utm_source=x",
                "show?id=7",
                "example.org:show?id=7",
            ),
        ] {
            let link: Link = link.parse().unwrap();
            let (found_name, found_key) = link.puzzle().unwrap();
            assert_eq!(found_name.as_str(), name);
            assert_eq!(found_key.as_str(), key);
        }
    }

    #[test]
    fn only_the_web_is_linked() {
        for text in [
            "file:///etc/passwd",
            "javascript:alert(1)",
            "-n",
            "http://",
            "example.org",
        ] {
            assert!(text.parse::<Link>().is_err(), "{text}");
        }
    }
}
