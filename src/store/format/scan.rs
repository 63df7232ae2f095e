//! Reads a file in the usual layout: block by block, each on all cores, never the whole text.

use std::{
    io::{self, Read, Write},
    iter, mem,
    sync::Mutex,
};

use xxhash_rust::xxh3::Xxh3Default;

use super::{FOOTER, HEADER, LONGEST_LINE, RECORD_START, gather, read_line, read_record};
use crate::domain::Change;

const BLOCK: u64 = 2 << 20;
const PIECE: usize = 128 << 10;

/// The length and checksum of a file up to its footer. Writing to it extends both.
#[derive(Clone, Default)]
pub struct Body {
    pub len: u64,
    hasher: Xxh3Default,
}

impl Body {
    pub fn extend(&mut self, bytes: &[u8]) {
        self.len += bytes.len() as u64;
        self.hasher.update(bytes);
    }

    /// Whether the file still starts with these very bytes. Reads just past them.
    pub fn starts(&self, file: &mut impl Read) -> io::Result<bool> {
        let mut found = Self::default();
        io::copy(
            &mut io::BufReader::with_capacity(PIECE, file.take(self.len)),
            &mut found,
        )?;
        Ok(found.len == self.len && found.hasher.digest() == self.hasher.digest())
    }
}

impl Write for Body {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.extend(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Footer,
    /// What an interrupted append, or a cut, leaves after the last whole record.
    Torn,
    /// Another layout, or damage: not for this reader to say which.
    Other,
}

pub struct Scan {
    pub changes: Vec<Change>,
    /// Incomplete with [`Ending::Other`].
    pub body: Body,
    pub ending: Ending,
}

impl Scan {
    /// `meanwhile` is shown the changes so far, on this thread, while others parse the next block.
    pub fn whole(
        file: &mut (impl Read + Send),
        meanwhile: impl FnMut(&[Change]),
    ) -> io::Result<Self> {
        let mut head = Vec::new();
        file.take(HEADER.len() as u64).read_to_end(&mut head)?;
        let mut body = Body::default();
        if head == HEADER.as_bytes() {
            body.extend(&head);
            return Self::after(body, file, meanwhile);
        }
        let kept = without_trailing_nuls(&head);
        let torn = !kept.is_empty() && HEADER.as_bytes().starts_with(kept) && only_nuls(file)?;
        Ok(Self {
            changes: Vec::new(),
            body,
            ending: if torn { Ending::Torn } else { Ending::Other },
        })
    }

    /// Reads on from the end of `body`, where the file must stand.
    pub fn after(
        mut body: Body,
        file: &mut (impl Read + Send),
        mut meanwhile: impl FnMut(&[Change]),
    ) -> io::Result<Self> {
        let (mut changes, mut records) = (Vec::new(), Vec::new());
        let [mut block, mut next] = [(); 2].map(|()| Vec::with_capacity(BLOCK as usize + PIECE));
        let mut fresh = file.take(BLOCK).read_to_end(&mut block)?;
        // The start of `next` that is parsed and not yet part of the body.
        let mut unsummed = 0;
        let mut is_sound = true;
        while is_sound {
            let end = memchr::memrchr(b'\n', &block).map_or(0, |last| last + 1);
            let (lines, unfinished) = block.split_at(end);
            let is_last = fresh == 0 || unfinished.len() > LONGEST_LINE;
            let mut read = Ok(0);
            let read_on = || {
                body.extend(&next[..unsummed]);
                unfinished.clone_into(&mut next);
                read = file.take(BLOCK).read_to_end(&mut next);
            };
            let parsed = parse_beside(lines, read_on, || {
                is_sound = gather_all(&mut changes, mem::take(&mut records));
                meanwhile(&changes);
            });
            let (taken, left) = lines.split_at(parsed.iter().map(|piece| piece.length).sum());
            (records, fresh, unsummed) = (parsed, read?, taken.len());
            if is_last || !left.is_empty() {
                body.extend(taken);
                block = [left, &next].concat();
                break;
            }
            mem::swap(&mut block, &mut next);
        }
        if !(is_sound && gather_all(&mut changes, records)) {
            return Ok(Self {
                changes,
                body,
                ending: Ending::Other,
            });
        }
        file.take(LONGEST_LINE as u64).read_to_end(&mut block)?;
        let ending = match ending_of(&block) {
            Ending::Torn if !only_nuls(file)? => Ending::Other,
            ending => ending,
        };
        if let Some(record) = last_record(&block).filter(|_| ending == Ending::Torn) {
            // A repeated line is no loss.
            drop(gather(&mut changes, record));
        }
        Ok(Self {
            changes,
            body,
            ending,
        })
    }
}

/// The records that a piece of the file starts with.
#[derive(Default)]
struct Parsed {
    records: Vec<Change>,
    length: usize,
}

/// Parses up to the first line that is no record. This thread does `own_work` first and another
/// the `errand`, and then both help, so that there are never more threads at work than cores.
fn parse_beside(
    mut lines: &[u8],
    errand: impl FnOnce() + Send,
    own_work: impl FnOnce(),
) -> Vec<Parsed> {
    let mut pieces = Vec::new();
    while !lines.is_empty() {
        let line_end = lines
            .get(PIECE..)
            .and_then(|rest| memchr::memchr(b'\n', rest));
        let piece = lines.split_off(..line_end.map_or(lines.len(), |end| PIECE + end + 1));
        pieces.extend(piece.map(|piece| (piece, Parsed::default())));
    }
    // One piece is not worth starting threads for.
    let helpers = if pieces.len() > 1 {
        rayon::current_num_threads() - 1
    } else {
        0
    };
    let queue = Mutex::new(pieces.iter_mut());
    let parse = || {
        let waiting = iter::from_fn(|| queue.lock().ok()?.next());
        waiting.for_each(|(piece, parsed)| *parsed = leading_records(piece));
    };
    if helpers == 0 {
        own_work();
        errand();
        parse();
    } else {
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| {
                errand();
                parse();
            });
            (1..helpers).for_each(|_| scope.spawn(|_| parse()));
            own_work();
            parse();
        });
    }
    let first_short = pieces
        .iter()
        .position(|(piece, parsed)| parsed.length < piece.len());
    pieces.truncate(first_short.map_or(pieces.len(), |place| place + 1));
    pieces.into_iter().map(|(_, parsed)| parsed).collect()
}

fn leading_records(piece: &[u8]) -> Parsed {
    let text = valid_start(piece);
    let (mut records, mut length) = (Vec::with_capacity(piece.len() / 160), 0);
    for end in memchr::memchr_iter(b'\n', text.as_bytes()) {
        let Some(record) = read_line(&text[length..end]) else {
            break;
        };
        records.push(record);
        length = end + 1;
    }
    Parsed { records, length }
}

/// Says whether each record had a place.
fn gather_all(changes: &mut Vec<Change>, pieces: Vec<Parsed>) -> bool {
    pieces
        .into_iter()
        .flat_map(|piece| piece.records)
        .all(|it| gather(changes, it).is_ok())
}

fn ending_of(tail: &[u8]) -> Ending {
    if tail == FOOTER.as_bytes() {
        return Ending::Footer;
    }
    let first = tail
        .split_inclusive(|&byte| byte == b'\n')
        .next()
        .unwrap_or_default();
    let half_overwritten = matches!(first, b"()\n" | b"(i\n");
    let torn = if tail.contains(&0) {
        // NULs with whole records after them are a hole, not a tail.
        let starts_torn = first.contains(&0) || half_overwritten || first == FOOTER.as_bytes();
        starts_torn && memchr::memmem::rfind(tail, RECORD_START.as_bytes()).is_none_or(|at| at == 0)
    } else if first.ends_with(b"\n") {
        half_overwritten && first == tail
    } else {
        // One record at most: an editor may have put many on a line, or ended lines with CR.
        tail.len() <= LONGEST_LINE && tail != b"])" && !tail.contains(&b'\r') && !holds_more(tail)
    };
    if torn { Ending::Torn } else { Ending::Other }
}

/// Whether more than a comment, or the start of one, follows the first record.
fn holds_more(tail: &[u8]) -> bool {
    let text = valid_start(tail);
    text.rfind(RECORD_START).is_some_and(|at| at > 0)
        || read_record(text)
            .is_ok_and(|(_, rest)| !super::ends_line(rest) && !", //".starts_with(rest))
}

/// A record that lacks only the end of its line.
fn last_record(tail: &[u8]) -> Option<Change> {
    let before_nuls = tail.split(|&byte| byte == 0).next()?;
    read_record(valid_start(before_nuls))
        .ok()
        .map(|(record, _)| record)
}

fn valid_start(bytes: &[u8]) -> &str {
    str::from_utf8(bytes)
        .unwrap_or_else(|_| bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid()))
}

fn without_trailing_nuls(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes
        .iter()
        .rposition(|&byte| byte != 0)
        .map_or(0, |last| last + 1)]
}

fn only_nuls(file: &mut impl Read) -> io::Result<bool> {
    let (mut block, nuls) = (vec![0; PIECE], vec![0; PIECE]);
    loop {
        match file.read(&mut block)? {
            0 => return Ok(true),
            read if block[..read] != nuls[..read] => return Ok(false),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINE: usize = 4096;
    const IN_A_BLOCK: usize = BLOCK as usize / LINE;

    fn lines(numbers: std::ops::Range<usize>) -> String {
        let line = |number: usize| {
            let id = format!("2026-01-01T00:00:00.{number:06}Z {:016x}", 1);
            let record = format!("(id:\"{id}\",ops:[RemoveSet(set:\"{:016x}\")]), //", 1);
            format!("{record:0$}\n", LINE - 1)
        };
        numbers.map(line).collect()
    }

    #[test]
    fn the_edge_of_a_block_changes_nothing() {
        for count in [IN_A_BLOCK - 1, IN_A_BLOCK, IN_A_BLOCK + 1] {
            let (start, more) = (
                HEADER.to_owned() + &lines(0..count),
                lines(count..2 * count),
            );
            let scan = |end: &[&str]| {
                let text = start.clone() + &end.concat();
                let scan = Scan::whole(&mut text.as_bytes(), |_| {}).unwrap();
                assert!(scan.body.starts(&mut text.as_bytes()).unwrap());
                (scan.ending, scan.changes.len(), scan.body.len as usize)
            };
            assert_eq!(scan(&[FOOTER]), (Ending::Footer, count, start.len()));
            assert_eq!(scan(&[&more[..20]]), (Ending::Torn, count, start.len()));
            assert_eq!(
                scan(&[&more[..200]]),
                (Ending::Torn, count + 1, start.len())
            );
            assert_eq!(
                scan(&["damage\n", &more, FOOTER]),
                (Ending::Other, count, start.len())
            );
            assert_eq!(
                scan(&[&lines(count - 1..count), &more, FOOTER]).0,
                Ending::Other
            );
        }
    }
}
