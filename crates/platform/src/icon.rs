//! The program's icon.

use stage::{SPRITE_SIZE, Sheet};

/// What a desktop knows the program, its entry and its icon by.
pub const NAME: &str = "wallop";

/// So many pixels each way, row by row.
pub(crate) fn rgba(side: usize) -> Vec<u8> {
    let sheet = Sheet::embedded(&[include_str!("../art/icon.txt")]);
    let pixels = &sheet.get("icon").expect("the icon is in its file").pixels;
    let dot = |pixel: usize| pixel * SPRITE_SIZE / side;
    (0..side * side)
        .flat_map(|it| pixels[dot(it / side) * SPRITE_SIZE + dot(it % side)])
        .collect()
}

pub fn png(side: u32) -> std::io::Result<Vec<u8>> {
    crate::render::png((side, side), png::ColorType::Rgba, &rgba(side as usize))
}
