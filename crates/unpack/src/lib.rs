//! Unpacks the program in a browser. Static hosts offer gzip at best, and LZMA is a quarter smaller.
#![cfg(target_family = "wasm")]

use std::io::Read;

use lzma_rust2::LzmaReader;
use wasm_bindgen::prelude::wasm_bindgen;

/// None if it is damaged or cut short.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let mut whole = Vec::new();
    let mut reader = LzmaReader::new_mem_limit(packed, u32::MAX, None).ok()?;
    reader.read_to_end(&mut whole).ok()?;
    Some(whole)
}
