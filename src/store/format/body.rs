//! Recognises a file that has only grown since it was read.

use std::io::{self, BufReader, Read, Write};

use xxhash_rust::xxh3::Xxh3Default;

/// How many bytes are read at a time to compare a file with a [`Body`].
const BUFFER_SIZE: usize = 128 << 10;

/// The length and checksum of a file up to its footer. Writing to it extends both.
#[derive(Clone, Default)]
pub struct Body {
    /// The number of bytes, which is also where the next line goes.
    pub length: u64,
    /// The running checksum of those bytes.
    hasher: Xxh3Default,
}

impl Body {
    /// Adds bytes at the end.
    pub fn extend(&mut self, bytes: &[u8]) {
        self.length += bytes.len() as u64;
        self.hasher.update(bytes);
    }

    /// Whether the file still starts with these very bytes. The file is left just after them.
    pub fn is_start_of(&self, file: &mut impl Read) -> io::Result<bool> {
        let mut start = BufReader::with_capacity(BUFFER_SIZE, file.take(self.length));
        let mut found = Self::default();
        io::copy(&mut start, &mut found)?;
        Ok(found.length == self.length && found.hasher.digest() == self.hasher.digest())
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
