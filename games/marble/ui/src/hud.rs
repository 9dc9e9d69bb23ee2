//! The strip along the top: the level, its coins, the clock and the score.

use marble_rules::{Seen, TICKS_A_SECOND};
use stage::palette::{DANGER, GOLD, MIST, NIGHT, QUIET, WHITE};
use stage::widgets::{Bar, icon};
use stage::{Area, Canvas, TextStyle};

use crate::ACCENT;
use crate::art::{self, time};

pub const ROWS: i32 = 2;
/// With so few seconds left, the clock is red.
const HURRY: u32 = 3;

pub fn draw(canvas: &mut Canvas, strip: Area, seen: &Seen, title: &str, aim: &str, score: i64) {
    let viewport = canvas.viewport();
    canvas.fill_area(strip, NIGHT);
    let mut middle = strip.inset(2, 0);
    let side = (middle.cols - 14) / 2;
    let (mut left, mut right) = (middle.take_left(side), middle.take_right(side));
    canvas.text(left.take_top(1), title, TextStyle::bold(WHITE));
    canvas.text(left, aim, QUIET);
    canvas.text_right(
        right.take_top(1),
        &format!("Score {score}"),
        TextStyle::bold(GOLD),
    );
    if let coins @ 1.. = seen.level.coins() {
        let mut rest = canvas.text_right(right, &format!("{}/{coins}", seen.taken.len()), MIST);
        icon(canvas, rest.take_right(3), art::coin());
    }

    let color = match seen.ticks_left() {
        0 => QUIET,
        left if left < HURRY * TICKS_A_SECOND => DANGER,
        _ => ACCENT,
    };
    let (clock, height) = (
        viewport.rect(middle).point(0.5, 0.4),
        1.7 * viewport.char_size().y,
    );
    let style = TextStyle::bold(if color == ACCENT { WHITE } else { color });
    canvas.large_text(clock, &time(seen.ticks), height, style, &[]);
    let limit = format!("of {} s", seen.level.seconds);
    if viewport.is_text() {
        canvas.text_centred(middle.take_bottom(1), &limit, QUIET);
    } else {
        canvas.text(right.take_left(10), &limit, QUIET);
        let share = seen.ticks_left() as f32 / (seen.level.seconds * TICKS_A_SECOND).max(1) as f32;
        let mut lane = viewport.rect(strip).part(0.0, 1.0, 1.0, 0.12);
        lane.y -= lane.height / 2.0;
        Bar {
            share,
            draining: 0.0,
            color,
        }
        .draw(canvas, lane);
    }
}
