//! Getting a canvas onto the page, by WebGL or as pixels. The other half of this is `web/screen.js`.

use std::sync::Arc;

use stage::Canvas;
use wasm_bindgen::prelude::*;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use crate::render::Quads;
use crate::window::{Presented, WindowError};
use crate::{Painter, Renderer};

#[wasm_bindgen(raw_module = "./screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = startWebGl, catch)]
    fn start_web_gl() -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = copyAtlas)]
    fn copy_atlas(side: u32, first_row: u32, rows: &[u8]);
    #[wasm_bindgen(js_name = drawQuads)]
    fn draw_quads(width: u32, height: u32, background: &[f32], quads: &[u8]);
    #[wasm_bindgen(js_name = putPixels)]
    fn put_pixels(width: u32, height: u32, pixels: &[u8]);
}

pub(crate) enum Surface {
    Cpu(Box<Painter>, Vec<u32>),
    Gpu(Box<Quads>),
}

impl Surface {
    pub fn new(
        _: &Arc<Window>,
        _: &ActiveEventLoop,
        renderer: Renderer,
    ) -> Result<Surface, WindowError> {
        if renderer != Renderer::Gpu {
            return Ok(Surface::Cpu(Box::default(), Vec::new()));
        }
        start_web_gl().map_err(|why| WindowError::NoGpu(format!("{why:?}")))?;
        Ok(Surface::Gpu(Box::default()))
    }

    pub fn has_vsync(&self) -> bool {
        true
    }

    pub fn show(&mut self, _: &Arc<Window>, canvas: &Canvas) -> Result<Presented, WindowError> {
        let (width, height) = (canvas.viewport().width, canvas.viewport().height);
        match self {
            Surface::Cpu(painter, pixels) => {
                pixels.resize(width as usize * height as usize, 0);
                painter.paint_as(canvas, pixels, to_rgba);
                put_pixels(width, height, bytemuck::cast_slice(pixels));
            }
            Surface::Gpu(quads) => {
                quads.build(canvas);
                let rows = quads.take_atlas_rows();
                copy_atlas(rows.side, rows.first, rows.bytes);
                let background = <[f32; 4]>::from(stage::palette::INK);
                draw_quads(width, height, &background, quads.bytes());
            }
        }
        Ok(Presented::Yes)
    }
}

fn to_rgba(pixels: &mut [u32]) {
    // `swap_bytes` is not vectorised.
    let turned = |it: u32| it.rotate_left(16) & 0xff_00ff | it & 0xff00 | 0xff00_0000;
    pixels.iter_mut().for_each(|pixel| *pixel = turned(*pixel));
}
