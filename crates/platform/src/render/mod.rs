//! Turns a canvas into pixels. Both renderers draw the same list of quads from the same atlas.

mod atlas;
mod blit;
#[cfg(feature = "gpu")]
pub(crate) mod gpu;
mod quads;

use stage::Canvas;

pub(crate) use quads::Quads;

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
    blitter: blit::Blitter,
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
        self.quads.build(canvas);
        self.blitter
            .draw(&self.quads, pixels, canvas.viewport().width as usize);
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
