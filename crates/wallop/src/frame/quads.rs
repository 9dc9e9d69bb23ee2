//! A frame's effects as coloured quads and plain labels, which any renderer can draw.

use core::f32::consts::TAU;

use super::{Beam, Decal, Frame, Missile, Particle, Ring, Sign, SignKind};
use crate::effect::Blend;
use crate::{Color, Point, hash};

/// A glow's edge is invisible, so it is drawn so much wider than its particle is.
const GLOW: f32 = 1.6;
/// The share of a light's brightness that it paints on the ground.
const LIGHT: f32 = 0.4;
/// In cells.
const SIGN_WIDTH: f32 = 0.035;
const DARK: Color = Color::hex(0x12101c);

/// When a [`Quad`] is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Over the floor, and under the subjects.
    Ground,
    /// Over the subjects.
    Air,
    /// Over everything, and unshaken. Its places are from the middle of the view.
    Screen,
}

/// The white picture that a [`Quad`] is stretched from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stamp {
    /// Solid to its edges.
    Square,
    /// A solid circle.
    Disc,
    /// A circle that fades from its middle to nothing.
    Glow,
}

impl Stamp {
    /// Each, in the order of `stamp as usize`.
    pub const ALL: [Stamp; 3] = [Stamp::Square, Stamp::Disc, Stamp::Glow];

    /// Its opacity at a point, whose parts each run from -1 to 1.
    pub fn opacity(self, at: Point) -> f32 {
        let squared = at.x * at.x + at.y * at.y;
        let within = (1.0 - squared).max(0.0);
        match self {
            Stamp::Square => f32::from(at.x.abs() <= 1.0 && at.y.abs() <= 1.0),
            Stamp::Disc => (8.0 * within).min(1.0),
            Stamp::Glow => within * within,
        }
    }

    /// A texture of it, `side` pixels each way, as the bytes of red, green, blue and straight opacity.
    pub fn pixels(self, side: u16) -> impl Iterator<Item = u8> {
        let across = move |pixel: u16| (2.0 * f32::from(pixel) + 1.0) / f32::from(side) - 1.0;
        let points = (0..side).flat_map(move |y| (0..side).map(move |x| (across(x), across(y))));
        points.flat_map(move |at| Color::WHITE.faded(self.opacity(at.into())).to_bytes())
    }
}

/// A rectangle of one colour, painted over what is behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Quad {
    /// Its outline.
    pub stamp: Stamp,
    /// The look of the missile or particle that it is, or 0. If the game has a sprite by that
    /// number, draw that in its place, with its rotation and opacity.
    pub look: u64,
    /// Its middle.
    pub at: Point,
    /// Its length along its rotation, and its width.
    pub size: Point,
    /// In radians, from the x axis toward the y axis.
    pub rotation: f32,
    /// Its colour.
    pub color: Color,
}

impl Quad {
    fn new(stamp: Stamp, at: Point, side: f32, color: Color) -> Quad {
        Quad {
            stamp,
            look: 0,
            at,
            size: Point::new(side, side),
            rotation: 0.0,
            color,
        }
    }

    fn line(from: Point, to: Point, width: f32, color: Color) -> Quad {
        let along = to - from;
        Quad {
            size: Point::new(along.length(), width),
            rotation: libm::atan2f(along.y, along.x),
            ..Quad::new(Stamp::Square, from.lerp(to, 0.5), 0.0, color)
        }
    }
}

/// A word in one colour.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Label<'a> {
    /// What it says.
    pub text: &'a str,
    /// Its middle.
    pub at: Point,
    /// How tall it is.
    pub size: f32,
    /// Its colour.
    pub color: Color,
}

impl<'a, Id: Ord> Frame<'a, Id> {
    /// Gives all that is to be drawn on a layer, from the back to the front. With the
    /// [`labels`](Self::labels) and the poses, that is everything but a game's [own effects](Self::customs).
    ///
    /// Added light is given as the paint that looks most like it, so a renderer needs only one way
    /// to blend, and sparks show on a pale board too.
    ///
    /// ```
    /// use wallop::frame::{Layer, Stamp};
    /// use wallop::{Beat, Feel, Playback, Time};
    ///
    /// let mut playback: Playback<char, ()> = Playback::new(Feel::default());
    /// playback.play(Time::ZERO, Beat::new("hit").at('o', (3, 1)));
    ///
    /// let mut sparks = 0;
    /// let frame = playback.frame(Time::from_millis(60));
    /// frame.quads(Layer::Air, |quad| sparks += usize::from(quad.stamp == Stamp::Glow));
    /// assert_eq!(sparks, frame.particles().count());
    /// ```
    pub fn quads(self, layer: Layer, mut draw: impl FnMut(Quad)) {
        let draw = &mut |quad: Quad| {
            if quad.color.a > 0.0 && quad.size.x > 0.0 && quad.size.y > 0.0 {
                draw(quad);
            }
        };
        let (cell, view) = (self.scene.space.cell, self.scene.space.view_size());
        match layer {
            Layer::Ground => {
                self.decals().for_each(|it| decal(it, draw));
                let landed = self.particles().filter(|it| it.has_landed);
                landed.for_each(|it| draw(particle(it)));
                for patch in self.patches() {
                    draw(Quad::new(Stamp::Square, patch.at, cell, patch.color));
                }
                for light in self.lights() {
                    let color = as_paint(light.color).faded(LIGHT);
                    draw(Quad::new(Stamp::Glow, light.at, 2.0 * light.radius, color));
                }
            }
            Layer::Air => {
                self.beams().for_each(|it| beam(it, cell, draw));
                self.rings().for_each(|it| ring(it, cell, draw));
                let flying = self.particles().filter(|it| !it.has_landed);
                flying.for_each(|it| draw(particle(it)));
                self.missiles().for_each(|it| missile(it, cell, draw));
                self.signs().for_each(|it| sign(it, cell, draw));
            }
            Layer::Screen => {
                draw(Quad {
                    size: view,
                    ..Quad::new(Stamp::Square, Point::ZERO, 0.0, self.tint())
                });
                if let Some(sign) = self.signs().find(|it| it.kind == SignKind::View) {
                    let width = 2.0 * SIGN_WIDTH * cell;
                    corners(Point::ZERO, view, 0.5, width, sign.color, draw);
                }
            }
        }
    }

    /// Gives each of the [`texts`](Self::texts), after the dark copies that make its shadow and its
    /// edge. They go over the [`Layer::Air`].
    pub fn labels(self, mut draw: impl FnMut(Label<'a>)) {
        for it in self.texts() {
            let mut copy = |aside: Point, color| {
                draw(Label {
                    text: it.text,
                    at: it.at + aside,
                    size: it.size,
                    color,
                });
            };
            let edge = CORNERS.map(|corner| corner * it.outline);
            for aside in edge.into_iter().chain([it.shadow]) {
                // They overlap, and so must fade sooner than the word does.
                if aside != Point::ZERO {
                    copy(aside, DARK.faded(it.color.a * it.color.a * it.color.a));
                }
            }
            copy(Point::ZERO, it.color);
        }
    }
}

const CORNERS: [Point; 4] = [
    Point::new(-1.0, -1.0),
    Point::new(1.0, -1.0),
    Point::new(1.0, 1.0),
    Point::new(-1.0, 1.0),
];

/// On black, this is the same as adding the light.
fn as_paint(light: Color) -> Color {
    let peak = light.r.max(light.g).max(light.b).max(f32::EPSILON);
    let [r, g, b] = [light.r, light.g, light.b].map(|part| part / peak);
    Color::from([r, g, b, light.a * peak])
}

fn toward(radians: f32) -> Point {
    let (sin, cos) = libm::sincosf(radians);
    Point::new(cos, sin)
}

fn particle(it: Particle) -> Quad {
    let quad = match it.blend {
        Blend::Add => Quad::new(Stamp::Glow, it.at, GLOW * it.size, as_paint(it.color)),
        Blend::Over => Quad::new(Stamp::Square, it.at, it.size, it.color),
    };
    Quad {
        look: it.look,
        rotation: it.rotation,
        ..quad
    }
}

/// A blot, with drops around it.
fn decal(it: Decal<'_>, draw: &mut impl FnMut(Quad)) {
    draw(Quad {
        size: Point::new(0.7, 0.55) * it.size,
        rotation: it.rotation,
        ..Quad::new(Stamp::Disc, it.at, 0.0, it.color)
    });
    for drop in 0..3 {
        let (way, side) = (hash::share(it.seed, drop), hash::share(it.seed, drop + 3));
        let at = it.at + toward(TAU * way) * (0.44 * it.size);
        draw(Quad::new(
            Stamp::Disc,
            at,
            (0.08 + 0.1 * side) * it.size,
            it.color,
        ));
    }
}

fn missile(it: Missile, cell: f32, draw: &mut impl FnMut(Quad)) {
    let streak = |stamp, length: f32, width: f32, color| Quad {
        look: it.look,
        size: Point::new(length, width) * cell,
        rotation: it.rotation,
        ..Quad::new(stamp, it.at + it.lift, 0.0, color)
    };
    if it.look == 0 {
        draw(streak(Stamp::Glow, 0.9, 0.55, it.color));
    }
    draw(streak(Stamp::Disc, 0.4, 0.2, whitened(it.color)));
}

fn whitened(color: Color) -> Color {
    color.lerp(Color::WHITE.faded(color.a), 0.8)
}

/// A jagged line with a white core.
fn beam(it: Beam, cell: f32, draw: &mut impl FnMut(Quad)) {
    let along = it.to - it.from;
    let kinks = (2.0 * along.length() / cell).clamp(1.0, 64.0) as u64;
    let across = Point::new(-along.y, along.x).direction() * cell;
    let corner = |kink: u64| {
        let side = if kink.is_multiple_of(2) { 0.3 } else { -0.3 };
        let swerve = f32::from(kink != 0 && kink != kinks) * side * hash::share(it.seed, kink);
        it.from + along * (kink as f32 / kinks as f32) + across * swerve
    };
    let halo = as_paint(it.color).faded(0.55);
    for (share, color) in [(1.0, halo), (0.35, whitened(it.color))] {
        for kink in 0..kinks {
            draw(Quad::line(
                corner(kink),
                corner(kink + 1),
                share * it.width,
                color,
            ));
        }
    }
}

fn ring(it: Ring, cell: f32, draw: &mut impl FnMut(Quad)) {
    let sides = (24.0 * it.radius / cell).clamp(24.0, 96.0) as u32;
    let corner = |side: u32| it.at + toward(TAU * side as f32 / sides as f32) * it.radius;
    for side in 0..sides {
        draw(Quad::line(
            corner(side),
            corner(side + 1),
            it.width,
            as_paint(it.color),
        ));
    }
}

fn sign(it: Sign, cell: f32, draw: &mut impl FnMut(Quad)) {
    let width = SIGN_WIDTH * cell;
    match it.kind {
        SignKind::Path => draw(Quad::line(it.from, it.at, width, it.color)),
        SignKind::Spot => corners(it.at, Point::new(cell, cell), 0.2, width, it.color, draw),
        SignKind::View => {}
    }
}

/// Marks a rectangle's corners, each with arms along that share of its sides.
fn corners(
    middle: Point,
    size: Point,
    share: f32,
    width: f32,
    color: Color,
    draw: &mut impl FnMut(Quad),
) {
    let corner = |index: usize| {
        let way = CORNERS[index % 4];
        middle + Point::new(way.x * (size.x - width), way.y * (size.y - width)) / 2.0
    };
    for index in 0..4 {
        for other in [index + 1, index + 3] {
            let from = corner(index);
            draw(Quad::line(
                from,
                from.lerp(corner(other), share),
                width,
                color,
            ));
        }
    }
}
