//! What is kept from frame to frame: textures, the tint's shader, and the game's looks.

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;
use wallop::frame::Stamp;
use wallop::{Frame, Point};

use crate::Scene;

const STAMP_SIDE: u16 = 64;

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying mediump vec2 place;
varying lowp vec4 color;
uniform mat4 Model;
uniform mat4 Projection;
void main() {
    place = texcoord;
    color = color0 / 255.0;
    gl_Position = Projection * Model * vec4(position, 1.0);
}";

/// macroquad multiplies a sprite by its colour, which could never make it white.
const FRAGMENT: &str = "#version 100
varying mediump vec2 place;
varying lowp vec4 color;
uniform sampler2D Texture;
uniform lowp vec4 Tint;
uniform lowp float Opacity;
void main() {
    lowp vec4 own = color * texture2D(Texture, place);
    gl_FragColor = vec4(mix(own.rgb, Tint.rgb, Tint.a), own.a * Opacity);
}";

/// Draws frames. Make one when the window is open, and keep it.
#[derive(Debug)]
pub struct Painter {
    /// The type of the floating numbers, in place of macroquad's own.
    pub font: Option<Font>,
    pub(crate) stamps: [Texture2D; 3],
    pub(crate) tint: Material,
    looks: Vec<(Texture2D, DrawTextureParams)>,
}

impl Default for Painter {
    fn default() -> Painter {
        Painter::new()
    }
}

impl Painter {
    /// # Panics
    /// If macroquad is not drawing with OpenGL or WebGL, as it does by default.
    pub fn new() -> Painter {
        let stamps = Stamp::ALL.map(|stamp| {
            let pixels: Vec<u8> = stamp.pixels(STAMP_SIDE).collect();
            let texture = Texture2D::from_rgba8(STAMP_SIDE, STAMP_SIDE, &pixels);
            texture.set_filter(FilterMode::Linear);
            texture
        });
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::Value(BlendValue::SourceAlpha),
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let params = MaterialParams {
            pipeline_params: PipelineParams {
                color_blend: Some(over),
                ..PipelineParams::default()
            },
            uniforms: vec![
                UniformDesc::new("Tint", UniformType::Float4),
                UniformDesc::new("Opacity", UniformType::Float1),
            ],
            textures: Vec::new(),
        };
        let source = ShaderSource::Glsl {
            vertex: VERTEX,
            fragment: FRAGMENT,
        };
        Painter {
            font: None,
            stamps,
            tint: load_material(source, params).expect("the tint's shader is GLSL 100"),
            looks: Vec::new(),
        }
    }

    /// Gives a picture a number, for a beat's `missile_look` or `particle_look`. The first is 1. A
    /// missile's picture points to the right, unless the rotation here says otherwise.
    pub fn add_look(&mut self, texture: &Texture2D, params: DrawTextureParams) -> u64 {
        self.looks.push((texture.clone(), params));
        self.looks.len() as u64
    }

    pub(crate) fn look(&self, look: u64) -> Option<&(Texture2D, DrawTextureParams)> {
        self.looks.get(usize::try_from(look.checked_sub(1)?).ok()?)
    }

    /// Begins to draw a frame. Until its [`draw_effects`](Scene::draw_effects), all that is drawn
    /// shakes and zooms.
    pub fn begin<'a, Id: Ord>(&'a self, frame: Frame<'a, Id>) -> Scene<'a, Id> {
        self.begin_at(frame, frame.space().view_size() / 2.0)
    }

    /// The same, for a game with a camera of its own that is on `centre`.
    pub fn begin_at<'a, Id: Ord>(
        &'a self,
        frame: Frame<'a, Id>,
        centre: impl Into<Point>,
    ) -> Scene<'a, Id> {
        Scene::new(self, frame, centre.into())
    }
}
