//! Draws in square pixels, two to a character.

use ratatui::style::{Color as Ink, Stylize};
use ratatui::{layout::Rect, text::Line, text::Text};
use wallop::{Color, Frame, Point, Pose};

use crate::rules::{Cell, SIDE};
use crate::show::{COLORS, Seen};

const CELL: u16 = 6;
const PIXELS: u16 = CELL * SIDE as u16;
const GROUND: Color = Color::hex(0x171a2b);

pub fn draw(screen: &mut ratatui::Frame, seen: &Seen, frame: Frame<u32>, cursor: Cell, held: bool) {
    let mut pixels = [[GROUND; PIXELS as usize]; PIXELS as usize];
    let pixel = |at: Point| (at + frame.camera() + Point::new(0.5, 0.5)) * f32::from(CELL);
    // `inside` is asked about points from -1 to 1 across the shape.
    let mut paint = |at, size: Point, color: Color, inside: &dyn Fn(f32, f32) -> bool| {
        let (middle, half) = (pixel(at), size * (f32::from(CELL) / 2.0));
        for (y, row) in pixels.iter_mut().enumerate() {
            for (x, below) in row.iter_mut().enumerate() {
                let u = (x as f32 - (middle.x - 0.5).floor()) / half.x;
                let v = (y as f32 - (middle.y - 0.5).floor()) / half.y;
                if u.abs() < 1.0 && v.abs() < 1.0 && inside(u, v) {
                    *below = color.over(*below);
                }
            }
        }
    };

    let glow = Color::WHITE.faded(if held { 0.6 } else { 0.22 });
    paint(cursor.into(), Point::new(1.1, 1.1), glow, &|_, _| true);
    let mut tile = |kind: usize, at, pose: Pose| {
        let color = pose.tint.over(COLORS[kind]).faded(pose.opacity);
        paint(at, pose.scale, color, &|u, v| shape(kind, u, v));
    };
    // Ghosts go underneath, since a skip shows those of every step at once.
    for ghost in frame.ghosts() {
        tile(ghost.look as usize, ghost.at, ghost.pose);
    }
    for (id, (cell, each)) in &seen.tiles {
        let pose = frame.pose(id);
        tile(each.kind, Point::from(*cell) + pose.offset, pose);
    }
    for spark in frame.particles() {
        paint(
            spark.at,
            Point::new(spark.size, spark.size),
            spark.color,
            &|_, _| true,
        );
    }

    let mut put = |x, y, text: Text| {
        let area = Rect::new(x + 2, y + 1, text.width() as u16, text.height() as u16);
        screen.render_widget(text, area.intersection(screen.area()));
    };
    let rows = pixels.chunks(2).map(|pair| {
        let halves = pair[0].iter().zip(&pair[1]);
        Line::from_iter(halves.map(|(top, low)| "▀".fg(ink(*top)).bg(ink(*low))))
    });
    put(0, 0, rows.collect());
    for text in frame.texts() {
        let (at, color) = (pixel(text.at), ink(text.color.over(GROUND)));
        let label = text.text.bold().fg(color).bg(ink(GROUND));
        put((at.x - 2.0) as u16, (at.y / 2.0) as u16, label.into());
    }
    let panel = [
        format!("Score {}", seen.score).bold(),
        format!("Chain {}", "◆".repeat(seen.chain as usize)).yellow(),
        "".into(),
        "Arrows move, space picks up,".dim(),
        "any key skips, q quits.".dim(),
        "".into(),
        if seen.score == 0 {
            "Try space, then up."
        } else {
            ""
        }
        .into(),
    ];
    put(PIXELS + 3, 1, Text::from_iter(panel));
}

fn shape(kind: usize, u: f32, v: f32) -> bool {
    match kind {
        0 => u.hypot(v) < 0.85,
        1 => u.abs() + v.abs() < 0.85,
        2 => u.abs() < 0.5 * v + 0.45,
        3 => u.abs().max(v.abs()) > 0.2,
        _ => (u.abs() - v.abs()).abs() < 0.2 || u.abs().max(v.abs()) < 0.5,
    }
}

fn ink(color: Color) -> Ink {
    let [r, g, b, _] = color.to_bytes();
    Ink::Rgb(r, g, b)
}
