//! Cutting and breaking text by grapheme and width, and small pictures made of it.

use unicode_segmentation::UnicodeSegmentation;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use crate::domain::printable;

/// Printable, and no wider than `width`, with `…` for what was cut.
pub fn fit(text: &str, width: usize) -> String {
    let text = printable(text);
    if text.width() <= width {
        return text.into_owned();
    }
    cut_with_ellipsis(&text, width)
}

/// The start of `text` and then `…`, together no wider than `width`.
pub(super) fn cut_with_ellipsis(text: &str, width: usize) -> String {
    let Some(room) = width.checked_sub(1) else {
        return String::new();
    };
    let (start, _) = text.unicode_truncate(room);
    format!("{start}…")
}

/// Breaks at line feeds and spaces, and inside a word only where that is wider than a line.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for line in text.lines().map(printable) {
        let mut rest = &*line;
        loop {
            let fitting =
                prefix_within(rest, width).max(rest.graphemes(true).next().map_or(0, str::len));
            let at_a_gap = fitting == rest.len() || rest[fitting..].starts_with(' ');
            let end = if at_a_gap {
                fitting
            } else {
                rest[..fitting]
                    .rfind(' ')
                    .filter(|&space| space > 0)
                    .unwrap_or(fitting)
            };
            lines.push(rest[..end].to_owned());
            rest = rest[end..].trim_start();
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

/// The bytes of the whole graphemes that fit.
fn prefix_within(text: &str, width: usize) -> usize {
    // The byte after the last could be an accent on it.
    if text
        .bytes()
        .take(width.saturating_add(1))
        .all(|byte| byte.is_ascii())
    {
        return width.min(text.len());
    }
    let mut used = 0;
    let past = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += grapheme.width();
        used > width
    });
    past.map_or(text.len(), |(start, _)| start)
}

/// `■■■■■···`, which reads the same in a selected row. It is full only when the share is.
pub fn bar(share: f64, width: usize) -> String {
    let full = ((share * width as f64) as usize).min(width);
    "■".repeat(full) + &"·".repeat(width - full)
}

/// `▁▃█▅ ▁`, blank only for none.
pub fn spark(counts: &[usize]) -> String {
    let most = counts.iter().copied().max().unwrap_or(0).max(1);
    counts
        .iter()
        .map(|count| [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][(count * 8).div_ceil(most)])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_between_graphemes_by_width() {
        assert_eq!(fit("两数之和", 6), "两数…");
        assert_eq!(fit("Zoe\u{308}lle", 4), "Zoe\u{308}…");
        assert_eq!(fit("👩‍🚀👩‍🚀x", 4), "👩‍🚀…");
        assert_eq!(fit("Мария", 5), "Мария");
    }

    #[test]
    fn lines_break_at_spaces_where_they_can() {
        assert_eq!(
            wrapped("one two three\n\n两数之和", 7),
            ["one two", "three", "", "两数之", "和"]
        );
        assert_eq!(wrapped("两a", 0), ["两", "a"]);
    }
}
