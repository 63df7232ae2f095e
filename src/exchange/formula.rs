//! Keeps a spreadsheet program from running text as a formula, in a way that can be taken back.

use std::borrow::Cow;

/// Text that already has apostrophes before its sign gets one more, so that exactly one comes off.
fn is_risky(text: &str) -> bool {
    let signs = ['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠'];
    text.trim_start_matches('\'').starts_with(signs)
}

pub fn as_text(cell: &str) -> Cow<'_, str> {
    if is_risky(cell) {
        format!("'{cell}").into()
    } else {
        cell.into()
    }
}

/// The inverse of [`as_text`].
pub fn restored(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|text| is_risky(text))
        .unwrap_or(cell)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn a_cell_starts_no_formula_and_comes_back_whole(text in "['=+@a-]{0,4}") {
            let cell = as_text(&text);
            prop_assert!(!cell.starts_with(['=', '+', '-', '@']));
            prop_assert_eq!(restored(&cell), &text);
        }
    }
}
