//! Draws quads on the CPU.

use std::ops::Range;

use super::atlas::Atlas;
use super::quads::{FULL_LIGHT, Quad, Quads};

/// Rows that are kept from one quad to the next, so that drawing allocates nothing.
#[derive(Default)]
pub(super) struct Blitter {
    /// For each pixel across, its column of the source.
    columns: Vec<u16>,
    /// One row of the source, tinted, as `0xAARRGGBB`.
    texels: Vec<u32>,
    /// That row stretched to the width on screen.
    row: Vec<u32>,
}

impl Blitter {
    pub fn draw(&mut self, quads: &Quads, pixels: &mut [u32], width: usize) {
        let [r, g, b, _] = stage::palette::INK.to_bytes();
        pixels.fill(u32::from_be_bytes([0, r, g, b]));
        for quad in &quads.list {
            if quad.is_turned() {
                draw_turned(quad, &quads.atlas, pixels, width);
            } else {
                self.draw_upright(quad, &quads.atlas, pixels, width);
            }
        }
    }

    /// Each row of the source is tinted and stretched once, however many rows it covers.
    fn draw_upright(&mut self, quad: &Quad, atlas: &Atlas, pixels: &mut [u32], width: usize) {
        let [left, top, across, down] = quad.rect;
        let (xs, ys) = (
            clipped(quad, 0, left, left + across),
            clipped(quad, 1, top, top + down),
        );
        if xs.is_empty() || ys.is_empty() {
            return;
        }
        let [_, _, source_width, source_height] = quad.source;
        if (source_width, source_height) == (1, 1) {
            let texel = RowShader::new(quad, atlas, 0).texel(0);
            return ys.for_each(|y| fill(&mut pixels[y * width..][xs.clone()], texel));
        }
        self.columns.clear();
        self.columns.extend(
            xs.clone()
                .map(|x| column(quad, (x as f32 + 0.5 - left) / across)),
        );

        let (mut ready, mut all, mut any) = (None, 0, 0);
        for y in ys {
            let source_row = texel_at((y as f32 + 0.5 - top) / down, source_height);
            if ready.replace(source_row) != Some(source_row) {
                self.shade(&RowShader::new(quad, atlas, source_row));
                (all, any) = (self.row.iter()).fold((!0, 0), |(all, any), it| (all & it, any | it));
            }
            let pairs = pixels[y * width..][xs.clone()].iter_mut().zip(&self.row);
            if all >> 24 == 255 {
                pairs.for_each(|(pixel, texel)| *pixel = texel & 0xff_ffff);
            } else if any != 0 {
                pairs.for_each(|(pixel, texel)| *pixel = blend(*texel, *pixel));
            }
        }
    }

    /// Fills `row`, by shading the source or the screen's pixels, whichever are fewer.
    fn shade(&mut self, shader: &RowShader) {
        let (source, columns) = (shader.source, &self.columns);
        self.row.resize(columns.len(), 0);
        if columns.len() < source.len() {
            for (texel, column) in self.row.iter_mut().zip(columns) {
                *texel = u32::from_le_bytes(source[usize::from(*column)]);
            }
            for (texel, column) in self.row.iter_mut().zip(columns) {
                *texel = shader.shade(*texel, f32::from(*column));
            }
            return;
        }
        self.texels.resize(source.len(), 0);
        for (column, (texel, source)) in self.texels.iter_mut().zip(source).enumerate() {
            *texel = shader.shade(u32::from_le_bytes(*source), column as i32 as f32);
        }
        for (texel, column) in self.row.iter_mut().zip(columns) {
            *texel = self.texels[usize::from(*column)];
        }
    }
}

fn fill(pixels: &mut [u32], texel: u32) {
    if texel >> 24 == 255 {
        pixels.fill(texel & 0xff_ffff);
    } else {
        (pixels.iter_mut()).for_each(|pixel| *pixel = blend(texel, *pixel));
    }
}

fn draw_turned(quad: &Quad, atlas: &Atlas, pixels: &mut [u32], width: usize) {
    let [left, top, across, down] = quad.rect;
    let [cos, sin] = quad.turn;
    let (middle_x, middle_y) = (left + across / 2.0, top + down / 2.0);
    let reach_x = (across * cos.abs() + down * sin.abs()) / 2.0 + 1.0;
    let reach_y = (across * sin.abs() + down * cos.abs()) / 2.0 + 1.0;
    for y in clipped(quad, 1, middle_y - reach_y, middle_y + reach_y) {
        for x in clipped(quad, 0, middle_x - reach_x, middle_x + reach_x) {
            let (dx, dy) = (x as f32 + 0.5 - middle_x, y as f32 + 0.5 - middle_y);
            let (u, v) = (
                (dx * cos + dy * sin) / across + 0.5,
                (dy * cos - dx * sin) / down + 0.5,
            );
            if (0.0..1.0).contains(&u) && (0.0..1.0).contains(&v) {
                let texel =
                    RowShader::new(quad, atlas, texel_at(v, quad.source[3])).texel(column(quad, u));
                pixels[y * width + x] = blend(texel, pixels[y * width + x]);
            }
        }
    }
}

/// The pixels from `from` to `to` along an axis that are inside the quad's clip.
fn clipped(quad: &Quad, axis: usize, from: f32, to: f32) -> Range<usize> {
    (from as usize).max(quad.clip[axis].into())..(to as usize).min(quad.clip[axis + 2].into())
}

/// A pixel's middle can fall exactly between two texels. The shader breaks the tie the same way.
fn texel_at(share: f32, texels: u16) -> u16 {
    ((share * f32::from(texels) + 1.0 / 512.0) as u16).min(texels - 1)
}

fn column(quad: &Quad, share: f32) -> u16 {
    texel_at(
        if quad.flipped == 0 {
            share
        } else {
            1.0 - share
        },
        quad.source[2],
    )
}

/// Lights and tints one row of a quad's source.
struct RowShader<'a> {
    source: &'a [[u8; 4]],
    /// The light on the first texel, and its change from one to the next.
    light: [f32; 3],
    slope: [f32; 3],
    /// What the lit colour and the source's opacity each give to a texel's colour.
    kept: f32,
    tint: [f32; 3],
    /// With premultiplied colour, what hides nothing is added.
    cover: f32,
}

impl<'a> RowShader<'a> {
    #[inline]
    fn new(quad: &Quad, atlas: &'a Atlas, row: u16) -> RowShader<'a> {
        let [x, y, width, height] = quad.source.map(usize::from);
        let down = (f32::from(row) + 0.5) / height as f32;
        let side = |corner: usize, part: usize| {
            let (top, bottom) = (
                f32::from(quad.light[corner][part]),
                f32::from(quad.light[corner + 2][part]),
            );
            (top + (bottom - top) * down) / f32::from(FULL_LIGHT)
        };
        let slope = each(|part| (side(1, part) - side(0, part)) / width as f32);
        let share = |byte: u8| f32::from(byte) * (1.0 / 255.0);
        let (opacity, tinted) = (share(quad.opacity), share(quad.tint[3]));
        RowShader {
            kept: (1.0 - tinted) * opacity,
            tint: each(|part| share(quad.tint[part]) * tinted * opacity),
            cover: if quad.additive == 0 { opacity } else { 0.0 },
            source: &atlas.pixels[(y + usize::from(row)) * atlas.side as usize + x..][..width],
            light: each(|part| side(0, part) + slope[part] / 2.0),
            slope,
        }
    }

    fn texel(&self, column: u16) -> u32 {
        let source = u32::from_le_bytes(self.source[usize::from(column)]);
        self.shade(source, column.into())
    }

    /// It has no branch and no checked conversion, so that a row of it is vectorised. That took
    /// about half off a frame.
    #[inline(always)]
    fn shade(&self, source: u32, column: f32) -> u32 {
        /// Added to a small number, it leaves that rounded in the last bits.
        const ROUNDER: f32 = (1 << 23) as f32;
        let byte = |value: f32| (value + ROUNDER).to_bits() & 0xff;
        let channel = |part: usize| ((source >> (8 * part)) & 0xff) as i32 as f32;
        let alpha = channel(3);
        let part = |part: usize| {
            let lit = channel(part) * (self.light[part] + self.slope[part] * column);
            let lit = if lit < alpha { lit } else { alpha };
            byte(lit * self.kept + alpha * self.tint[part])
        };
        byte(alpha * self.cover) << 24 | part(0) << 16 | part(1) << 8 | part(2)
    }
}

#[inline(always)]
fn each(part: impl Fn(usize) -> f32) -> [f32; 3] {
    [part(0), part(1), part(2)]
}

/// Premultiplied `texel` over `pixel`, two channels to a multiplication and with no branch, so
/// that a row of it is vectorised.
#[inline]
fn blend(texel: u32, pixel: u32) -> u32 {
    const LANES: u32 = 0x00ff_00ff;
    let keep = 255 - (texel >> 24);
    let lanes = |under: u32, over: u32| {
        let scaled = under * keep + 0x0080_0080;
        let sum = (((scaled + ((scaled >> 8) & LANES)) >> 8) & LANES) + over;
        let overflow = sum & !LANES;
        (sum | (overflow - (overflow >> 8))) & LANES
    };
    lanes(pixel & LANES, texel & LANES) | lanes((pixel >> 8) & 0xff, (texel >> 8) & 0xff) << 8
}

#[cfg(test)]
mod tests {
    use super::blend;

    #[test]
    fn blending_covers_mixes_and_adds_without_wrapping() {
        assert_eq!(blend(0xff10_2030, 0x00aa_bbcc), 0x0010_2030);
        assert_eq!(blend(0x0000_0000, 0x00aa_bbcc), 0x00aa_bbcc);
        assert_eq!(blend(0x8080_0000, 0x0000_00ff), 0x0080_007f);
        assert_eq!(blend(0x00f0_f010, 0x0020_2020), 0x00ff_ff30);
    }
}
