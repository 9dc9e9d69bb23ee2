//! Draws quads on the GPU, in one instanced call.

use stage::Canvas;

use super::quads::{Quad, Quads};

pub(crate) struct GpuRenderer {
    quads: Quads,
    pipeline: wgpu::RenderPipeline,
    screen: wgpu::Buffer,
    instances: wgpu::Buffer,
    atlas: Option<(wgpu::Texture, wgpu::BindGroup)>,
}

fn buffer(device: &wgpu::Device, size: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: size as u64,
        usage: usage | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}

impl GpuRenderer {
    pub fn new(device: &wgpu::Device, format: wgpu::TextureFormat) -> GpuRenderer {
        let module = &device.create_shader_module(wgpu::include_wgsl!("quad.wgsl"));
        let attributes = &wgpu::vertex_attr_array![
            0 => Float32x4, 1 => Float32x2, 2 => Uint16x4, 3 => Uint16x4, 4 => Uint16x4,
            5 => Uint16x4, 6 => Uint16x4, 7 => Uint16x4, 8 => Unorm8x4, 9 => Uint8x4,
        ];
        let layout = wgpu::VertexBufferLayout {
            array_stride: size_of::<Quad>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes,
        };
        let target = wgpu::ColorTargetState {
            format,
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            write_mask: wgpu::ColorWrites::ALL,
        };
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[Some(layout)],
            },
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(target)],
            }),
            multiview_mask: None,
            cache: None,
        });
        GpuRenderer {
            quads: Quads::default(),
            pipeline,
            screen: buffer(device, size_of::<[f32; 4]>(), wgpu::BufferUsages::UNIFORM),
            instances: buffer(device, size_of::<Quad>(), wgpu::BufferUsages::VERTEX),
            atlas: None,
        }
    }

    pub fn draw(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        canvas: &Canvas,
        view: &wgpu::TextureView,
    ) {
        self.quads.build(canvas);
        let bindings = self.upload_atlas(device, queue);
        let instances = self.quads.bytes();
        if self.instances.size() < instances.len() as u64 {
            self.instances = buffer(device, instances.len() * 2, wgpu::BufferUsages::VERTEX);
        }
        queue.write_buffer(&self.instances, 0, instances);
        let bounds = canvas.viewport().bounds();
        queue.write_buffer(
            &self.screen,
            0,
            bytemuck::bytes_of(&[bounds.width, bounds.height, 0.0, 0.0]),
        );

        let [r, g, b, a] = <[f32; 4]>::from(stage::palette::INK).map(f64::from);
        let ops = wgpu::Operations {
            load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a }),
            store: wgpu::StoreOp::Store,
        };
        let mut encoder = device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops,
            })],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &bindings, &[]);
        pass.set_vertex_buffer(0, self.instances.slice(..));
        pass.draw(0..4, 0..self.quads.list.len() as u32);
        drop(pass);
        queue.submit([encoder.finish()]);
    }

    /// Sends the rows of the atlas that have changed.
    fn upload_atlas(&mut self, device: &wgpu::Device, queue: &wgpu::Queue) -> wgpu::BindGroup {
        let side = self.quads.atlas.side;
        let kept = self
            .atlas
            .take()
            .filter(|(texture, _)| texture.width() == side);
        let (texture, bindings) = kept.unwrap_or_else(|| self.new_texture(device, side));
        let rows = self.quads.take_atlas_rows();
        if !rows.bytes.is_empty() {
            queue.write_texture(
                wgpu::TexelCopyTextureInfo {
                    origin: wgpu::Origin3d {
                        x: 0,
                        y: rows.first,
                        z: 0,
                    },
                    ..texture.as_image_copy()
                },
                rows.bytes,
                wgpu::TexelCopyBufferLayout {
                    offset: 0,
                    bytes_per_row: Some(side * 4),
                    rows_per_image: None,
                },
                wgpu::Extent3d {
                    width: side,
                    height: rows.bytes.len() as u32 / (4 * rows.side),
                    depth_or_array_layers: 1,
                },
            );
        }
        self.atlas = Some((texture, bindings.clone()));
        bindings
    }

    fn new_texture(&self, device: &wgpu::Device, side: u32) -> (wgpu::Texture, wgpu::BindGroup) {
        let texture = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d {
                width: side,
                height: side,
                depth_or_array_layers: 1,
            },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: wgpu::TextureFormat::Rgba8Unorm,
            usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        let view = texture.create_view(&Default::default());
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.pipeline.get_bind_group_layout(0),
            entries: &[
                wgpu::BindGroupEntry {
                    binding: 0,
                    resource: self.screen.as_entire_binding(),
                },
                wgpu::BindGroupEntry {
                    binding: 1,
                    resource: wgpu::BindingResource::TextureView(&view),
                },
            ],
        });
        (texture, bindings)
    }
}
