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
/// Frames are encoded a reel at a time, so that a long film takes little memory.
const FRAMES_A_REEL: usize = 250;
const FRAMES_SAMPLED: usize = 30;

#[derive(Default)]
pub(super) struct GifRecorder {
    /// The frames not yet encoded, each with its time in hundredths of a second.
    reel: Vec<(Canvas, u64)>,
    painter: Painter,
    encoder: Option<gif::Encoder<Vec<u8>>>,
    failure: Option<gif::EncodingError>,
}

impl GifRecorder {
    pub fn add(&mut self, canvas: Canvas, now: Time) {
        let time = now.as_millis() / 10;
        match self.reel.last_mut() {
            Some((last, _)) if *last == canvas => {}
            Some((last, since)) if time < *since + SHORTEST_DELAY => *last = canvas,
            _ => {
                if self.reel.len() == FRAMES_A_REEL {
                    self.failure = self.encode_reel(time).err().or(self.failure.take());
                }
                self.reel.push((canvas, time));
            }
        }
    }

    pub fn finish(mut self, end: Time) -> io::Result<Vec<u8>> {
        let last = self
            .reel
            .last()
            .ok_or_else(|| io::Error::other("nothing was shown"))?
            .1;
        self.encode_reel((end.as_millis() / 10).max(last + LAST_DELAY))
            .map_err(io::Error::other)?;
        match (self.failure, self.encoder) {
            (None, Some(encoder)) => encoder.into_inner().map_err(io::Error::other),
            (failure, _) => Err(failure.map_or(io::ErrorKind::Other.into(), io::Error::other)),
        }
    }

    /// Each reel has a palette of its own, and the first one's is the file's.
    fn encode_reel(&mut self, end: u64) -> Result<(), gif::EncodingError> {
        let reel = std::mem::take(&mut self.reel);
        let samples = reel.iter().step_by(reel.len().div_ceil(FRAMES_SAMPLED));
        let mut palette = Palette::of(samples.map(|(canvas, _)| self.painter.image(canvas)));
        let (width, height) = (
            reel[0].0.viewport().width as u16,
            reel[0].0.viewport().height as u16,
        );
        let colors = palette.colors.color_map_rgb();
        let (encoder, own_colors) = match &mut self.encoder {
            Some(encoder) => (encoder, Some(colors)),
            none => {
                let encoder = none.insert(gif::Encoder::new(Vec::new(), width, height, &colors)?);
                encoder.set_repeat(gif::Repeat::Infinite)?;
                (encoder, None)
            }
        };
        let mut shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        for (index, (canvas, time)) in reel.iter().enumerate() {
            let pixels = self.painter.image(canvas).pixels;
            let changes = pixels.iter().zip(&mut shown).map(|(pixel, shown)| {
                let new = palette.index(*pixel);
                if std::mem::replace(shown, new) == new {
                    UNCHANGED
                } else {
                    new
                }
            });
            let until = reel.get(index + 1).map_or(end, |next| next.1);
            encoder.write_frame(&gif::Frame {
                delay: u16::try_from(until - time).unwrap_or(u16::MAX),
                dispose: gif::DisposalMethod::Keep,
                palette: own_colors.clone(),
                ..cropped(&changes.collect::<Vec<u8>>(), width.into())
            })?;
        }
        Ok(())
    }
}

/// A frame of only the rectangle in which something has changed.
fn cropped(changes: &[u8], width: usize) -> gif::Frame<'static> {
    let (mut columns, mut rows) = (width..0, changes.len()..0);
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

/// One palette for many frames, which is much faster than one for each frame and never flickers.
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
