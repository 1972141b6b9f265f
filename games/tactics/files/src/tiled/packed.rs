//! Measures a layer's tiles without unpacking them, since the crate unpacks without limit.

/// The most bytes that one block of Zstandard unpacks to.
const ZSTD_BLOCK: usize = 128 << 10;

/// Refuses text that is damaged, or would unpack to more than `cells` tiles.
pub(super) fn check(
    text: &str,
    encoding: &str,
    compression: &str,
    cells: usize,
) -> Result<(), String> {
    let room = 4 * cells;
    let fits = match (encoding, compression) {
        ("csv", "") => {
            let is_plain = text.bytes().all(|it| it == b',' || it.is_ascii_digit());
            is_plain.then(|| text.split(',').count() <= cells)
        }
        ("base64", "") => base64(text).map(|bytes| bytes.len() <= room),
        ("base64", "zlib") => base64(text).and_then(|it| deflate_fits(it.get(2..)?, room)),
        ("base64", "gzip") => base64(text).and_then(|it| deflate_fits(gzip_body(&it)?, room)),
        // Only an upper bound is known, and packers do not fill every block.
        ("base64", "zstd") => {
            base64(text).and_then(|it| Some(zstd_bound(&it)? <= 8 * room + ZSTD_BLOCK))
        }
        _ => return Err(format!("`{compression}` is not a compression of {encoding} layers")),
    };
    match fits {
        Some(true) => Ok(()),
        Some(false) => Err("a layer has more tiles than its size says".to_owned()),
        None => Err("a layer's tiles are damaged".to_owned()),
    }
}

fn base64(text: &str) -> Option<Vec<u8>> {
    let (mut bytes, mut held, mut bits) = (Vec::new(), 0_u32, 0);
    for digit in text.trim_end_matches('=').bytes() {
        let value = match digit {
            b'A'..=b'Z' => digit - b'A',
            b'a'..=b'z' => digit - b'a' + 26,
            b'0'..=b'9' => digit - b'0' + 52,
            b'+' => 62,
            b'/' => 63,
            _ => return None,
        };
        (held, bits) = (held << 6 | u32::from(value), bits + 6);
        if bits >= 8 {
            bits -= 8;
            bytes.push((held >> bits) as u8);
        }
    }
    Some(bytes)
}

/// Reads bits, the lowest of each byte first.
struct Bits<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Bits<'_> {
    fn take(&mut self, count: usize) -> Option<usize> {
        let mut value = 0;
        for place in 0..count {
            value |= usize::from(self.bytes.get(self.at / 8)? >> (self.at % 8) & 1) << place;
            self.at += 1;
        }
        Some(value)
    }
}

/// The most that one frame of Zstandard unpacks to (RFC 8878, section 3.1.1).
fn zstd_bound(bytes: &[u8]) -> Option<usize> {
    let (&flags, bytes) = bytes.strip_prefix(&[0x28, 0xb5, 0x2f, 0xfd])?.split_first()?;
    let (flags, is_one_segment) = (usize::from(flags), usize::from(flags >> 5 & 1));
    let header =
        1 - is_one_segment + [0, 1, 2, 4][flags & 3] + [is_one_segment, 2, 4, 8][flags >> 6];
    let (mut bits, mut bound) = (Bits { bytes, at: 8 * header }, 0_usize);
    loop {
        let (is_last, kind, size) = (bits.take(1)? == 1, bits.take(2)?, bits.take(21)?);
        bound = bound.saturating_add(if kind == 2 { ZSTD_BLOCK } else { size });
        bits.at += 8 * if kind == 1 { 1 } else { size };
        if is_last {
            let checksum = flags & 4;
            return (bits.at / 8 + checksum == bytes.len()).then_some(bound);
        }
    }
}

/// What follows the header of gzip (RFC 1952).
fn gzip_body(bytes: &[u8]) -> Option<&[u8]> {
    let (flags, mut rest) = (*bytes.get(3)?, bytes.get(10..)?);
    if flags & 4 != 0 {
        rest = rest.get(2 + usize::from(u16::from_le_bytes(*rest.first_chunk()?))..)?;
    }
    for _name_or_comment in 0..(flags & 24).count_ones() {
        rest = &rest[rest.iter().position(|byte| *byte == 0)? + 1..];
    }
    rest.get(usize::from(flags & 2)..)
}

/// Whether a DEFLATE stream unpacks to no more than `room` bytes (RFC 1951).
fn deflate_fits(bytes: &[u8], room: usize) -> Option<bool> {
    let (mut bits, mut length) = (Bits { bytes, at: 0 }, 0);
    loop {
        let is_last = bits.take(1)? == 1;
        length += match bits.take(2)? {
            0 => {
                bits.at = bits.at.next_multiple_of(8);
                let stored = bits.take(16)?;
                bits.at += 16 + 8 * stored;
                stored
            }
            1 => {
                let lengths = [[8; 144].as_slice(), &[9; 112], &[7; 24], &[8; 8]].concat();
                block_length(&mut bits, &[Code::new(&lengths), Code::new(&[5; 30])], room)?
            }
            2 => codes(&mut bits).and_then(|codes| block_length(&mut bits, &codes, room))?,
            _ => return None,
        };
        if is_last || length > room {
            return Some(length <= room);
        }
    }
}

/// The codes for literals and for distances that a block opens with.
fn codes(bits: &mut Bits) -> Option<[Code; 2]> {
    const ORDER: [usize; 19] = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
    let (literals, distances, given) = (bits.take(5)? + 257, bits.take(5)? + 1, bits.take(4)? + 4);
    let mut lengths = [0; 19];
    for &symbol in &ORDER[..given] {
        lengths[symbol] = bits.take(3)?;
    }
    let (code, mut lengths) = (Code::new(&lengths), Vec::new());
    while lengths.len() < literals + distances {
        let (length, times) = match code.read(bits)? {
            16 => (*lengths.last()?, 3 + bits.take(2)?),
            17 => (0, 3 + bits.take(3)?),
            18 => (0, 11 + bits.take(7)?),
            length => (length, 1),
        };
        lengths.extend(std::iter::repeat_n(length, times));
    }
    Some([Code::new(&lengths[..literals]), Code::new(&lengths[literals..])])
}

/// What a block unpacks to, counted no further than just past `room`.
fn block_length(bits: &mut Bits, [literals, distances]: &[Code; 2], room: usize) -> Option<usize> {
    let mut length = 0;
    while length <= room {
        let Some(copy) = literals.read(bits)?.checked_sub(256) else {
            length += 1;
            continue;
        };
        length += match copy {
            0 => break,
            1..=8 => copy + 2,
            9..=28 => 3 + ((4 + (copy - 1) % 4) << ((copy - 5) / 4)) + bits.take((copy - 5) / 4)?,
            _ => 258,
        };
        let distance = distances.read(bits)?;
        bits.at += (distance / 2).saturating_sub(1);
    }
    Some(length)
}

/// A canonical Huffman code: the symbols of each length, in order.
struct Code([Vec<usize>; 16]);

impl Code {
    fn new(lengths: &[usize]) -> Self {
        let mut code = Self(Default::default());
        lengths.iter().enumerate().for_each(|(symbol, length)| code.0[*length].push(symbol));
        code
    }

    fn read(&self, bits: &mut Bits) -> Option<usize> {
        let mut index = 0;
        for symbols in &self.0[1..] {
            index = 2 * index + bits.take(1)?;
            match symbols.get(index) {
                Some(symbol) => return Some(*symbol),
                None => index -= symbols.len(),
            }
        }
        None
    }
}
