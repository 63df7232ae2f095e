//! Keeps a spreadsheet program from running exported text as a formula, in a way that an import
//! can undo.

use std::borrow::Cow;

/// The characters with which a formula can start.
const FORMULA_STARTS: [char; 10] = ['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠'];

/// Returns the cell with an apostrophe before it if it could be taken for a formula.
pub fn escape(cell: &str) -> Cow<'_, str> {
    if needs_apostrophe(cell) {
        Cow::Owned(format!("'{cell}"))
    } else {
        Cow::Borrowed(cell)
    }
}

/// Returns the cell without the apostrophe that [`escape`] put before it, if it has one.
pub fn unescape(cell: &str) -> &str {
    match cell.strip_prefix('\'') {
        Some(text) if needs_apostrophe(text) => text,
        _ => cell,
    }
}

/// Text with apostrophes of its own before the formula gets one more as well. Otherwise an import
/// could not tell whether to take one off.
fn needs_apostrophe(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(FORMULA_STARTS)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn a_cell_starts_no_formula_and_is_restored_exactly(text in "['=+@a-]{0,4}") {
            let cell = escape(&text);
            prop_assert!(!cell.starts_with(['=', '+', '-', '@']));
            prop_assert_eq!(unescape(&cell), &text);
        }
    }
}
