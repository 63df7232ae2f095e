//! Whether one name is likely to be another with a slip of the fingers.

/// Whether `typed` differs from `known` by no more than a slip explains: by one letter in a short
/// name, or two in a long one. Names with different numbers differ on purpose.
pub fn is_slip_for(typed: &str, known: &str) -> bool {
    let length = known.chars().count();
    let most_slips = match length {
        0..3 => 0,
        3..8 => 1,
        _ => 2,
    };
    // The cheap tests come first, since this runs on every name of a log at every key.
    typed.chars().count().abs_diff(length) <= most_slips
        && have_same_numbers(typed, known)
        && strsim::osa_distance(typed, known) <= most_slips
}

/// Whether the two texts have the same digits in the same order.
pub fn have_same_numbers(one: &str, other: &str) -> bool {
    let digits_of_other = other.matches(char::is_numeric);
    one.matches(char::is_numeric).eq(digits_of_other)
}
