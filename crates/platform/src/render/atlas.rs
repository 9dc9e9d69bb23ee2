//! One picture that holds every sprite and glyph in use.

use std::collections::HashMap;

use etagere::{BucketedAtlasAllocator, size2};
use ui::Sprite;
use ui::font::plain;

const FIRST_SIDE: u32 = 1024;
/// Every GPU that wgpu runs on takes a texture of this size.
const LARGEST_SIDE: u32 = 2048;
const GLOW_SIDE: u32 = 64;
/// Larger glyphs are drawn at this line height, and stretched.
pub(super) const TALLEST_LINE: u32 = 320;

/// A rectangle of the atlas. For a glyph, `offset` is from the middle of its cell to its corner.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Region {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
    pub offset: (f32, f32),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum AtlasKey {
    Solid,
    Glow,
    /// By its address, which is fixed since it is static.
    Sprite {
        address: usize,
        colour_blind: bool,
    },
    Glyph {
        letter: char,
        line_height: u32,
        bold: bool,
        has_font: bool,
    },
}

/// There is no room left.
pub(super) struct AtlasFull;

pub(crate) struct Atlas {
    pub side: u32,
    /// Premultiplied RGBA.
    pub pixels: Vec<[u8; 4]>,
    /// The first row that has changed since the GPU last took a copy.
    pub changed_from: Option<u32>,
    regions: HashMap<AtlasKey, Region>,
    allocator: BucketedAtlasAllocator,
    /// How many rows are in use.
    pub rows: u32,
}

impl Default for Atlas {
    fn default() -> Atlas {
        Atlas::new(FIRST_SIDE)
    }
}

impl Atlas {
    fn new(side: u32) -> Atlas {
        Atlas {
            side,
            pixels: vec![[0; 4]; (side * side) as usize],
            changed_from: None,
            regions: HashMap::new(),
            allocator: BucketedAtlasAllocator::new(size2(side as i32, side as i32)),
            rows: 0,
        }
    }

    /// Empties it, and makes it as large as it can be if `grow` is set.
    pub(super) fn reset(&mut self, grow: bool) {
        *self = Atlas::new(if grow { LARGEST_SIDE } else { self.side });
    }

    pub(super) fn solid(&mut self) -> Result<Region, AtlasFull> {
        self.picture(AtlasKey::Solid, (1, 1), |_, _| [255; 4])
    }

    pub(super) fn glow(&mut self) -> Result<Region, AtlasFull> {
        self.picture(AtlasKey::Glow, (GLOW_SIDE, GLOW_SIDE), |x, y| {
            let from_middle = |at: u32| (at as f32 + 0.5) / GLOW_SIDE as f32 * 2.0 - 1.0;
            let left = (1.0 - from_middle(x).powi(2) - from_middle(y).powi(2)).max(0.0);
            [(left * left * 255.0).round() as u8; 4]
        })
    }

    pub(super) fn sprite(
        &mut self,
        sprite: &'static Sprite,
        colour_blind: bool,
    ) -> Result<Region, AtlasFull> {
        let name = AtlasKey::Sprite {
            address: std::ptr::from_ref(sprite).addr(),
            colour_blind,
        };
        self.picture(name, (sprite.width as u32, sprite.height as u32), |x, y| {
            let [r, g, b, a] = sprite.pixels[y as usize * sprite.width + x as usize];
            if colour_blind {
                stage::palette::for_colour_blind(wallop::Color::rgba(r, g, b, a)).to_bytes()
            } else {
                [r, g, b, a]
            }
        })
    }

    pub(super) fn glyph(
        &mut self,
        letter: char,
        line_height: u32,
        bold: bool,
    ) -> Result<Region, AtlasFull> {
        let name = AtlasKey::Glyph {
            letter,
            line_height,
            bold,
            has_font: plain::is_there(),
        };
        if let Some(region) = self.regions.get(&name) {
            return Ok(*region);
        }
        let glyph = plain::rasterise(letter, line_height as f32, bold);
        let cover = |x, y| [glyph.pixels[(y * glyph.width + x) as usize]; 4];
        let region = Region {
            offset: glyph.offset,
            ..self.picture(name, (glyph.width, glyph.height), cover)?
        };
        self.regions.insert(name, region);
        Ok(region)
    }

    fn picture(
        &mut self,
        name: AtlasKey,
        (width, height): (u32, u32),
        pixel: impl Fn(u32, u32) -> [u8; 4],
    ) -> Result<Region, AtlasFull> {
        if let Some(region) = self.regions.get(&name) {
            return Ok(*region);
        }
        let region = self.reserve(width, height)?;
        for y in 0..height {
            for x in 0..width {
                self.pixels[((region.y + y) * self.side + region.x + x) as usize] = pixel(x, y);
            }
        }
        self.regions.insert(name, region);
        Ok(region)
    }

    fn reserve(&mut self, width: u32, height: u32) -> Result<Region, AtlasFull> {
        let size = size2(width.max(1) as i32, height.max(1) as i32);
        let corner = self
            .allocator
            .allocate(size)
            .ok_or(AtlasFull)?
            .rectangle
            .min;
        let (x, y) = (corner.x as u32, corner.y as u32);
        self.rows = self.rows.max(y + height);
        self.changed_from = Some(self.changed_from.map_or(y, |row| row.min(y)));
        Ok(Region {
            x,
            y,
            width,
            height,
            offset: (0.0, 0.0),
        })
    }
}
