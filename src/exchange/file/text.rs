//! Text files: JSON, and tables with a separator.

use std::sync::{Arc, Mutex, PoisonError};

use super::{
    content::{Content, Data},
    decode::{Decoded, decode},
    delimited::{self, HeaderStrength},
    errors::unknown_format,
    json,
};
use crate::{
    domain::Result,
    exchange::{Encoding, Progress},
};

/// The bytes of a text file, which can be read in any encoding.
#[derive(Debug)]
pub struct TextFile {
    bytes: Vec<u8>,
    header_strength: HeaderStrength,
    /// Kept so that a large file is parsed again only when the encoding changes.
    latest: Mutex<Parsed>,
}

/// What came of parsing the file in one encoding.
#[derive(Debug)]
struct Parsed {
    encoding: Encoding,
    content: Result<Arc<Content>>,
}

impl TextFile {
    /// Takes the bytes, and parses them as UTF-8 in advance. An error waits for
    /// [`TextFile::content`], since the file may be sound in another encoding.
    pub fn new(bytes: Vec<u8>, header_strength: HeaderStrength, progress: Progress) -> Self {
        let encoding = Encoding::UTF_8;
        let content = parse(&bytes, encoding, header_strength, progress).map(Arc::new);
        Self {
            bytes,
            header_strength,
            latest: Mutex::new(Parsed { encoding, content }),
        }
    }

    /// What the file holds when it is read in `encoding`.
    pub fn content(&self, encoding: Encoding, progress: Progress) -> Result<Arc<Content>> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if latest.encoding != encoding {
            let content = parse(&self.bytes, encoding, self.header_strength, progress);
            *latest = Parsed {
                encoding,
                content: content.map(Arc::new),
            };
        }
        latest.content.clone()
    }
}

fn parse(
    bytes: &[u8],
    encoding: Encoding,
    header_strength: HeaderStrength,
    progress: Progress,
) -> Result<Content> {
    let Decoded { text, encoding } = decode(bytes, encoding)?;
    if text.trim().is_empty() {
        return Err(unknown_format("The file is empty."));
    }
    if is_web_page(&text) {
        return Err(unknown_format(
            "The file is a web page, perhaps one that asks you to sign in.",
        ));
    }
    if let Some(json) = json::find(&text)? {
        return Ok(Content {
            data: Data::Json(json.to_owned()),
            description: format!("The file is JSON in {encoding}."),
        });
    }
    let (table, separator) = delimited::parse(&text, header_strength, progress)?;
    Ok(Content {
        data: Data::Tables(vec![table]),
        description: format!("The file is {encoding} text, separated by {separator}."),
    })
}

fn is_web_page(text: &str) -> bool {
    let start = text.trim_start();
    start.starts_with("<!") || start.starts_with("<html")
}
