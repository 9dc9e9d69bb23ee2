//! A canvas as plain text.

use crate::{Canvas, Item, Rect};

/// A glyph is in the middle of a tall box, and at the left of one that is only a row.
fn place_of_a_glyph(rect: Rect) -> Rect {
    match rect.height > 1.0 {
        true => Rect::new(rect.middle().x.floor(), rect.middle().y.floor(), 1.0, 1.0),
        false => Rect::new(rect.x, rect.y, 1.0, 1.0),
    }
}

/// The characters of a canvas that was drawn for a viewport of text.
pub(crate) fn text(canvas: &Canvas) -> String {
    let viewport = canvas.viewport();
    let mut rows = vec![vec![' '; viewport.width as usize]; viewport.height as usize];
    for drawn in canvas.items() {
        let (rect, letter) = match drawn.item {
            Item::Fill { rect, color } if color.a >= 1.0 => (rect, ' '),
            Item::Glyph {
                letter,
                rect,
                color,
                ..
            } if color.a > 0.0 && !letter.is_control() => (place_of_a_glyph(rect), letter),
            _ => continue,
        };
        let rect = rect.overlap(drawn.clip);
        let span = |from: f32, to: f32| from.round() as usize..to.round() as usize;
        for row in rows
            .get_mut(span(rect.y, rect.bottom()))
            .unwrap_or_default()
        {
            row.get_mut(span(rect.x, rect.right()))
                .unwrap_or_default()
                .fill(letter);
        }
    }
    let lines = rows
        .iter()
        .map(|row| row.iter().collect::<String>().trim_end().to_owned() + "\n");
    lines.collect()
}
