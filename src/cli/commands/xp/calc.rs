//! `xp calc`, which tries out a level curve and touches no log.

use std::io::{self, Read};

use serde_json::json;

use crate::{
    cli::{context::Context, output::Reply, prompt},
    domain::{Error, Level, LevelCurve, Points, Result, Xp, quoted},
};

const MOST_BYTES_READ: u64 = 32 << 20;

/// Reads sources and a curve from standard input, and prints the total XP.
pub fn run(context: &Context) -> Result<Reply> {
    let mut bytes = Vec::new();
    let mut input = io::stdin().take(MOST_BYTES_READ);
    input
        .read_to_end(&mut bytes)
        .map_err(prompt::unreadable_input)?;
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);

    let (total, level) = calculate(&text)?;
    let json = json!({ "total": total, "level": level, "reaches_max": level == Level::MAX });
    Ok(context.reply(&json, &total.to_string()))
}

fn calculate(input: &str) -> Result<(Xp, Level)> {
    let words: Vec<&str> = input.split_whitespace().collect();
    let [count, sources @ .., max_level_xp] = &words[..] else {
        return Err(unreadable("The input is too short.".to_owned()));
    };
    if count.parse() != Ok(sources.len()) {
        return Err(unreadable(format!(
            "The number of sources is given as {}, but {} come before the last number.",
            quoted(count),
            sources.len(),
        )));
    }
    let mut total: Xp = 0;
    for source in sources {
        total = total.saturating_add(xp_of(source)?);
    }
    let curve: LevelCurve = max_level_xp.parse()?;
    Ok((total, curve.level(total)))
}

/// Reads `100` or `100x1.5`.
fn xp_of(source: &str) -> Result<Xp> {
    let (points, multiplier) = source.split_once(['x', 'X', '×']).unwrap_or((source, "1"));
    let points: Points = points.parse()?;
    Ok(points.times(multiplier.parse()?))
}

fn unreadable(cause: String) -> Error {
    Error::invalid(
        cause,
        "Give the number of sources, then each one's points (100 or 100x1.5), \
         then the XP for level 100.",
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calc_adds_rounded_sources_and_places_them_on_the_curve() {
        let calc = |input| calculate(input).map(|(total, level)| (total, level.number()));
        assert_eq!(calc("3\n100 200 300\n600\n"), Ok((600, 100)));
        assert_eq!(calc("3\r\n100x1.5 0 -5x0.5\r\n49500"), Ok((147, 5)));
        assert_eq!(calc("0\n\n600"), Ok((0, 1)));
        for input in [
            "",
            "2\n1\n600",
            "1\n1 2\n600",
            "1\nten\n600",
            "1\n5\n0",
            "-1\n600",
        ] {
            assert!(calc(input).is_err(), "{input:?}");
        }
    }
}
