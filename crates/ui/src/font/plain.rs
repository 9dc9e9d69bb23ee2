//! DejaVu Sans Condensed, for other scripts, for glyphs on a board, and for those who ask for a plain font.

use std::sync::OnceLock;

use ab_glyph::{Font, FontRef, PxScale, ScaleFont, point};

/// As shares of a line's height: the font's own height, and how far down its baseline is.
const HEIGHT: f32 = 0.88;
const BASELINE: f32 = 0.78;

static FONT: OnceLock<FontRef<'static>> = OnceLock::new();
/// In lines: the width of a letter that cannot be drawn yet.
const STAND_IN: f32 = 0.5;

/// In a browser it comes after the first frame, and until then its letters are blank.
fn font() -> Option<&'static FontRef<'static>> {
    #[cfg(not(target_family = "wasm"))]
    if FONT.get().is_none() {
        load(dejavu::sans_condensed::regular());
    }
    FONT.get()
}

/// Does nothing with what is not a font.
pub fn load(bytes: &'static [u8]) {
    if let Ok(font) = FontRef::try_from_slice(bytes) {
        FONT.get_or_init(|| font);
    }
}

pub fn is_there() -> bool {
    font().is_some()
}

/// A letter, as how much of each pixel it covers.
#[derive(Default)]
pub struct Coverage {
    pub width: u32,
    pub height: u32,
    /// From the middle of its place in a line to its top left corner.
    pub offset: (f32, f32),
    pub pixels: Vec<u8>,
}

/// Bold is the same shape, smeared by so many pixels.
fn smear(line_height: f32, bold: bool) -> u32 {
    u32::from(bold) * (line_height / 24.0).round().max(1.0) as u32
}

/// In whole pixels. An accent that combines has none.
pub(crate) fn advance(letter: char, line_height: f32, bold: bool) -> f32 {
    let Some(font) = font().map(|it| it.as_scaled(PxScale::from(HEIGHT * line_height))) else {
        return (STAND_IN * line_height).round();
    };
    match font.h_advance(font.glyph_id(letter)).round() {
        0.0 => 0.0,
        advance => advance + smear(line_height, bold) as f32,
    }
}

pub fn rasterise(letter: char, line_height: f32, bold: bool) -> Coverage {
    let baseline = point(0.0, (line_height * BASELINE).round());
    let outline = font().and_then(|font| {
        let glyph = font.glyph_id(letter);
        font.outline_glyph(glyph.with_scale_and_position(HEIGHT * line_height, baseline))
    });
    let Some(outline) = outline else {
        return Coverage::default();
    };
    let (bounds, smear) = (outline.px_bounds(), smear(line_height, bold));
    let (width, height) = (bounds.width() as u32 + smear, bounds.height() as u32);
    let mut pixels = vec![0u8; (width * height) as usize];
    outline.draw(|x, y, cover| {
        // Light text on a dark ground looks thin unless its edges are strengthened.
        let cover = (cover.clamp(0.0, 1.0).powf(0.8) * 255.0).round() as u8;
        for pixel in &mut pixels[(y * width + x) as usize..][..=smear as usize] {
            *pixel = pixel.saturating_add(cover);
        }
    });
    Coverage {
        width,
        height,
        offset: (
            bounds.min.x - advance(letter, line_height, bold) / 2.0,
            bounds.min.y - line_height / 2.0,
        ),
        pixels,
    }
}
