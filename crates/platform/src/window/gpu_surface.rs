//! A window's surface on the GPU.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use stage::Canvas;
use wgpu::CurrentSurfaceTexture;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::Presented;
use crate::render::gpu::GpuRenderer;

pub(super) struct GpuSurface {
    window: Arc<Window>,
    instance: wgpu::Instance,
    surface: wgpu::Surface<'static>,
    device: wgpu::Device,
    queue: wgpu::Queue,
    config: wgpu::SurfaceConfiguration,
    configured: bool,
    /// Whether the last frame did not suit the window.
    was_suboptimal: bool,
    drawer: GpuRenderer,
    /// Set when the device reports an error, which would otherwise be a panic.
    broken: Arc<AtomicBool>,
}

impl GpuSurface {
    /// With `real_only`, a GPU that is only software is refused: our own blitter is faster.
    pub fn new(
        window: Arc<Window>,
        display: OwnedDisplayHandle,
        real_only: bool,
    ) -> Result<GpuSurface, String> {
        let instance = wgpu::Instance::new(
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display)),
        );
        let surface = instance
            .create_surface(Arc::clone(&window))
            .map_err(|error| error.to_string())?;
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::LowPower,
            compatible_surface: Some(&surface),
            ..Default::default()
        };
        let adapter =
            pollster::block_on(instance.request_adapter(&options)).map_err(|_| "none was found")?;
        if real_only && adapter.get_info().device_type == wgpu::DeviceType::Cpu {
            return Err("it is only software".to_owned());
        }
        let required_limits =
            wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let wanted = wgpu::DeviceDescriptor {
            required_limits,
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&wanted))
            .map_err(|error| error.to_string())?;
        let broken = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&broken);
        device.on_uncaptured_error(Arc::new(move |error| {
            if !flag.swap(true, Ordering::Relaxed) {
                crate::report(&format!("wallop: {error}"));
            }
        }));

        let mut config = surface
            .get_default_config(&adapter, 1, 1)
            .ok_or("it cannot draw in this window")?;
        // A surface that is not sRGB blends as the CPU renderer does.
        let plain = [
            wgpu::TextureFormat::Bgra8Unorm,
            wgpu::TextureFormat::Rgba8Unorm,
        ];
        let formats = surface.get_capabilities(&adapter).formats;
        config.format = formats
            .into_iter()
            .find(|format| plain.contains(format))
            .ok_or("it has no plain colour format")?;
        config.present_mode = wgpu::PresentMode::Fifo;
        config.desired_maximum_frame_latency = 1;
        let drawer = GpuRenderer::new(&device, config.format);
        Ok(GpuSurface {
            window,
            instance,
            surface,
            device,
            queue,
            config,
            configured: false,
            was_suboptimal: false,
            drawer,
            broken,
        })
    }

    pub fn show(&mut self, canvas: &Canvas) -> Result<Presented, String> {
        let size = (canvas.viewport().width, canvas.viewport().height);
        if !self.configured || size != (self.config.width, self.config.height) {
            (self.config.width, self.config.height) = size;
            self.surface.configure(&self.device, &self.config);
            self.configured = true;
        }
        if self.broken.load(Ordering::Relaxed) {
            return Err("its device failed".to_owned());
        }
        let frame = match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(frame) => {
                self.was_suboptimal = false;
                frame
            }
            // The window may have changed size again, and this may be the last frame before sleep.
            // Some drivers always say so, and so it is drawn anew only once.
            CurrentSurfaceTexture::Suboptimal(frame) => {
                self.configured = std::mem::replace(&mut self.was_suboptimal, true);
                frame
            }
            // The window asks for a frame when it can be seen again.
            CurrentSurfaceTexture::Occluded => return Ok(Presented::Yes),
            CurrentSurfaceTexture::Timeout => return Ok(Presented::TryAgain),
            CurrentSurfaceTexture::Validation => return Err("its surface failed".to_owned()),
            CurrentSurfaceTexture::Outdated => {
                self.configured = false;
                return Ok(Presented::TryAgain);
            }
            CurrentSurfaceTexture::Lost => {
                self.surface = self
                    .instance
                    .create_surface(Arc::clone(&self.window))
                    .map_err(|error| error.to_string())?;
                self.configured = false;
                return Ok(Presented::TryAgain);
            }
        };
        self.drawer.draw(
            &self.device,
            &self.queue,
            canvas,
            &frame.texture.create_view(&Default::default()),
        );
        self.window.pre_present_notify();
        self.queue.present(frame);
        Ok(if self.configured {
            Presented::Yes
        } else {
            Presented::TryAgain
        })
    }
}
