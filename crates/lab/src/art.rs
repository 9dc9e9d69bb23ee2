//! How the dummies and their darts look.

use std::sync::LazyLock;

use stage::palette::{SKY, TAN, WHITE};
use stage::{Look, Sheet};
use wallop::Color;

static SHEET: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::embedded(&[include_str!("../art/dummies.txt")]));

fn look(name: &str, glyph: char, color: Color) -> Look {
    let sprite = SHEET.get(name);
    Look {
        sprite,
        glyph,
        color,
    }
}

pub fn body(is_puppet: bool) -> Look {
    match is_puppet {
        true => look("puppet", '@', SKY),
        false => look("dummy", 'd', TAN),
    }
}

pub fn dart() -> Look {
    look("dart", '/', WHITE)
}
