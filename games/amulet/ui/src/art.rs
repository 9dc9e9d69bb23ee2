//! How each thing looks.

use std::sync::LazyLock;

use amulet_rules::{Cell, Colour, Data, Element, Seen, Status, Terrain};
use stage::Look;
use stage::{Sheet, Sprite, palette};
use wallop::{Color, Point};

static SHEET: LazyLock<Sheet> = LazyLock::new(|| {
    Sheet::embedded(&[
        include_str!("../art/boons.txt"),
        include_str!("../art/creatures.txt"),
        include_str!("../art/items.txt"),
        include_str!("../art/terrain.txt"),
    ])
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

/// The look of anything in the data.
pub fn look(data: &Data, id: &str) -> Look {
    let (glyph, color) = data.look(id).map_or(('?', palette::WHITE), |look| {
        (look.glyph, color(look.colour))
    });
    Look {
        sprite: sprite(id).or_else(|| sprite(&format!("boon_{id}"))),
        glyph,
        color: palette::readable(color),
    }
}

pub fn trap(data: &Data, id: &str) -> Look {
    Look {
        color: palette::DANGER,
        ..look(data, id)
    }
}

/// The look of the shove, or of a class's skill.
pub fn skill(name: &str) -> Look {
    Look {
        sprite: sprite(&format!("skill_{name}")),
        glyph: if name == "shove" { '»' } else { 'ϟ' },
        color: palette::SKY,
    }
}

pub fn element(element: Element) -> Color {
    match element {
        Element::Force => palette::CREAM,
        Element::Fire => palette::EMBER,
        Element::Shock => palette::SKY,
        Element::Water => palette::BLUE,
        Element::Poison => palette::LIME,
        Element::Spores | Element::Magic => palette::LILAC,
        Element::Web => palette::WHITE,
        Element::Growth => palette::LEAF,
        Element::Sound => palette::GOLD,
    }
}

/// The sign over a creature that has a status, and its colour.
pub fn status(status: Status) -> (&'static str, Color) {
    match status {
        Status::Poisoned => ("•", palette::LIME),
        Status::Burning => ("▲", palette::ORANGE),
        Status::Stuck => ("#", palette::WHITE),
        Status::Dazed => ("★", palette::GOLD),
        Status::Hasted => ("ϟ", palette::SKY),
        Status::Poised => ("†", palette::CREAM),
        Status::Pausing => ("…", palette::MIST),
        _ => ("", palette::ICE),
    }
}

pub fn tombstone() -> Look {
    Look {
        sprite: sprite("tombstone"),
        glyph: '†',
        color: palette::MIST,
    }
}

pub fn fireball() -> Look {
    Look {
        sprite: sprite("fireball"),
        glyph: '*',
        color: palette::ORANGE,
    }
}

pub fn barrel() -> Look {
    Look {
        sprite: sprite("barrel"),
        glyph: Terrain::Barrel.look().glyph,
        color: palette::ORANGE,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everything_in_the_data_has_a_sprite() {
        let data = Data::builtin();
        let ids = (data.classes().iter().map(|it| &it.id))
            .chain(data.monsters().iter().map(|it| &it.id))
            .chain(data.items().iter().map(|it| &it.id))
            .chain(data.boons().iter().map(|it| &it.id));
        for id in ids {
            assert!(look(&data, id).sprite.is_some(), "{id}");
        }
        assert!(data.traps().iter().all(|kind| sprite(&kind.id).is_some()));
        let mut skills = data.classes().iter().map(|class| &class.skill.name);
        assert!(skills.all(|name| skill(name).sprite.is_some()));
    }
}
