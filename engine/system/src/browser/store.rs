//! Files in `localStorage`. Unlike IndexedDB it answers at once, so a save knows if it has failed.
//!
//! A key is a path. A value is `MILLISECONDS,LENGTH,BYTES`, with the bytes deflated and in Base64,
//! since an address is allowed only about five million characters.

use std::io::{self, Cursor, ErrorKind, Read};
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::bufread::{DeflateDecoder, DeflateEncoder};
use wasm_bindgen::prelude::*;

use crate::time::SystemTime;

#[wasm_bindgen(module = "/src/browser/store.js")]
extern "C" {
    pub fn keys() -> Vec<String>;
    pub fn remove(key: &str);
    fn get(key: &str) -> Option<String>;
    fn set(key: &str, value: &str) -> bool;
}

pub struct Stored {
    pub modified: SystemTime,
    pub length: u64,
    packed: String,
}

impl Stored {
    pub fn of(bytes: &[u8]) -> io::Result<Self> {
        let mut deflated = Vec::new();
        DeflateEncoder::new(bytes, Compression::default()).read_to_end(&mut deflated)?;
        let (modified, length) = (SystemTime::now(), bytes.len() as u64);
        Ok(Self { modified, length, packed: BASE64_STANDARD.encode(deflated) })
    }

    pub fn at(key: &str) -> io::Result<Self> {
        Self::parse(&get(key).ok_or(ErrorKind::NotFound)?).ok_or(ErrorKind::InvalidData.into())
    }

    fn parse(value: &str) -> Option<Self> {
        let mut parts = value.splitn(3, ',');
        let age = Duration::from_millis(parts.next()?.parse().ok()?);
        Some(Self {
            modified: SystemTime::UNIX_EPOCH.checked_add(age)?,
            length: parts.next()?.parse().ok()?,
            packed: parts.next()?.to_owned(),
        })
    }

    pub fn bytes(&self) -> io::Result<impl Read + use<>> {
        let deflated = BASE64_STANDARD.decode(&self.packed).map_err(io::Error::other)?;
        Ok(DeflateDecoder::new(Cursor::new(deflated)))
    }

    /// If there is no room, what was there stays.
    pub fn put(&self, key: &str) -> io::Result<()> {
        let age = self.modified.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        let value = format!("{},{},{}", age.as_millis(), self.length, self.packed);
        let full = || io::Error::new(ErrorKind::StorageFull, "the browser's storage is full");
        set(key, &value).then_some(()).ok_or_else(full)
    }
}
