//! A canvas as tinted rectangles of the atlas.

use ui::{Blend, Canvas, Item, Picture, PlacedItem, Rect};
use wallop::{Color, Point};

use super::atlas::{Atlas, AtlasFull, Region, TALLEST_LINE};

/// What a light of exactly 1 is stored as.
pub(super) const FULL_LIGHT: u16 = 256;

/// One rectangle to draw. `quad.wgsl` and `web/screen.js` read it as it is laid out here.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Quad {
    /// Left, top, width and height before turning. They are whole unless it is turned.
    pub rect: [f32; 4],
    /// The cosine and sine of its turn about its middle.
    pub turn: [f32; 2],
    /// Left, top, width and height in the atlas.
    pub source: [u16; 4],
    /// Left, top, right and bottom.
    pub clip: [u16; 4],
    /// Red, green and blue at each corner.
    pub light: [[u16; 4]; 4],
    pub tint: [u8; 4],
    pub opacity: u8,
    pub additive: u8,
    pub flipped: u8,
    pub spare: u8,
}

#[derive(Default)]
pub(crate) struct Quads {
    pub(super) atlas: Atlas,
    pub(super) list: Vec<Quad>,
}

/// Whole rows of the atlas, for a GPU to copy.
#[cfg(any(feature = "gpu", target_family = "wasm"))]
pub(crate) struct AtlasRows<'a> {
    pub side: u32,
    pub first: u32,
    pub bytes: &'a [u8],
}

#[cfg(any(feature = "gpu", target_family = "wasm"))]
impl Quads {
    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.list)
    }

    /// Those that have changed since it was last asked, which may be none.
    pub fn take_atlas_rows(&mut self) -> AtlasRows<'_> {
        let atlas = &mut self.atlas;
        let (side, first) = (atlas.side, atlas.changed_from.take().unwrap_or(atlas.rows));
        let pixels = &atlas.pixels[(first * side) as usize..(atlas.rows * side) as usize];
        let bytes = bytemuck::cast_slice(pixels);
        AtlasRows { side, first, bytes }
    }
}

impl Quads {
    pub fn build(&mut self, canvas: &Canvas) {
        // If a frame does not fit beside older glyphs it gets an empty atlas, and then the
        // largest. What does not fit even then is left out.
        for grow in [false, true] {
            self.list.clear();
            if canvas
                .items()
                .iter()
                .try_for_each(|drawn| self.add(drawn, canvas.colour_blind))
                .is_ok()
            {
                return;
            }
            self.atlas.reset(grow);
        }
        self.list.clear();
        for drawn in canvas.items() {
            let _ = self.add(drawn, canvas.colour_blind);
        }
    }

    fn add(&mut self, drawn: &PlacedItem, colour_blind: bool) -> Result<(), AtlasFull> {
        let shade = |color| {
            if colour_blind {
                stage::palette::for_colour_blind(color)
            } else {
                color
            }
        };
        let mut quad = match drawn.item {
            Item::Fill { rect, color } => {
                Quad::new(self.atlas.solid()?, rect, 0.0).colored(shade(color), Blend::Over)
            }
            Item::Stencil {
                sprite,
                rect,
                color,
            } => Quad::new(self.atlas.sprite(sprite, false)?, rect, 0.0)
                .colored(shade(color), Blend::Over),
            Item::Glow { rect, color, blend } => {
                Quad::new(self.atlas.glow()?, rect, 0.0).colored(shade(color), blend)
            }
            Item::Line {
                from,
                to,
                width,
                color,
                blend,
            } => {
                let along = to - from;
                let rect = Rect::around(from.lerp(to, 0.5), along.length(), width.max(1.0));
                Quad::new(self.atlas.solid()?, rect, along.y.atan2(along.x))
                    .colored(shade(color), blend)
            }
            Item::Glyph {
                letter,
                rect,
                line_height,
                color,
                bold,
            } => {
                let line_height = line_height.round().max(1.0);
                let drawn_at = (line_height as u32).min(TALLEST_LINE);
                let region = self.atlas.glyph(letter, drawn_at, bold)?;
                let stretch = line_height / drawn_at as f32;
                let corner = rect.middle() + Point::from(region.offset) * stretch;
                let (width, height) = (
                    region.width as f32 * stretch,
                    region.height as f32 * stretch,
                );
                let rect = Rect::new(corner.x.round(), corner.y.round(), width, height);
                Quad::new(region, rect, 0.0).colored(shade(color), Blend::Over)
            }
            Item::Picture(Picture {
                sprite,
                rect,
                rotation,
                flipped,
                light,
                tint,
                opacity,
            }) => Quad {
                light: light.map(light_parts),
                tint: shade(tint).to_bytes(),
                opacity: Color::WHITE.faded(opacity).to_bytes()[3],
                flipped: flipped.into(),
                ..Quad::new(self.atlas.sprite(sprite, colour_blind)?, rect, rotation)
            },
        };
        let clip = drawn.clip;
        quad.clip = [clip.x, clip.y, clip.right(), clip.bottom()].map(|edge| edge.round() as u16);
        if quad.opacity > 0 && quad.rect[2] > 0.0 && quad.rect[3] > 0.0 {
            self.list.push(quad);
        }
        Ok(())
    }
}

fn light_parts(light: Color) -> [u16; 4] {
    [light.r, light.g, light.b, 1.0]
        .map(|part| (part.clamp(0.0, 8.0) * f32::from(FULL_LIGHT) + 0.5) as u16)
}

impl Quad {
    fn new(region: Region, rect: Rect, rotation: f32) -> Quad {
        let mut quad = Quad {
            rect: [rect.x, rect.y, rect.width, rect.height],
            turn: [1.0, 0.0],
            source: [region.x, region.y, region.width, region.height].map(|part| part as u16),
            ..bytemuck::Zeroable::zeroed()
        };
        if rotation.abs() > 1e-3 {
            quad.turn = [rotation.cos(), rotation.sin()];
        } else {
            let [left, top, right, bottom] =
                [rect.x, rect.y, rect.right(), rect.bottom()].map(f32::round);
            quad.rect = [left, top, right - left, bottom - top];
        }
        quad
    }

    fn colored(self, color: Color, blend: Blend) -> Quad {
        let additive = (blend == Blend::Add).into();
        Quad {
            light: [light_parts(color); 4],
            opacity: color.to_bytes()[3],
            additive,
            ..self
        }
    }

    pub fn is_turned(&self) -> bool {
        self.turn != [1.0, 0.0]
    }
}
