//! Checks the zip archive of a workbook before calamine opens it, since a small file can unpack to
//! any size.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::{allowance::Allowance, errors::damaged, ods_size};
use crate::{domain::Result, exchange::file::errors::unknown_format};

/// The format of a workbook.
#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    /// Excel's format.
    Xlsx,
    /// OpenDocument, which LibreOffice writes.
    Ods,
}

/// Returns the format of the workbook in `bytes`. Refuses one that is too large to open, and any
/// other zip archive.
pub fn inspect(bytes: &[u8], allowance: Allowance) -> Result<Kind> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive, allowance)?;
    if let Ok(content) = archive.by_name("content.xml") {
        ods_size::check(content, allowance)?;
        return Ok(Kind::Ods);
    }
    if archive.index_for_name("[Content_Types].xml").is_some() {
        return Ok(Kind::Xlsx);
    }
    Err(unknown_format(
        "The file is a zip archive, but no workbook.",
    ))
}

/// Unpacks every part and counts its bytes, since the sizes that an archive states may be false.
fn check_unpacked_size(
    archive: &mut ZipArchive<Cursor<&[u8]>>,
    allowance: Allowance,
) -> Result<()> {
    let mut size = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let mut part = part.take(allowance.bytes() - size + 1);
        size += io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        allowance.check(size)?;
    }
    Ok(())
}
