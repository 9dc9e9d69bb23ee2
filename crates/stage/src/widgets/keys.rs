//! The keys that work right now, each of which can be clicked.

use crate::canvas::width_of;
use crate::palette::{DUSK, KEY, MIST, SLATE, WHITE};
use crate::{Area, Canvas, Key, TextStyle};

/// Makes `area` a thing to click, and lights it under the mouse or when it is `selected`.
pub fn button(canvas: &mut Canvas, area: Area, key: Key, selected: bool) -> bool {
    let hovered = canvas.hotspot(area, key);
    if hovered || selected {
        highlight(canvas, area, selected);
    }
    hovered
}

/// Lights a row of a list: strongly if it is what the keys act on.
pub fn highlight(canvas: &mut Canvas, area: Area, strongly: bool) {
    let viewport = canvas.viewport();
    let rect = viewport
        .rect(area)
        .inset(-viewport.char_size().x / 2.0, 0.0);
    canvas.tint(rect, DUSK);
    canvas.outline(
        rect,
        viewport.hairline(),
        if strongly { KEY } else { SLATE },
    );
    if viewport.is_text() && strongly {
        canvas.text(Area::new(area.col - 1, area.row, 1, area.rows), "›", KEY);
    }
}

/// A value between the two arrows that change it.
pub fn stepper(canvas: &mut Canvas, mut area: Area, value: &str) {
    canvas.text(area.take_left(1), "◂", KEY);
    canvas.text(area.take_right(1), "▸", KEY);
    canvas.text_centred(area, value, TextStyle::bold(KEY));
}

const GAP: i32 = 2;

fn width(canvas: &Canvas, key: Key, label: &str) -> i32 {
    width_of(&canvas.key_name(key)) + 1 + width_of(label)
}

/// Lays keys along the rows of `area`. Those that do not fit are left out, but never the last.
pub fn key_bar(canvas: &mut Canvas, mut area: Area, keys: &[(Key, &str)]) {
    let kept = keys
        .last()
        .map_or(0, |(key, label)| width(canvas, *key, label) + GAP);
    let mut row = area.take_top(1);
    for (index, &(key, label)) in keys.iter().enumerate() {
        if width(canvas, key, label) > row.cols && area.rows > 0 {
            row = area.take_top(1);
        }
        let is_last = index + 1 == keys.len();
        if !is_last && area.rows == 0 && width(canvas, key, label) + kept > row.cols {
            continue;
        }
        let place = row.take_left(width(canvas, key, label));
        row.take_left(GAP);
        let hovered = button(canvas, place, key, false);
        let mut rest = canvas.text(place, &canvas.key_name(key), TextStyle::bold(KEY));
        rest.take_left(1);
        canvas.text(rest, label, if hovered { WHITE } else { MIST });
    }
}

pub fn key_bar_centred(canvas: &mut Canvas, area: Area, keys: &[(Key, &str)]) {
    let total = keys
        .iter()
        .map(|(key, label)| width(canvas, *key, label) + GAP)
        .sum();
    key_bar(canvas, area.centred(total, 1), keys);
}

/// Keys as large framed buttons, side by side in the middle of three rows. The first stands out.
pub fn buttons(canvas: &mut Canvas, area: Area, keys: &[(Key, &str)]) {
    const FRAME: i32 = 6;
    let total: i32 = keys
        .iter()
        .map(|(key, label)| width(canvas, *key, label) + FRAME + 2)
        .sum();
    let mut row = area.centred(total, 3);
    for (index, &(key, label)) in keys.iter().enumerate() {
        let place = row
            .take_left(width(canvas, key, label) + FRAME + 2)
            .inset(1, 0);
        let hovered = canvas.hotspot(place, key);
        let frame = if hovered {
            WHITE
        } else if index == 0 {
            KEY
        } else {
            SLATE
        };
        let rect = canvas.viewport().rect(place).part(0.0, 0.15, 1.0, 0.7);
        match canvas.viewport().is_text() {
            true => canvas.tint(
                canvas.viewport().rect(place).inset(0.0, 0.5),
                if hovered { SLATE } else { DUSK },
            ),
            false => canvas.fill(rect, DUSK),
        }
        canvas.outline(rect, 2.0 * canvas.viewport().hairline(), frame);
        let mut rest = canvas.text(
            place.inset(FRAME / 2, 1),
            &canvas.key_name(key),
            TextStyle::bold(KEY),
        );
        rest.take_left(1);
        canvas.text(rest, label, WHITE);
    }
}
