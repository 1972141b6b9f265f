//! Unpacks a layer's tiles, since the crate would do so without limit.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

const DAMAGED: &str = "a layer's tiles are damaged";
const TOO_MANY: &str = "a layer has more tiles than its size says";

/// The tiles in the same encoding, but not compressed. Refuses text that is damaged, or holds more
/// than `cells` tiles.
pub(crate) fn unpack(
    text: &str,
    encoding: &str,
    compression: &str,
    cells: usize,
) -> Result<String, String> {
    let bytes = || BASE64_STANDARD.decode(text).map_err(|_| DAMAGED);
    let unpacked = match (encoding, compression) {
        ("csv", "") if !text.bytes().all(|it| it == b',' || it.is_ascii_digit()) => Err(DAMAGED),
        ("csv", "") if text.split(',').count() > cells => Err(TOO_MANY),
        ("csv", "") => Ok(text.to_owned()),
        ("base64", "") => read(&*bytes()?, cells),
        ("base64", "zlib") => read(ZlibDecoder::new(&*bytes()?), cells),
        ("base64", "gzip") => read(GzDecoder::new(&*bytes()?), cells),
        ("base64", "zstd") => read(StreamingDecoder::new(&*bytes()?).map_err(|_| DAMAGED)?, cells),
        _ => return Err(format!("`{compression}` is not a compression of {encoding} layers")),
    };
    Ok(unpacked?)
}

/// Reads no further than one byte past the last cell.
fn read(tiles: impl Read, cells: usize) -> Result<String, &'static str> {
    let (room, mut bytes) = (4 * cells, Vec::new());
    tiles.take(room as u64 + 1).read_to_end(&mut bytes).map_err(|_| DAMAGED)?;
    (bytes.len() <= room).then(|| BASE64_STANDARD.encode(bytes)).ok_or(TOO_MANY)
}
