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
    /// For each byte of it, how much of what is beneath shows through.
    kept: Vec<u32>,
}

/// Some whole rows of the picture.
pub(super) struct Band<'a> {
    pub pixels: &'a mut [u32],
    pub width: usize,
    /// Which row of the picture its first is.
    pub top: usize,
}

impl Band<'_> {
    /// The rows of it, from `from` to `to` in the picture, that are inside the quad's clip.
    fn rows(&self, quad: &Quad, from: f32, to: f32) -> Range<usize> {
        let rows = clipped(quad, 1, from, to);
        rows.start.max(self.top)..rows.end.min(self.top + self.pixels.len() / self.width)
    }

    fn is_hidden_by(&self, quad: &Quad, atlas: &Atlas) -> bool {
        let [left, top, across, down] = quad.rect;
        across >= self.width as f32
            && quad.source[2..] == [1, 1]
            && !quad.is_turned()
            && clipped(quad, 0, left, left + across).len() * self.rows(quad, top, top + down).len()
                == self.pixels.len()
            && QuadShader::new(quad, atlas).row(0).texel(0) >> 24 == 255
    }

    fn row(&mut self, y: usize) -> &mut [u32] {
        &mut self.pixels[(y - self.top) * self.width..][..self.width]
    }
}

impl Blitter {
    pub fn draw(&mut self, quads: &Quads, band: &mut Band) {
        let cover = quads
            .list
            .iter()
            .rposition(|it| band.is_hidden_by(it, &quads.atlas));
        if cover.is_none() {
            let [r, g, b, _] = stage::palette::INK.to_bytes();
            band.pixels.fill(u32::from_be_bytes([0, r, g, b]));
        }
        let (top, bottom) = (
            band.top as f32,
            (band.top + band.pixels.len() / band.width) as f32,
        );
        for quad in &quads.list[cover.unwrap_or(0)..] {
            if quad.is_turned() {
                draw_turned(quad, &quads.atlas, band);
            } else if quad.rect[1] < bottom && quad.rect[1] + quad.rect[3] > top {
                self.draw_upright(quad, &quads.atlas, band);
            }
        }
    }

    /// Each row of the source is tinted and stretched once, however many rows it covers.
    fn draw_upright(&mut self, quad: &Quad, atlas: &Atlas, band: &mut Band) {
        let [left, top, across, down] = quad.rect;
        let (xs, ys) = (
            clipped(quad, 0, left, left + across),
            band.rows(quad, top, top + down),
        );
        if xs.is_empty() || ys.is_empty() {
            return;
        }
        let [_, _, source_width, source_height] = quad.source;
        if (source_width, source_height) == (1, 1) {
            let texel = QuadShader::new(quad, atlas).row(0).texel(0);
            if texel >> 24 == 255 {
                return ys.for_each(|y| band.row(y)[xs.clone()].fill(texel & 0xff_ffff));
            }
            self.row.clear();
            self.row.resize(xs.len(), texel);
            self.part_alpha();
            return ys.for_each(|y| self.blend_row(&mut band.row(y)[xs.clone()]));
        }
        self.columns.clear();
        self.columns.extend(
            xs.clone()
                .map(|x| column(quad, (x as f32 + 0.5 - left) / across)),
        );

        let (shader, mut ready) = (QuadShader::new(quad, atlas), None);
        let (mut span, mut is_opaque) = (0..0, false);
        for y in ys {
            let source_row = texel_at((y as f32 + 0.5 - top) / down, source_height);
            if ready.replace(source_row) != Some(source_row) {
                span = self.drawn_span(shader.source(source_row));
                is_opaque = !span.is_empty() && self.shade(&shader.row(source_row), span.clone());
            }
            let pixels = &mut band.row(y)[xs.start..][span.clone()];
            if is_opaque {
                pixels.copy_from_slice(&self.row);
            } else {
                self.blend_row(pixels);
            }
        }
    }

    /// The pixels across from the first to the last that a row of the source has anything for. Most
    /// of a wall's rim or a shadow is empty.
    fn drawn_span(&self, source: &[[u8; 4]]) -> Range<usize> {
        let is_drawn = |texel: &[u8; 4]| u32::from_le_bytes(*texel) != 0;
        let (Some(first), Some(last)) = (
            source.iter().position(is_drawn),
            source.iter().rposition(is_drawn),
        ) else {
            return 0..0;
        };
        let (columns, drawn) = (&self.columns, first as u16..=last as u16);
        if last - first + 1 == source.len() {
            0..columns.len()
        } else if columns.first() <= columns.last() {
            columns.partition_point(|it| it < drawn.start())
                ..columns.partition_point(|it| it <= drawn.end())
        } else {
            columns.partition_point(|it| it > drawn.end())
                ..columns.partition_point(|it| it >= drawn.start())
        }
    }

    /// Fills `row` for some pixels across, by shading the source or those, whichever are fewer. If
    /// they are all opaque it says so, and leaves them ready to copy.
    fn shade(&mut self, shader: &RowShader, span: Range<usize>) -> bool {
        let (source, columns) = (shader.source, &self.columns[span]);
        self.row.resize(columns.len(), 0);
        if columns.len() < source.len() {
            for (texel, column) in self.row.iter_mut().zip(columns) {
                *texel = u32::from_le_bytes(source[usize::from(*column)]);
            }
            for (texel, column) in self.row.iter_mut().zip(columns) {
                *texel = shader.shade(*texel, f32::from(*column));
            }
        } else {
            self.texels.resize(source.len(), 0);
            for (column, (texel, source)) in self.texels.iter_mut().zip(source).enumerate() {
                *texel = shader.shade(u32::from_le_bytes(*source), column as i32 as f32);
            }
            for (texel, column) in self.row.iter_mut().zip(columns) {
                *texel = self.texels[usize::from(*column)];
            }
        }
        self.part_alpha()
    }

    /// Moves the alpha of `row` to `kept`, and says whether it is all opaque.
    fn part_alpha(&mut self) -> bool {
        let is_opaque = self.row.iter().fold(!0, |all, it| all & it) >> 24 == 255;
        if !is_opaque {
            self.kept.clear();
            self.kept
                .extend(self.row.iter().map(|it| (!it >> 24) * 0x01_0101));
        }
        self.row.iter_mut().for_each(|texel| *texel &= 0xff_ffff);
        is_opaque
    }

    /// It goes byte by byte, which is vectorised better than pixel by pixel.
    fn blend_row(&self, pixels: &mut [u32]) {
        let [over, kept] = [&self.row, &self.kept].map(|it| bytemuck::cast_slice::<_, u8>(it));
        for ((under, over), kept) in bytemuck::cast_slice_mut(pixels)
            .iter_mut()
            .zip(over)
            .zip(kept)
        {
            *under = mix(*over, *under, *kept);
        }
    }
}

fn draw_turned(quad: &Quad, atlas: &Atlas, band: &mut Band) {
    let [left, top, across, down] = quad.rect;
    let ([cos, sin], shader) = (quad.turn, QuadShader::new(quad, atlas));
    let (middle_x, middle_y) = (left + across / 2.0, top + down / 2.0);
    let reach_x = (across * cos.abs() + down * sin.abs()) / 2.0 + 1.0;
    let reach_y = (across * sin.abs() + down * cos.abs()) / 2.0 + 1.0;
    for y in band.rows(quad, middle_y - reach_y, middle_y + reach_y) {
        let pixels = band.row(y);
        for x in clipped(quad, 0, middle_x - reach_x, middle_x + reach_x) {
            let (dx, dy) = (x as f32 + 0.5 - middle_x, y as f32 + 0.5 - middle_y);
            let (u, v) = (
                (dx * cos + dy * sin) / across + 0.5,
                (dy * cos - dx * sin) / down + 0.5,
            );
            if (0.0..1.0).contains(&u) && (0.0..1.0).contains(&v) {
                let texel = shader
                    .row(texel_at(v, quad.source[3]))
                    .texel(column(quad, u));
                pixels[x] = blend(texel, pixels[x]);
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

/// What holds for all the rows of a quad.
struct QuadShader<'a> {
    /// Its first row's, with the rest of the atlas for a source.
    first: RowShader<'a>,
    /// How a row's `light` and `slope` differ from the one above's.
    light_step: [f32; 3],
    slope_step: [f32; 3],
    width: usize,
    stride: usize,
}

impl<'a> QuadShader<'a> {
    #[inline]
    fn new(quad: &Quad, atlas: &'a Atlas) -> QuadShader<'a> {
        let [x, y, width, height] = quad.source.map(usize::from);
        let (across, down) = (1.0 / width as f32, 1.0 / height as f32);
        let corner = |corner: usize, part: usize| {
            f32::from(quad.light[corner][part]) * (1.0 / f32::from(FULL_LIGHT))
        };
        let [left, right] =
            [0, 1].map(|side| each(|part| (corner(side + 2, part) - corner(side, part)) * down));
        let slope_step = each(|part| (right[part] - left[part]) * across);
        let slope =
            each(|part| (corner(1, part) - corner(0, part)) * across + slope_step[part] / 2.0);
        let share = |byte: u8| f32::from(byte) * (1.0 / 255.0);
        let (opacity, tinted) = (share(quad.opacity), share(quad.tint[3]));
        let first = RowShader {
            kept: (1.0 - tinted) * opacity,
            tint: each(|part| share(quad.tint[part]) * tinted * opacity),
            cover: if quad.additive == 0 { opacity } else { 0.0 },
            source: &atlas.pixels[y * atlas.side as usize + x..],
            light: each(|part| corner(0, part) + (left[part] + slope[part]) / 2.0),
            slope,
        };
        QuadShader {
            first,
            light_step: each(|part| left[part] + slope_step[part] / 2.0),
            slope_step,
            width,
            stride: atlas.side as usize,
        }
    }

    #[inline]
    fn source(&self, row: u16) -> &'a [[u8; 4]] {
        &self.first.source[usize::from(row) * self.stride..][..self.width]
    }

    #[inline]
    fn row(&self, row: u16) -> RowShader<'a> {
        let (first, down) = (&self.first, f32::from(row));
        RowShader {
            source: self.source(row),
            light: each(|part| first.light[part] + down * self.light_step[part]),
            slope: each(|part| first.slope[part] + down * self.slope_step[part]),
            ..*first
        }
    }
}

impl RowShader<'_> {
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

/// One channel of a premultiplied colour, over another.
#[inline(always)]
fn mix(over: u8, under: u8, kept: u8) -> u8 {
    let scaled = u16::from(under) * u16::from(kept) + 128;
    (((scaled + (scaled >> 8)) >> 8) as u8).saturating_add(over)
}

fn blend(texel: u32, pixel: u32) -> u32 {
    let ([alpha, over @ ..], [_, under @ ..]) = (texel.to_be_bytes(), pixel.to_be_bytes());
    let [r, g, b] = [0, 1, 2].map(|it| mix(over[it], under[it], !alpha));
    u32::from_be_bytes([0, r, g, b])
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
