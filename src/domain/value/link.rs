//! A puzzle's web address.

use std::{fmt, str::FromStr};

use compact_str::CompactString;
use url::Url;

use super::{Name, SiteKey, grouped, quoted, serde_as_text};
use crate::domain::{Error, Result};

/// An `http` or `https` address, and so safe to hand to a browser.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Link(CompactString);

serde_as_text!(Link);

impl Link {
    const LONGEST: usize = 2_000;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the text is meant as a link, valid or not.
    pub fn is_meant(text: &str) -> bool {
        let scheme = text.trim().split_once("://").map(|(scheme, _)| scheme);
        scheme.is_some_and(|it| it.eq_ignore_ascii_case("http") || it.eq_ignore_ascii_case("https"))
    }

    /// The name that the link gives its puzzle, and a key shared by all links to that puzzle.
    pub fn puzzle(&self) -> Option<(Name, SiteKey)> {
        let url = Url::parse(&self.0).ok()?;
        let host = url.host_str()?.trim_start_matches("www.");
        let path: Vec<_> = url
            .path_segments()?
            .filter(|part| !part.is_empty())
            .collect();
        let site = host.split('.').rev().nth(1).unwrap_or(host);
        let (name, key) = match (site, path.as_slice()) {
            (
                "leetcode" | "leetcode-cn",
                ["problems", slug, ..] | ["contest", _, "problems", slug, ..],
            ) => (
                slug.to_lowercase(),
                format!("leetcode:{}", slug.to_lowercase()),
            ),
            (
                "codeforces",
                ["problemset", "problem", contest, index] | [_, contest, "problem", index],
            ) => {
                let id = format!("{contest}{}", index.to_uppercase());
                (id.clone(), format!("codeforces:{id}"))
            }
            ("atcoder", ["contests", _, "tasks", id, ..]) => {
                (id.to_string(), format!("atcoder:{id}"))
            }
            ("lichess", ["training", .., id]) => (id.to_string(), format!("lichess:{id}")),
            ("adventofcode", [year, "day", day]) => {
                let part = if url.fragment() == Some("part2") {
                    2
                } else {
                    1
                };
                (
                    format!("{year} day {day} part {part}"),
                    format!("aoc:{year}/{day}/{part}"),
                )
            }
            _ => unknown_site(&url, host, &path),
        };
        Some((name.parse().ok()?, key.parse().ok()?))
    }
}

/// Takes the last telling part of the path as the name. The query may be all that tells two
/// problems apart, so it stays in the key.
fn unknown_site(url: &Url, host: &str, path: &[&str]) -> (String, String) {
    const VIEWS: [&str; 6] = [
        "problem",
        "description",
        "question",
        "train",
        "solution",
        "editorial",
    ];
    let view = path.iter().skip(1).position(|part| VIEWS.contains(part));
    let path = match view {
        Some(before) if before > 0 && before + 2 == path.len() => &path[..=before],
        _ => path,
    };
    let query: Vec<_> = url
        .query_pairs()
        .filter(|(key, _)| {
            !key.starts_with("utm_") && !matches!(&**key, "list" | "ref" | "isFullScreen")
        })
        .map(|(key, value)| format!("{key}={value}"))
        .collect();
    let query = if query.is_empty() {
        String::new()
    } else {
        format!("?{}", query.join("&"))
    };
    let name = match path {
        [] => host.to_string(),
        [.., slug, number] if number.len() == 1 && slug.contains('-') => slug.to_string(),
        [.., number] if number.bytes().all(|byte| byte.is_ascii_digit()) => {
            format!("{host} {number}")
        }
        [.., last] => last.trim_end_matches(".html").to_string(),
    };
    (
        format!("{name}{query}"),
        format!("{host}:{}{query}", path.join("/")),
    )
}

impl FromStr for Link {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.len() > Self::LONGEST {
            let cause = format!(
                "The link is longer than the limit of {} bytes.",
                grouped(Self::LONGEST)
            );
            return Err(Error::new(cause, "Use a shorter one."));
        }
        match Url::parse(text.trim()) {
            Ok(url) if Self::is_meant(text) && url.as_str().len() <= Self::LONGEST => {
                Ok(Self(url.as_str().into()))
            }
            _ => Err(Error::new(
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
            let found = link.parse::<Link>().unwrap().puzzle().unwrap();
            assert_eq!((found.0.as_str(), found.1.as_str()), (name, key));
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
