//! How each thing looks.

use std::sync::LazyLock;

use amulet_rules::{Cell, Colour, Data, Seen, Trap};
use stage::effects::Look;
use stage::{Sheet, Sprite, palette};
use wallop::{Color, Point};

static SHEET: LazyLock<Sheet> = LazyLock::new(|| {
    let mut sheet = Sheet::default();
    for text in [
        include_str!("../art/creatures.txt"),
        include_str!("../art/items.txt"),
        include_str!("../art/terrain.txt"),
    ] {
        sheet.read(text).expect("the embedded art is sound");
    }
    sheet
});

pub fn sprite(name: &str) -> Option<&'static Sprite> {
    SHEET.get(name)
}

pub fn color(colour: Colour) -> Color {
    palette::named(colour.name()).unwrap_or(palette::WHITE)
}

pub fn point(cell: Cell) -> Point {
    (cell.x, cell.y).into()
}

pub fn cell(point: Point) -> Cell {
    Cell::new(point.x.round() as i32, point.y.round() as i32)
}

/// The floor's width and height.
pub fn extent(seen: &Seen) -> Point {
    (seen.size().width, seen.size().height).into()
}

/// The look of a class, a monster or an item.
pub fn look(data: &Data, id: &str) -> Look {
    let (glyph, color) = data.look(id).map_or(('?', palette::WHITE), |look| {
        (look.glyph, color(look.colour))
    });
    Look {
        sprite: sprite(id),
        glyph,
        color: palette::readable(color),
    }
}

pub fn trap(trap: Trap) -> Look {
    let name = match trap {
        Trap::Dart => "trap_dart",
        Trap::Trapdoor => "trap_door",
    };
    Look {
        sprite: sprite(name),
        glyph: trap.look().glyph,
        color: palette::DANGER,
    }
}

pub fn tombstone() -> Look {
    Look {
        sprite: sprite("tombstone"),
        glyph: '†',
        color: palette::MIST,
    }
}

/// The number by which a beat names a fireball's look.
pub const FIREBALL: u64 = u64::MAX;

fn ids(data: &Data) -> impl Iterator<Item = &str> {
    let classes = data.classes().iter().map(|class| class.id.as_str());
    let monsters = data.monsters().iter().map(|kind| kind.id.as_str());
    classes
        .chain(monsters)
        .chain(data.items().iter().map(|kind| kind.id.as_str()))
}

/// The number by which a beat names the look of a class, a monster or an item.
pub fn number(data: &Data, id: &str) -> u64 {
    ids(data).take_while(|other| *other != id).count() as u64
}

pub fn numbered(data: &Data, number: u64) -> Option<Look> {
    if number == FIREBALL {
        return Some(Look {
            sprite: sprite("fireball"),
            glyph: '*',
            color: palette::ORANGE,
        });
    }
    ids(data).nth(number as usize).map(|id| look(data, id))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everything_in_the_data_has_a_sprite_and_a_number() {
        let data = Data::builtin();
        for id in ids(&data) {
            assert!(sprite(id).is_some(), "{id}");
            assert_eq!(numbered(&data, number(&data, id)), Some(look(&data, id)));
        }
        assert!(Trap::ALL.iter().all(|kind| trap(*kind).sprite.is_some()));
    }
}
