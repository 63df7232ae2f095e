//! The files of the first release, cut at every byte, before and after their upgrade.

use super::support::*;
use crate::store::format::{Ending, FOOTER, Scan};

/// Two copies of one log, as solvelog 0.1.0 wrote them.
const FROZEN: [&str; 2] = [
    include_str!("../../../tests/fixtures/format/first-release/log.ron"),
    include_str!("../../../tests/fixtures/format/first-release/home.ron"),
];

/// The length of the start of a line that holds the id of its change.
const ID_LENGTH: usize = "(id:\"2026-03-01T10:00:00.000000Z 9e418fccee33bbc8".len();

/// Each frozen file, and each as it is after a first write.
fn before_and_after_the_upgrade() -> Vec<String> {
    let mut texts = Vec::new();
    for frozen in FROZEN {
        // Mending a torn tail rewrites the file, and adds no change.
        let folder = Folder::holding(frozen.strip_suffix(FOOTER).unwrap());
        assert!(folder.open().take_upgrade_notice().is_some());
        texts.push(frozen.to_owned());
        texts.push(folder.text());
    }
    texts
}

/// The header of a log, and the lines of its records.
fn header_and_lines(text: &str) -> (&str, Vec<&str>) {
    let body = text.strip_suffix(FOOTER).unwrap();
    let (header, records) = body.split_at(body.find("(id:").unwrap());
    (header, records.split_inclusive('\n').collect())
}

/// The length of a line's record, without its comma and comment.
fn record_length(line: &str) -> usize {
    line.rfind("]), // ").unwrap() + "])".len()
}

/// Reads the bytes as a file in the usual layout.
fn scan(mut bytes: &[u8]) -> Scan {
    Scan::whole(&mut bytes).unwrap()
}

/// Cuts `line` at every byte. Its record is kept once it is whole, and `start` always is.
fn assert_every_cut_of_a_line(start: &str, line: &str) {
    let without = scan([start, FOOTER].concat().as_bytes()).changes;
    let with = scan([start, line, FOOTER].concat().as_bytes()).changes;
    assert_ne!(with, without);
    for length in 0..=line.len() {
        let found = scan(&[start.as_bytes(), &line.as_bytes()[..length]].concat());
        let is_whole = length >= record_length(line);
        assert_eq!(found.ending, Ending::Torn, "{length} bytes of {line}");
        assert_eq!(&found.changes, if is_whole { &with } else { &without });
    }
}

/// Cuts the text at every byte. Earlier changes are left out, since no line's reading depends
/// on them.
fn assert_every_cut(text: &str) {
    let (header, lines) = header_and_lines(text);
    for length in 1..header.len() {
        let found = scan(&header.as_bytes()[..length]);
        assert_eq!((found.ending, found.changes), (Ending::Torn, Vec::new()));
    }
    for change in lines.chunk_by(|one, next| one[..ID_LENGTH] == next[..ID_LENGTH]) {
        let mut start = header.to_owned();
        for line in change {
            assert_every_cut_of_a_line(&start, line);
            start.push_str(line);
        }
    }
}

/// Opens the text cut after each record, and compares it with a sound file of the same records.
fn assert_opens_after_each_record(text: &str) {
    let (header, lines) = header_and_lines(text);
    let mut start = header.to_owned();
    for line in lines {
        let cut = Folder::holding([&start, &line[..record_length(line)]].concat());
        start.push_str(line);
        let sound = Folder::holding([&start, FOOTER].concat()).open();
        // The first opening mends the file, and the second reads what that wrote.
        for store in [cut.open(), cut.open()] {
            assert_eq!(store.ledger().history(), sound.ledger().history());
            assert_eq!(figures(store.state()), figures(sound.state()));
        }
    }
}

#[test]
fn a_cut_at_any_byte_keeps_every_whole_record() {
    for text in before_and_after_the_upgrade() {
        assert_every_cut(&text);
    }
}

#[test]
fn a_cut_file_has_the_figures_of_its_whole_records() {
    for text in before_and_after_the_upgrade() {
        assert_opens_after_each_record(&text);
    }
}
