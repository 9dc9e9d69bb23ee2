//! The ball: a lit sphere with six spots, which turn as it really spins.

use stage::palette::{BLUE, CREAM, GOLD, ICE, INK, NAVY, ORANGE, SKY, WHITE};
use stage::{Canvas, Rect, TextStyle};
use wallop::Color;

use crate::orientation::{Orientation, dot};

/// From the shaded side to the lit one.
const BODY: [Color; 4] = [NAVY, BLUE, SKY, ICE];
const SPOTS: [Color; 4] = [ORANGE, GOLD, CREAM, WHITE];
const LIGHT: [f32; 3] = [-0.48, -0.58, 0.66];

/// The nearest disc that has a whole half block to each dot, and how many dots it is across.
fn in_half_blocks(disc: Rect) -> (Rect, f32) {
    let dots = disc.width.round().clamp(1.0, 96.0);
    let near = Rect::around(disc.middle(), dots, dots / 2.0);
    (
        Rect {
            x: near.x.round(),
            y: (2.0 * near.y).round() / 2.0,
            ..near
        },
        dots,
    )
}

/// Paints a disc in dots, by where each is from its middle, its edge being at 1.
fn paint(canvas: &mut Canvas, disc: Rect, color: impl Fn(f32, f32, f32) -> Color) {
    let has_halves = canvas.viewport().has_halves;
    let (disc, dots) = match has_halves {
        true => in_half_blocks(disc),
        false => (disc, (disc.width / 2.0).round().clamp(4.0, 96.0)),
    };
    canvas.mosaic(disc, (dots as u32, dots as u32), |col, row| {
        let [x, y] = [col, row].map(|it| (it as f32 + 0.5) / dots * 2.0 - 1.0);
        let rim = if has_halves {
            1.0
        } else {
            1.0 - (2.0 / dots).max(0.06)
        };
        match x.hypot(y) {
            1.0.. => Color::CLEAR,
            // Without this, a ball of three dots is a square.
            far @ 0.9.. if has_halves => color(x, y, far).faded(0.35),
            _ => color(x / rim, y / rim, x.hypot(y) / rim),
        }
    });
}

/// `darkness` is how deep in the well it is.
pub fn draw(canvas: &mut Canvas, disc: Rect, orientation: &Orientation, darkness: f32) {
    let has_halves = canvas.viewport().has_halves;
    if canvas.viewport().is_text() && !has_halves {
        return canvas.label(disc.middle(), "@", 1.0, TextStyle::bold(WHITE));
    }
    paint(canvas, disc, |x, y, far| {
        if far >= 1.0 {
            return INK;
        }
        let normal = [x, y, (1.0 - far * far).sqrt()];
        let lit = dot(normal, LIGHT);
        let tone = [0.12, 0.55, 0.88]
            .iter()
            .filter(|step| lit > **step)
            .count();
        // With so few dots, a dark side would be lost against the floor.
        let tone = if has_halves { tone.max(2) } else { tone };
        let color = match orientation.has_a_spot(normal) {
            _ if lit > 0.985 => WHITE,
            true => SPOTS[tone],
            false => BODY[tone],
        };
        color.lerp(INK, 0.6 * darkness)
    });
}

pub fn draw_ghost(canvas: &mut Canvas, disc: Rect, color: Color) {
    if canvas.viewport().is_text() {
        return canvas.label(disc.middle(), "○", 1.0, Color { a: 1.0, ..color });
    }
    paint(canvas, disc, |_, _, far| match far {
        1.0.. => INK.faded(0.8),
        0.7.. => Color { a: 1.0, ..color },
        _ => color,
    });
}
