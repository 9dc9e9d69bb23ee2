//! One frame being drawn.

use macroquad::prelude::*;
use wallop::frame::{Label, Layer, Quad};
use wallop::{Frame, Point, Pose};

use crate::{Painter, macroquad_color};

/// Words are set at one size and then scaled, since each size would be kept in the font's atlas.
const FONT_SIZE: u16 = 48;
/// The height of a digit, as a share of its label's size.
const DIGIT_SHARE: f32 = 0.8;

const BOLD: [[f32; 2]; 4] = [[-1.5, -0.8], [1.5, -0.8], [-1.5, 0.8], [1.5, 0.8]];

/// Moves all that is drawn, for as long as it is kept.
struct Moved;

#[expect(unsafe_code, reason = "macroquad has no other way to its model matrix")]
impl Moved {
    fn by(matrix: Mat4) -> Moved {
        // SAFETY: the context is borrowed for this one call, which does not call macroquad again.
        unsafe { get_internal_gl() }
            .quad_gl
            .push_model_matrix(matrix);
        Moved
    }

    fn undo() {
        // SAFETY: as above.
        unsafe { get_internal_gl() }.quad_gl.pop_model_matrix();
    }

    fn to(at: Point, scale: Vec2, rotation: f32) -> Moved {
        let (scale, at) = (scale.extend(1.0), Vec2::from(at).extend(0.0));
        Moved::by(Mat4::from_scale_rotation_translation(
            scale,
            Quat::from_rotation_z(rotation),
            at,
        ))
    }
}

impl Drop for Moved {
    fn drop(&mut self) {
        Moved::undo();
    }
}

/// A frame that is being drawn: first the floor, then the subjects, and last the effects.
#[must_use = "nothing but the subjects is shown until `draw_effects`"]
pub struct Scene<'a, Id> {
    painter: &'a Painter,
    frame: Frame<'a, Id>,
    centre: Point,
    /// The shake and the zoom, until the effects are drawn.
    camera: Option<Moved>,
    is_ground_drawn: bool,
}

impl<'a, Id: Ord> Scene<'a, Id> {
    pub(crate) fn new(painter: &'a Painter, frame: Frame<'a, Id>, centre: Point) -> Self {
        let view = frame.view(centre);
        let origin = centre + (frame.camera() - view.centre) * view.zoom;
        Scene {
            painter,
            frame,
            centre,
            camera: Some(Moved::to(origin, Vec2::splat(view.zoom), 0.0)),
            is_ground_drawn: false,
        }
    }

    /// Draws a subject's texture in its pose. `at` is its middle, where the rules have it now. For
    /// one that has gone, give a ghost's `at` and `pose`.
    pub fn draw_sprite(
        &mut self,
        pose: Pose,
        at: impl Into<Point>,
        texture: &Texture2D,
        params: DrawTextureParams,
    ) {
        self.draw_posed(pose, at, || {
            draw_centred(texture, Vec2::ZERO, WHITE, params)
        });
    }

    /// The same for a subject that is made of shapes, words and textures, which `draw` draws around
    /// (0, 0). They all move, squash, flash and fade together.
    pub fn draw_posed(&mut self, pose: Pose, at: impl Into<Point>, draw: impl FnOnce()) {
        self.draw_ground();
        let at = pose.position.unwrap_or(at.into() + pose.offset) + pose.lift;
        let _posed = Moved::to(at, pose.scale.into(), pose.rotation);
        if pose.tint.a <= 0.0 && pose.opacity >= 1.0 {
            return draw();
        }
        let material = &self.painter.tint;
        material.set_uniform("Tint", <[f32; 4]>::from(pose.tint));
        material.set_uniform("Opacity", pose.opacity);
        gl_use_material(material);
        draw();
        gl_use_default_material();
    }

    /// Draws the stains, lights and flashing cells that go under the subjects. The first subject
    /// does this by itself.
    pub fn draw_ground(&mut self) {
        if !std::mem::replace(&mut self.is_ground_drawn, true) {
            self.frame.quads(Layer::Ground, |quad| self.draw_quad(quad));
        }
    }

    /// Draws every effect, and ends the shake. What you draw after this stands still.
    pub fn draw_effects(mut self) {
        self.draw_ground();
        self.frame.quads(Layer::Air, |quad| self.draw_quad(quad));
        self.frame.labels(|label| self.draw_label(label));
        self.camera.take();
        let _centred = Moved::to(self.centre, Vec2::ONE, 0.0);
        self.frame.quads(Layer::Screen, |quad| self.draw_quad(quad));
    }

    fn draw_quad(&self, quad: Quad) {
        match self.painter.look(quad.look) {
            Some((texture, own)) => {
                let params = DrawTextureParams {
                    rotation: own.rotation + quad.rotation,
                    ..own.clone()
                };
                draw_centred(
                    texture,
                    quad.at.into(),
                    WHITE.with_alpha(quad.color.a),
                    params,
                );
            }
            None => {
                let params = DrawTextureParams {
                    dest_size: Some(quad.size.into()),
                    rotation: quad.rotation,
                    ..DrawTextureParams::default()
                };
                let stamp = &self.painter.stamps[quad.stamp as usize];
                draw_centred(stamp, quad.at.into(), macroquad_color(quad.color), params);
            }
        }
    }

    fn draw_label(&self, label: Label<'_>) {
        let font = self.painter.font.as_ref();
        let measure = |text| measure_text(text, font, FONT_SIZE, 1.0);
        let digit = measure("8").height.max(1.0);
        let scale = DIGIT_SHARE * label.size / digit;
        let upright = if self.frame.space().is_y_up() {
            -scale
        } else {
            scale
        };
        let _placed = Moved::to(label.at, vec2(scale, upright), 0.0);
        let params = TextParams {
            font,
            font_size: FONT_SIZE,
            color: macroquad_color(label.color),
            ..TextParams::default()
        };
        // macroquad's own font is too thin to read over a blast.
        let strokes: &[[f32; 2]] = if font.is_none() { &BOLD } else { &[[0.0; 2]] };
        let left = -measure(label.text).width / 2.0;
        for [x, y] in strokes {
            draw_text_ex(label.text, left + x, digit / 2.0 + y, params.clone());
        }
    }
}

fn draw_centred(texture: &Texture2D, middle: Vec2, color: Color, params: DrawTextureParams) {
    let own = params.source.map_or_else(|| texture.size(), |it| it.size());
    let corner = middle - params.dest_size.unwrap_or(own) / 2.0;
    draw_texture_ex(texture, corner.x, corner.y, color, params);
}
