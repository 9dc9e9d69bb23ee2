//! A run of frames as a GIF.

use std::fs::File;
use std::io::{self, BufWriter};

use stage::Canvas;
use wallop::Time;

use super::palette::{Palette, UNCHANGED};
use crate::Painter;

/// In hundredths of a second. Viewers slow down a frame that is shorter than the first. A frame stays
/// longer, up to the second, for each so many bytes that it takes: the dear ones are those in which
/// the camera moves.
const DELAYS: (u64, u64) = (2, 9);
const BYTES_A_HUNDREDTH: u64 = 6_000;
/// How long the last frame stays before the GIF starts again.
const LAST_DELAY: u64 = 100;
/// Fewer unchanged pixels in a row than this cost more to leave than to draw again.
const SHORTEST_GAP: usize = 12;
/// Frames are encoded a reel at a time, into a temporary file, so memory does not grow with a film.
const FRAMES_A_REEL: usize = 150;
const FRAMES_SAMPLED: usize = 20;

#[derive(Default)]
pub(super) struct GifRecorder {
    /// The frames not yet encoded, each with its time in hundredths of a second.
    reel: Vec<(Canvas, u64)>,
    painter: Painter,
    encoder: Option<gif::Encoder<BufWriter<File>>>,
    /// The last frame to be encoded, and its time. Its delay is not known until there is another.
    showing: Option<(gif::Frame<'static>, u64)>,
    failure: Option<gif::EncodingError>,
}

impl GifRecorder {
    pub fn add(&mut self, canvas: Canvas, now: Time) {
        let time = now.as_millis() / 10;
        match self.reel.last_mut() {
            Some((last, _)) if *last == canvas => {}
            Some((last, since)) if time < *since + DELAYS.0 => *last = canvas,
            _ => {
                if self.reel.len() == FRAMES_A_REEL {
                    self.failure = self.encode_reel(time).err().or(self.failure.take());
                }
                self.reel.push((canvas, time));
            }
        }
    }

    pub fn finish(mut self, end: Time) -> io::Result<File> {
        let last = self
            .reel
            .last()
            .ok_or_else(|| io::Error::other("nothing was shown"))?
            .1;
        let end = (end.as_millis() / 10).max(last + LAST_DELAY);
        let written = self.encode_reel(end).and_then(|()| self.write_until(end));
        match (self.failure.or(written.err()), self.encoder) {
            (None, Some(encoder)) => Ok(encoder
                .into_inner()
                .map_err(io::Error::other)?
                .into_inner()?),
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
        let own_colors = self.encoder.is_some().then(|| palette.rgb());
        if self.encoder.is_none() {
            let named = |why| {
                io::Error::other(format!(
                    "the folder for temporary files cannot be used: {why}"
                ))
            };
            let file = BufWriter::new(tempfile::tempfile().map_err(named)?);
            let encoder =
                self.encoder
                    .insert(gif::Encoder::new(file, width, height, &palette.rgb())?);
            encoder.set_repeat(gif::Repeat::Infinite)?;
        }
        let mut shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        for (index, (canvas, time)) in reel.iter().enumerate() {
            let start = self.showing.as_ref().map_or(*time, |(frame, since)| {
                let delay = frame.buffer.len() as u64 / BYTES_A_HUNDREDTH;
                (since + delay.clamp(DELAYS.0, DELAYS.1)).max(*time)
            });
            if start >= reel.get(index + 1).map_or(end, |next| next.1) {
                continue;
            }
            let pixels = self.painter.image(canvas).pixels;
            let mut changes: Vec<u8> = pixels.iter().map(|it| palette.index(*it)).collect();
            for (row, shown) in changes
                .chunks_mut(width.into())
                .zip(shown.chunks_mut(width.into()))
            {
                leave_unchanged(row, shown, &palette);
            }
            let mut frame = gif::Frame {
                dispose: gif::DisposalMethod::Keep,
                palette: own_colors.clone(),
                ..cropped(&changes, width.into())
            };
            frame.make_lzw_pre_encoded();
            self.write_until(start)?;
            self.showing = Some((frame, start));
        }
        Ok(())
    }

    fn write_until(&mut self, end: u64) -> Result<(), gif::EncodingError> {
        let Some(((frame, since), encoder)) = self.showing.take().zip(self.encoder.as_mut()) else {
            return Ok(());
        };
        let delay = u16::try_from(end - since).unwrap_or(u16::MAX);
        encoder.write_lzw_pre_encoded_frame(&gif::Frame { delay, ..frame })
    }
}

/// Marks the stretches of a row that look as they did, and notes the rest as shown.
fn leave_unchanged(row: &mut [u8], shown: &mut [u8], palette: &Palette) {
    let mut x = 0;
    while x < row.len() {
        let pairs = row[x..].iter().zip(&shown[x..]);
        let alike = pairs
            .take_while(|(new, old)| palette.are_alike(**new, **old))
            .count();
        let stretch = x..x + alike.max(1);
        let is_at_an_end = alike > 0 && (x == 0 || stretch.end == row.len());
        x = stretch.end;
        match alike >= SHORTEST_GAP || is_at_an_end {
            true => row[stretch].fill(UNCHANGED),
            false => shown[stretch.clone()].copy_from_slice(&row[stretch]),
        }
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
