//! A range of a series, such as `Polgar 141-145`.

use crate::domain::{Error, Place, Result, SeriesName, grouped};

/// The most puzzles that one range adds.
const LONGEST_RANGE: u32 = 1_000;
/// What may stand between the two numbers.
const DASHES: [&str; 3] = ["-", "–", ".."];

/// The names in a range, or `None` if the text is no range.
pub fn names_in(text: &str) -> Option<Result<Vec<String>>> {
    let mut splits = DASHES.iter().filter_map(|dash| text.rsplit_once(dash));
    let (first, count) = splits.find_map(|(first, last)| first_and_count(first, last))?;
    if count > LONGEST_RANGE {
        return Some(Err(Error::invalid(
            format!(
                "The range has more than the limit of {} puzzles.",
                grouped(LONGEST_RANGE)
            ),
            "Add them in parts, or import a list.",
        )));
    }
    let places = std::iter::successors(Some(first.place), |place| place.next());
    let names = places.map(|place| first.at(place).to_string());
    Some(Ok(names.take(count as usize).collect()))
}

fn first_and_count<'a>(first: &'a str, last: &str) -> Option<(SeriesName<'a>, u32)> {
    let first = SeriesName::of(first)?;
    let (Place::Number { value: from, .. }, Place::Number { value: to, .. }) =
        (first.place, Place::number(last)?)
    else {
        return None;
    };
    // `Crossword 2026-03-07` is a date, and not the days 3 to 7.
    let follows_number = first.stem.trim_end_matches('-').ends_with(char::is_numeric);
    if from >= to || follows_number {
        return None;
    }
    Some((first, (to - from).saturating_add(1)))
}
