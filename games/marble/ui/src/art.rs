//! How each thing looks.

use std::sync::LazyLock;

use marble_rules::{Cell, Medal, TICKS_A_SECOND, TILE};
use stage::Look;
use stage::palette::{EMBER, GOLD, LILAC, LIME, MIST, STONE};
use stage::{Sheet, Sprite};
use wallop::Point;

static SHEET: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::embedded(&[include_str!("../art/tiles.txt")]));

pub fn sprite(name: &str) -> Option<&'static Sprite> {
    SHEET.get(name)
}

pub fn middle(cell: Cell) -> Point {
    (cell.x, cell.y).into()
}

/// A place in the rules' units, as a board has it: in tiles, with a tile's middle whole.
pub fn place([x, y]: [f32; 2]) -> Point {
    Point::new(x, y) / TILE as f32 - Point::new(0.5, 0.5)
}

pub fn coin() -> Look {
    SHEET.look("coin", 'o', GOLD)
}

pub fn bumper() -> Look {
    SHEET.look("bumper", '*', LILAC)
}

pub fn goal() -> Look {
    SHEET.look("goal", 'E', LIME)
}

pub fn coin_medal(is_won: bool) -> Look {
    match is_won {
        true => SHEET.look("medal_coins", '◉', GOLD),
        false => medal(None),
    }
}

pub fn medal(medal: Option<Medal>) -> Look {
    let (glyph, color) = match medal {
        Some(Medal::Gold) => ('★', GOLD),
        Some(Medal::Silver) => ('◆', MIST),
        Some(Medal::Bronze) => ('●', EMBER),
        None => ('○', STONE),
    };
    SHEET.look(
        &format!("medal_{}", medal.map_or("none", Medal::name)),
        glyph,
        color,
    )
}

/// Ticks as seconds, such as `12.05`.
pub fn time(ticks: u32) -> String {
    format!("{}.{:02}", ticks / TICKS_A_SECOND, ticks % TICKS_A_SECOND)
}

/// How far one time is behind another, such as `+0.40`.
pub fn gap(ticks: u32, other: u32) -> String {
    let sign = if ticks > other { '+' } else { '-' };
    format!("{sign}{}", time(ticks.abs_diff(other)))
}

#[test]
fn the_art_is_sound() {
    SHEET.check().unwrap();
}
