//! Measures a workbook before calamine opens it, since a small file can unfold to any size.

use std::io::{self, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::errors::unknown_format;
use crate::domain::{Error, Result};

/// A million rows of a log unpack to about 400 MiB.
pub const LARGEST_UNFOLDED: u64 = 1 << 30;

pub enum Kind {
    Xlsx,
    Ods,
}

pub fn inspect(bytes: &[u8]) -> Result<Kind> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    // Sheets pack to about a twentieth. The sizes that an archive states may be lies.
    let mut room = (bytes.len() as u64 * 200).clamp(32 << 20, LARGEST_UNFOLDED);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or_else(too_large)?;
    }
    if let Ok(content) = archive.by_name("content.xml") {
        return measure_ods(content).map(|()| Kind::Ods);
    }
    match archive.index_for_name("[Content_Types].xml") {
        Some(_) => Ok(Kind::Xlsx),
        None => Err(unknown_format(
            "The file is a zip archive, but no workbook.",
        )),
    }
}

/// calamine lays each ods sheet out in full, with every repeat copied and every gap filled.
fn measure_ods(content: impl Read) -> Result<()> {
    const BYTES_A_CELL: f64 = 64.0;
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    // Floats, so that no count overflows.
    let (mut total, mut rows, mut columns, mut area, mut widest) = (0.0, 0.0, 0.0, 0.0, 0.0_f64);
    let (mut row_repeats, mut cell_repeats) = (1.0, 1.0);
    let mut buffer = Vec::new();
    while total + area * BYTES_A_CELL <= LARGEST_UNFOLDED as f64 {
        buffer.clear();
        let length = match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(()),
            Event::Text(text) => text.trim().len() as f64,
            Event::GeneralRef(_) => 4.0,
            Event::Start(tag) => match tag.name().0 {
                "table:table" => {
                    total += area * BYTES_A_CELL;
                    (rows, area, widest) = (0.0, 0.0, 0.0);
                    0.0
                }
                "table:table-row" => {
                    row_repeats = count(&tag, "table:number-rows-repeated");
                    (rows, columns) = (rows + row_repeats, 0.0);
                    0.0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    cell_repeats = count(&tag, "table:number-columns-repeated");
                    columns += cell_repeats;
                    let holds = ["value", "formula"].iter().any(|word| tag.contains(word));
                    if holds {
                        widest = widest.max(columns);
                        area = rows * widest;
                    }
                    if holds { tag.len() as f64 } else { 0.0 }
                }
                "text:s" => count(&tag, "text:c"),
                "text:p" | "text:tab" | "text:line-break" => 1.0,
                _ => 0.0,
            },
            Event::End(tag) if tag.name().0 == "table:table-row" => {
                (row_repeats, cell_repeats) = (1.0, 1.0);
                0.0
            }
            _ => 0.0,
        };
        total += length * row_repeats * cell_repeats;
    }
    Err(too_large())
}

fn count(tag: &BytesStart, attribute: &str) -> f64 {
    let Ok(Some(found)) = tag.try_get_attribute(attribute) else {
        return 1.0;
    };
    found
        .value
        .parse()
        .map_or(u32::MAX, |count: u32| count.max(1))
        .into()
}

pub fn too_large() -> Error {
    Error::new(
        "The workbook unfolds past the limit of 1 GiB, or to over 200 times its size.",
        "Clear stray cells far from the data, or save the sheet as CSV.",
    )
}

pub fn damaged(error: impl ToString) -> Error {
    unknown_format(format!(
        "The file cannot be read as a workbook: {}.",
        error.to_string()
    ))
}
