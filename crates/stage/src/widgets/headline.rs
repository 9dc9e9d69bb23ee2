//! Titles and banners in chunky capitals.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use wallop::{Color, Point};

use crate::palette::{CREAM, INK, PLUM};
use crate::{Canvas, Rect, TextStyle};

const HEIGHT: usize = 7;
/// The width in dots of a space, and of any character that the lettering lacks.
const SPACE: usize = 3;

/// Each letter's rows.
static CAPITALS: LazyLock<BTreeMap<char, Vec<&str>>> = LazyLock::new(|| {
    let lines = include_str!("../../art/capitals.txt")
        .lines()
        .filter(|line| !line.starts_with(';'));
    let lines: Vec<Vec<&str>> = lines
        .map(|line| line.split_whitespace().collect())
        .collect();
    let mut capitals = BTreeMap::new();
    for block in lines.chunks(HEIGHT + 1) {
        for (index, name) in block[0].iter().flat_map(|name| name.chars()).enumerate() {
            capitals.insert(name, block[1..].iter().map(|row| row[index]).collect());
        }
    }
    capitals
});

/// Writes `text` as large as fits in `rect`, lit from above. The colour's opacity fades it.
pub fn headline(canvas: &mut Canvas, rect: Rect, text: &str, color: Color) {
    if canvas.viewport().is_text() {
        return canvas.large_text(rect.middle(), text, 1.0, TextStyle::bold(color), &[]);
    }
    // Each run of dots, as its column, row and length.
    let mut runs = Vec::new();
    let mut width = 0;
    for letter in text.chars() {
        let rows = CAPITALS
            .get(&letter.to_ascii_uppercase())
            .map_or(&[][..], Vec::as_slice);
        for (y, row) in rows.iter().enumerate() {
            let mut x = width;
            for run in row.as_bytes().chunk_by(|a, b| a == b) {
                runs.extend((run[0] == b'#').then_some((x as f32, y as f32, run.len() as f32)));
                x += run.len();
            }
        }
        width += rows.first().map_or(SPACE, |row| row.len()) + 1;
    }
    let (across, down) = (width as f32 - 1.0, HEIGHT as f32);
    let dot = (rect.width / across)
        .min(rect.height / (down + 1.0))
        .floor()
        .max(1.0);
    let corner = rect.middle() - Point::new(across, down + 0.5) * (dot / 2.0);
    let place = |(x, y, length): (f32, f32, f32)| {
        Rect::new(
            corner.x.round() + x * dot,
            corner.y.round() + y * dot,
            length * dot,
            dot,
        )
    };

    let (solid, half) = (Color { a: 1.0, ..color }, (dot / 2.0).ceil());
    for (drop, shade) in [(dot, INK), (half, solid.lerp(PLUM, 0.7))] {
        for run in &runs {
            canvas.fill(
                place(*run).moved(Point::new(0.0, drop)),
                shade.faded(color.a),
            );
        }
    }
    for run in runs {
        let shade = if run.1 < 3.0 {
            solid.lerp(CREAM, 0.6 - 0.2 * run.1)
        } else {
            solid.lerp(PLUM, 0.06 * (run.1 - 3.0))
        };
        canvas.fill(place(run), shade.faded(color.a));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_capital_and_digit_is_a_whole_rectangle() {
        for letter in ('A'..='Z').chain('0'..='9') {
            let rows = &CAPITALS[&letter];
            assert!(
                rows.len() == HEIGHT && rows.iter().all(|row| row.len() == rows[0].len()),
                "{letter}"
            );
        }
    }
}
