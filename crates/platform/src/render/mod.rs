//! Turns a canvas into pixels. Both renderers draw the same list of quads from the same atlas.

mod atlas;
mod blit;
#[cfg(all(feature = "gpu", not(target_family = "wasm")))]
pub(crate) mod gpu;
mod quads;

use std::sync::{Mutex, PoisonError};

use stage::Canvas;

pub(crate) use quads::Quads;

/// A picture is drawn in bands of about so many pixels, each of which stays in a core's cache while
/// all that overlaps in it is drawn.
const BAND_PIXELS: usize = 120_000;
/// A smaller picture is not worth starting a thread for.
const PIXELS_A_THREAD: usize = 1_000_000;
const MOST_THREADS: usize = 4;

/// A picture, as `0xRRGGBB` row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<u32>,
}

impl Image {
    /// Red, green and blue at a pixel.
    pub fn rgb(&self, x: u32, y: u32) -> [u8; 3] {
        rgb(self.pixels[(y * self.width + x) as usize])
    }
}

pub(crate) fn rgb(pixel: u32) -> [u8; 3] {
    let [_, r, g, b] = pixel.to_be_bytes();
    [r, g, b]
}

/// The CPU renderer.
#[derive(Default)]
pub struct Painter {
    quads: Quads,
    blitters: [blit::Blitter; MOST_THREADS],
    cores: Option<usize>,
}

impl Painter {
    pub fn image(&mut self, canvas: &Canvas) -> Image {
        let (width, height) = (canvas.viewport().width, canvas.viewport().height);
        let mut pixels = vec![0; width as usize * height as usize];
        self.paint(canvas, &mut pixels);
        Image {
            width,
            height,
            pixels,
        }
    }

    /// Draws into `pixels`, which has the size of the canvas's viewport.
    pub fn paint(&mut self, canvas: &Canvas, pixels: &mut [u32]) {
        self.paint_as(canvas, pixels, |_| {});
    }

    /// The same, with each band given to `convert` once it is drawn.
    pub(crate) fn paint_as(
        &mut self,
        canvas: &Canvas,
        pixels: &mut [u32],
        convert: fn(&mut [u32]),
    ) {
        self.quads.build(canvas);
        let width = (canvas.viewport().width as usize).max(1);
        let (rows, wanted) = ((BAND_PIXELS / width).max(1), pixels.len() / PIXELS_A_THREAD);
        let bands = Mutex::new(pixels.chunks_mut(rows * width).zip((0..).step_by(rows)));
        let next = || bands.lock().unwrap_or_else(PoisonError::into_inner).next();
        let quads = &self.quads;
        let work = |blitter: &mut blit::Blitter| {
            while let Some((pixels, top)) = next() {
                blitter.draw(quads, &mut blit::Band { pixels, width, top });
                convert(pixels);
            }
        };
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = wanted
            .clamp(1, MOST_THREADS)
            .min(*self.cores.get_or_insert_with(cores));
        let [own, others @ ..] = &mut self.blitters;
        if threads == 1 {
            return work(own);
        }
        std::thread::scope(|scope| {
            for blitter in &mut others[..threads - 1] {
                // The bands of a thread that cannot start are left for the rest.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || work(blitter));
            }
            work(own);
        });
    }
}

pub(crate) fn png(
    (width, height): (u32, u32),
    kind: png::ColorType,
    parts: &[u8],
) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(kind);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(parts)?;
    writer.finish()?;
    Ok(bytes)
}
