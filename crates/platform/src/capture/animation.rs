//! A run of frames as a GIF.

use std::collections::BTreeMap;
use std::io;

use color_quant::NeuQuant;
use stage::Canvas;
use wallop::Time;

use crate::render::rgb;
use crate::{Image, Painter};

/// The index that leaves a pixel as it was in the frame before.
const UNCHANGED: u8 = 255;
/// Viewers slow down a frame that is shorter than this, in hundredths of a second.
const SHORTEST_DELAY: u64 = 2;
/// How long the last frame stays before the GIF starts again.
const LAST_DELAY: u64 = 100;
const FRAMES_SAMPLED: usize = 40;

/// Frames, each with its time in hundredths of a second. They are kept as canvases, which are
/// far smaller than pictures.
#[derive(Default)]
pub(super) struct Film(Vec<(Canvas, u64)>);

impl Film {
    pub fn add(&mut self, canvas: Canvas, now: Time) {
        let time = now.as_millis() / 10;
        match self.0.last_mut() {
            Some((last, _)) if *last == canvas => {}
            Some((last, since)) if time < *since + SHORTEST_DELAY => *last = canvas,
            _ => self.0.push((canvas, time)),
        }
    }

    pub fn encode(&self, painter: &mut Painter, end: Time) -> io::Result<Vec<u8>> {
        let viewport = self
            .0
            .first()
            .ok_or_else(|| io::Error::other("nothing was shown"))?
            .0
            .viewport();
        let samples = self.0.iter().step_by(self.0.len().div_ceil(FRAMES_SAMPLED));
        let mut palette = Palette::of(samples.map(|(canvas, _)| painter.image(canvas)));

        let (width, height) = (viewport.width as u16, viewport.height as u16);
        let mut encoder =
            gif::Encoder::new(Vec::new(), width, height, &palette.colors.color_map_rgb())
                .map_err(io::Error::other)?;
        encoder
            .set_repeat(gif::Repeat::Infinite)
            .map_err(io::Error::other)?;
        let mut shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        for (index, (canvas, time)) in self.0.iter().enumerate() {
            let until = self
                .0
                .get(index + 1)
                .map_or((end.as_millis() / 10).max(time + LAST_DELAY), |next| next.1);
            let pixels = painter.image(canvas).pixels;
            let changes =
                pixels
                    .iter()
                    .zip(&mut shown)
                    .map(|(pixel, shown)| match palette.index(*pixel) {
                        same if same == *shown => UNCHANGED,
                        new => {
                            *shown = new;
                            new
                        }
                    });
            let mut frame = cropped(&changes.collect::<Vec<u8>>(), width.into());
            frame.delay = u16::try_from(until - time).unwrap_or(u16::MAX);
            frame.dispose = gif::DisposalMethod::Keep;
            encoder.write_frame(&frame).map_err(io::Error::other)?;
        }
        encoder.into_inner().map_err(io::Error::other)
    }
}

/// A frame of only the rectangle in which something has changed.
fn cropped(changes: &[u8], width: usize) -> gif::Frame<'static> {
    let (mut columns, mut rows) = (width..0, usize::MAX..0);
    for (y, row) in changes.chunks(width).enumerate() {
        let changed = |index: &u8| *index != UNCHANGED;
        if let (Some(first), Some(last)) =
            (row.iter().position(changed), row.iter().rposition(changed))
        {
            (columns, rows) = (
                columns.start.min(first)..columns.end.max(last + 1),
                rows.start.min(y)..y + 1,
            );
        }
    }
    if rows.is_empty() {
        (columns, rows) = (0..1, 0..1);
    }
    let pixels: Vec<u8> = rows
        .clone()
        .flat_map(|y| &changes[y * width..][columns.clone()])
        .copied()
        .collect();
    let frame = gif::Frame::from_indexed_pixels(
        columns.len() as u16,
        rows.len() as u16,
        pixels,
        Some(UNCHANGED),
    );
    gif::Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        ..frame
    }
}

/// One palette for the whole GIF, which is much faster than one for each frame and never flickers.
struct Palette {
    colors: NeuQuant,
    /// The index for each colour of six bits a channel, once it has been looked up.
    known: Vec<u8>,
}

fn coarse(pixel: u32) -> usize {
    rgb(pixel)
        .into_iter()
        .fold(0, |key, part| key << 6 | usize::from(part >> 2))
}

impl Palette {
    fn of(images: impl Iterator<Item = Image>) -> Palette {
        let mut counts: BTreeMap<u32, usize> = BTreeMap::new();
        for image in images {
            for run in image.pixels.chunk_by(|a, b| a == b) {
                *counts.entry(run[0]).or_default() += run.len();
            }
        }
        // Weighted by the root of their number, so that a small bright thing keeps its colour.
        let weighted = counts
            .iter()
            .flat_map(|(pixel, count)| std::iter::repeat_n(*pixel, count.isqrt()));
        let weighted: Vec<u32> = weighted.collect();
        let learned = weighted.iter().cycle().take(weighted.len().max(100_000));
        let bytes: Vec<u8> = learned
            .map(|pixel| rgb(*pixel))
            .flat_map(|[r, g, b]| [r, g, b, 255])
            .collect();
        let sampling = (bytes.len() / 1_000_000).clamp(1, 30) as i32;
        Palette {
            colors: NeuQuant::new(sampling, usize::from(UNCHANGED), &bytes),
            known: vec![UNCHANGED; 1 << 18],
        }
    }

    fn index(&mut self, pixel: u32) -> u8 {
        let known = &mut self.known[coarse(pixel)];
        if *known == UNCHANGED {
            let [r, g, b] = rgb(pixel);
            *known = self.colors.index_of(&[r, g, b, 255]) as u8;
        }
        *known
    }
}
