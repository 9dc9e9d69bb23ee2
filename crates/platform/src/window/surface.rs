//! Getting a canvas into the window, on the GPU or else on the CPU.

use std::num::NonZeroU32;
use std::sync::Arc;

use stage::Canvas;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

#[cfg(feature = "gpu")]
use super::gpu_surface::GpuSurface;
use super::{Presented, WindowError};
use crate::Painter;
use crate::Renderer;

impl From<softbuffer::SoftBufferError> for WindowError {
    fn from(error: softbuffer::SoftBufferError) -> WindowError {
        WindowError::Drawing(error.to_string())
    }
}

pub(super) enum Surface {
    Cpu(Box<CpuSurface>),
    #[cfg(feature = "gpu")]
    Gpu(Box<GpuSurface>),
    /// Between the two: a window can have only one at a time.
    #[cfg(feature = "gpu")]
    None,
}

impl Surface {
    pub fn new(
        window: &Arc<Window>,
        events: &ActiveEventLoop,
        renderer: Renderer,
    ) -> Result<Surface, WindowError> {
        if renderer != Renderer::Cpu {
            match Surface::gpu(window, events, renderer == Renderer::Auto) {
                Err(why) if renderer == Renderer::Gpu => return Err(WindowError::NoGpu(why)),
                Err(_) => {}
                Ok(surface) => return Ok(surface),
            }
        }
        Surface::cpu(window)
    }

    #[cfg(feature = "gpu")]
    fn gpu(
        window: &Arc<Window>,
        events: &ActiveEventLoop,
        real_only: bool,
    ) -> Result<Surface, String> {
        let surface =
            GpuSurface::new(Arc::clone(window), events.owned_display_handle(), real_only)?;
        Ok(Surface::Gpu(Box::new(surface)))
    }

    #[cfg(not(feature = "gpu"))]
    fn gpu(_: &Arc<Window>, _: &ActiveEventLoop, _: bool) -> Result<Surface, String> {
        Err("this program was built without the `gpu` feature".to_owned())
    }

    fn cpu(window: &Arc<Window>) -> Result<Surface, WindowError> {
        let context = softbuffer::Context::new(Arc::clone(window))?;
        let surface = softbuffer::Surface::new(&context, Arc::clone(window))?;
        Ok(Surface::Cpu(Box::new(CpuSurface {
            surface,
            painter: Painter::default(),
        })))
    }

    /// Whether showing a frame waits for the display.
    pub fn has_vsync(&self) -> bool {
        !matches!(self, Surface::Cpu(_))
    }

    pub fn show(
        &mut self,
        window: &Arc<Window>,
        canvas: &Canvas,
    ) -> Result<Presented, WindowError> {
        match self {
            Surface::Cpu(cpu) => cpu.show(window, canvas),
            #[cfg(feature = "gpu")]
            Surface::Gpu(gpu) => gpu.show(canvas).or_else(|why| {
                crate::report(&format!(
                    "wallop: the GPU has stopped working ({why}), so the CPU takes over"
                ));
                *self = Surface::None;
                Ok(Presented::TryAgain)
            }),
            #[cfg(feature = "gpu")]
            Surface::None => {
                *self = Surface::cpu(window)?;
                self.show(window, canvas)
            }
        }
    }
}

pub(super) struct CpuSurface {
    surface: softbuffer::Surface<Arc<Window>, Arc<Window>>,
    painter: Painter,
}

impl CpuSurface {
    fn show(&mut self, window: &Window, canvas: &Canvas) -> Result<Presented, WindowError> {
        let viewport = canvas.viewport();
        if let (Some(width), Some(height)) = (
            NonZeroU32::new(viewport.width),
            NonZeroU32::new(viewport.height),
        ) {
            self.surface.resize(width, height)?;
            let mut buffer = self.surface.buffer_mut()?;
            self.painter.paint(canvas, &mut buffer);
            window.pre_present_notify();
            buffer.present()?;
        }
        Ok(Presented::Yes)
    }
}
