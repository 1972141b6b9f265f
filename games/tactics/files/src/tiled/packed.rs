//! Measures a layer's tiles, since the crate unpacks without limit.

use std::io::{self, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::bufread::{GzDecoder, ZlibDecoder};

/// Refuses text that is damaged, or would unpack to more than `cells` tiles.
pub(super) fn check(
    text: &str,
    encoding: &str,
    compression: &str,
    cells: usize,
) -> Result<(), String> {
    let bytes = || BASE64_STANDARD.decode(text).ok().map(io::Cursor::new);
    let fits = match (encoding, compression) {
        ("csv", "") => {
            let is_plain = text.bytes().all(|it| it == b',' || it.is_ascii_digit());
            is_plain.then(|| text.split(',').count() <= cells)
        }
        ("base64", "") => bytes().and_then(|it| fits(it, cells)),
        ("base64", "zlib") => bytes().and_then(|it| fits(ZlibDecoder::new(it), cells)),
        ("base64", "gzip") => bytes().and_then(|it| fits(GzDecoder::new(it), cells)),
        ("base64", "zstd") => bytes().and_then(|it| fits(zstd::Decoder::new(it).ok()?, cells)),
        _ => return Err(format!("`{compression}` is not a compression of {encoding} layers")),
    };
    match fits {
        Some(true) => Ok(()),
        Some(false) => Err("a layer has more tiles than its size says".to_owned()),
        None => Err("a layer's tiles are damaged".to_owned()),
    }
}

/// Reads no further than one byte past the last cell.
fn fits(tiles: impl Read, cells: usize) -> Option<bool> {
    let room = 4 * cells as u64;
    Some(io::copy(&mut tiles.take(room + 1), &mut io::sink()).ok()? <= room)
}
