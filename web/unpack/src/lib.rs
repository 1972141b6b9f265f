//! A small program that unpacks the large one. Over plain `http://` a browser unpacks nothing but
//! gzip by itself, which would make the download half as large again.

#![cfg(target_family = "wasm")]

use std::io::Read;

use wasm_bindgen::prelude::*;

/// What an xz file holds. It throws if the file is damaged.
#[wasm_bindgen]
pub fn unpack(xz: &[u8]) -> Result<Vec<u8>, JsError> {
    let mut bytes = Vec::new();
    lzma_rust2::XzReader::new(xz, false).read_to_end(&mut bytes)?;
    Ok(bytes)
}
