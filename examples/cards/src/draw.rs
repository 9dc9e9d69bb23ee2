//! Draws the table.

use macroquad::prelude::*;
use wallop::{Color as Paint, Frame, Point, Pose};

use crate::rules::{Card, FULL_HEALTH, Fight, HAND, Power};
use crate::show::{CARD, HERO, Id, OGRE, VIEW, fan};

const TABLE: Color = Color::from_hex(0x1b2433);
const PAPER: Color = Color::from_hex(0xf4ead5);
const BLOOD: Color = Color::from_hex(0xc8453f);
const LEAF: Color = Color::from_hex(0x3f9b62);
const STEEL: Color = Color::from_hex(0x3f74b5);
const MUD: Color = Color::from_hex(0x7d6b35);
pub const HOVER_RISE: f32 = 40.0;

/// `hover` runs from 0 to 1 for each slot, and overshoots.
pub fn draw(fight: &Fight, frame: Frame<Id>, hover: [f32; HAND]) {
    clear_background(TABLE);
    let camera = frame.camera();
    for (id, at, health, name, color) in [
        (Id::Hero, HERO, fight.hero, "You", STEEL),
        (Id::Ogre, OGRE, fight.ogre, "Ogre", MUD),
    ] {
        let pose = frame.pose(&id);
        let health = frame.gauge(&id, "health").unwrap_or(health as f32);
        origin(at + camera, 0.0, Pose::REST);
        draw_rectangle(-83.0, 102.0, 166.0, 20.0, BLACK);
        draw_rectangle(
            -80.0,
            105.0,
            160.0 * health / FULL_HEALTH as f32,
            14.0,
            BLOOD,
        );
        origin(pose.position_or(at) + camera, 0.0, pose);
        face(name, &format!("{health:.0}"), color, pose);
    }
    for (slot, &each) in fight.hand.iter().enumerate() {
        let ((at, angle), hover) = (fan(slot), hover[slot]);
        let mut pose = frame.pose(&Id::Card(each));
        pose.lift.y -= HOVER_RISE * hover;
        pose.scale = pose.scale * (1.0 + 0.12 * hover);
        card(
            each,
            pose.position_or(at) + camera,
            angle * (1.0 - hover),
            pose,
        );
    }
    for ghost in frame.departed() {
        if let Id::Card(spent) = *ghost.id {
            card(spent, ghost.at + camera, 0.0, ghost.pose);
        }
    }

    origin(camera, 0.0, Pose::REST);
    for spark in frame.particles() {
        draw_circle(spark.at.x, spark.at.y, spark.size / 2.0, ink(spark.color));
    }
    for text in frame.texts() {
        label(
            text.text,
            text.at + text.shadow * 0.5,
            text.size,
            BLACK.with_alpha(text.color.a),
        );
        label(text.text, text.at, text.size, ink(text.color));
    }
    origin(Point::ZERO, 0.0, Pose::REST);
    draw_rectangle(0.0, 0.0, VIEW.x, VIEW.y, ink(frame.tint()));
    let prompt = match (fight.hero, fight.ogre) {
        _ if frame.is_busy(&Id::Hero) || frame.is_busy(&Id::Ogre) => "",
        (0, _) => "You fall. Click to try again.",
        (_, 0) => "You win! Click to play again.",
        _ => "Play a card.",
    };
    label(prompt, Point::new(VIEW.x / 2.0, 40.0), 32.0, PAPER);
}

/// Moves, turns and scales whatever is drawn next.
fn origin(at: Point, angle: f32, pose: Pose) {
    set_camera(&Camera2D {
        offset: vec2(
            2.0 * at.x / VIEW.x - 1.0,
            1.0 - 2.0 * (at.y + pose.lift.y) / VIEW.y,
        ),
        zoom: 2.0 * vec2(pose.scale.x / VIEW.x, pose.scale.y / VIEW.y),
        rotation: (angle + pose.rotation).to_degrees(),
        ..Camera2D::default()
    });
}

fn card(card: Card, at: Point, angle: f32, pose: Pose) {
    origin(at, angle, pose);
    match card.face() {
        (name, Power::Harm(amount)) => face(name, &amount.to_string(), BLOOD, pose),
        (name, Power::Heal(amount)) => face(name, &format!("+{amount}"), LEAF, pose),
    }
}

fn face(name: &str, number: &str, color: Color, pose: Pose) {
    let faded = |color: Color| color.with_alpha(color.a * pose.opacity);
    let (x, y) = (-CARD.x / 2.0, -CARD.y / 2.0);
    draw_rectangle(
        x + 5.0,
        y + 7.0,
        CARD.x,
        CARD.y,
        faded(BLACK.with_alpha(0.4)),
    );
    draw_rectangle(x, y, CARD.x, CARD.y, faded(PAPER));
    draw_rectangle(x + 7.0, y + 7.0, CARD.x - 14.0, 112.0, faded(color));
    draw_poly_lines(0.0, -19.0, 6, 43.0, 30.0, 3.0, faded(PAPER));
    label(number, Point::new(0.0, -19.0), 48.0, faded(PAPER));
    label(name, Point::new(0.0, 58.0), 32.0, faded(TABLE));
    draw_rectangle(x, y, CARD.x, CARD.y, faded(ink(pose.tint)));
}

fn label(text: &str, middle: Point, size: f32, color: Color) {
    // One font size, scaled, since macroquad keeps a set of glyphs for each size that it meets.
    let (font_size, font_scale) = (64, size / 64.0);
    let width = measure_text(text, None, font_size, font_scale).width;
    let params = TextParams {
        font_size,
        font_scale,
        color,
        ..TextParams::default()
    };
    draw_text_ex(text, middle.x - width / 2.0, middle.y + size / 4.0, params);
}

fn ink(paint: Paint) -> Color {
    <[f32; 4]>::from(paint).into()
}
