//! How each thing looks.

use std::sync::LazyLock;

use amulet_rules::{Cell, Colour, Data, Element, Mood, Seen, Status, Terrain, Trait};
use stage::Look;
use stage::{Sheet, Sprite, Symptom, palette};
use wallop::{Color, Point};

static SHEET: LazyLock<Sheet> = LazyLock::new(|| {
    Sheet::embedded(&[
        include_str!("../art/beasts.txt"),
        include_str!("../art/boons.txt"),
        include_str!("../art/bosses.txt"),
        include_str!("../art/caves.txt"),
        include_str!("../art/crypt.txt"),
        include_str!("../art/folk.txt"),
        include_str!("../art/halls.txt"),
        include_str!("../art/heroes.txt"),
        include_str!("../art/icons.txt"),
        include_str!("../art/items.txt"),
        include_str!("../art/motion.txt"),
        include_str!("../art/portraits.txt"),
        include_str!("../art/relics.txt"),
        include_str!("../art/rivals.txt"),
        include_str!("../art/terrain.txt"),
    ])
});

pub fn sheet() -> &'static Sheet {
    &SHEET
}

pub fn sprite(name: &str) -> Option<&'static Sprite> {
    SHEET.get(name)
}

/// `NAME_0`, `NAME_1` and so on.
pub fn numbered(name: &str) -> Vec<&'static Sprite> {
    SHEET.numbered(name)
}

/// A frame of a loop. Each cell is at its own place in it.
pub fn looped(name: &str, cell: Cell, idle_tick: u32) -> Option<&'static Sprite> {
    let frames = numbered(name);
    let frame = stage::light::noise((cell.x, cell.y), 7) + idle_tick;
    frames.get(frame as usize % frames.len().max(1)).copied()
}

pub fn is_boss(data: &Data, id: &str) -> bool {
    data.monster(id).is_some_and(|kind| kind.has(&Trait::Boss))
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
    let look = SHEET.look(id, glyph, palette::readable(color));
    Look {
        sprite: look.sprite.or_else(|| sprite(&format!("boon_{id}"))),
        ..look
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
    let glyph = if name == "shove" { '»' } else { 'ϟ' };
    SHEET.look(&format!("skill_{name}"), glyph, palette::SKY)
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

/// One of those in `art/icons.txt`, which has no glyph.
pub fn icon(name: &str) -> Look {
    SHEET.look(name, ' ', palette::ICE)
}

pub fn status(status: Status) -> Look {
    let (name, color) = match status {
        Status::Poisoned => ("status_poisoned", palette::LIME),
        Status::Burning => ("status_burning", palette::ORANGE),
        Status::Stuck => ("status_stuck", palette::WHITE),
        Status::Dazed => ("status_dazed", palette::GOLD),
        Status::Steady => ("status_steady", palette::ICE),
        Status::Hasted => ("status_hasted", palette::SKY),
        Status::Levitating => ("status_levitating", palette::ICE),
        Status::Fireproof => ("status_fireproof", palette::ICE),
        Status::Immune => ("status_immune", palette::ICE),
        Status::Hidden => ("status_hidden", palette::ICE),
        Status::Braced => ("status_braced", palette::ICE),
        Status::Poised => ("status_poised", palette::CREAM),
        Status::Detecting => ("status_detecting", palette::ICE),
        Status::Recharging => ("status_recharging", palette::ICE),
        Status::Winded => ("status_winded", palette::ICE),
        Status::Pausing => ("status_pausing", palette::MIST),
    };
    Look {
        color,
        ..icon(name)
    }
}

/// None if only a badge shows it.
pub fn symptom(status: Status) -> Option<Symptom> {
    match status {
        Status::Burning => Some(Symptom::Flames),
        Status::Poisoned => Some(Symptom::Bubbles),
        Status::Dazed => Some(Symptom::Stars),
        Status::Stuck => Some(Symptom::Threads),
        Status::Steady
        | Status::Hasted
        | Status::Levitating
        | Status::Fireproof
        | Status::Immune
        | Status::Hidden
        | Status::Poised
        | Status::Braced
        | Status::Detecting
        | Status::Recharging
        | Status::Winded
        | Status::Pausing => None,
    }
}

/// What floats over the map in place of a word.
pub fn sign(word: &str) -> Option<Look> {
    Some(ui::icons::named(match word {
        "Foiled" => "small_cross",
        "Stolen!" => "small_coin",
        "Trap" | "Trap!" => "small_warning",
        "A door!" => "small_eye",
        _ => {
            let look = icon(&format!("status_{}", word.to_lowercase()));
            return look.sprite.map(|_| look);
        }
    }))
}

pub fn mood(mood: Mood) -> Look {
    let (name, color) = match mood {
        Mood::Dormant => ("mood_dormant", palette::MIST),
        Mood::Asleep => ("mood_asleep", palette::ICE),
        Mood::Wandering => ("mood_wandering", palette::GOLD),
        Mood::Hunting => ("mood_hunting", palette::DANGER),
        Mood::Fleeing => ("mood_fleeing", palette::ICE),
    };
    Look {
        color,
        ..icon(name)
    }
}

pub fn tombstone() -> Look {
    SHEET.look("tombstone", '†', palette::MIST)
}

pub fn fireball() -> Look {
    SHEET.look("fireball", '*', palette::ORANGE)
}

pub fn boulder() -> Look {
    SHEET.look("boulder", 'o', palette::STONE)
}

pub fn barrel() -> Look {
    SHEET.look("barrel", Terrain::Barrel.look().glyph, palette::ORANGE)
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
        let own = data
            .classes()
            .iter()
            .flat_map(|it| [Some(&it.skill), it.cantrip.as_ref()]);
        let kits = data
            .kits()
            .iter()
            .flat_map(|it| [it.skill.as_ref(), it.cantrip.as_ref()]);
        assert!(
            own.chain(kits)
                .flatten()
                .all(|it| skill(&it.name).sprite.is_some())
        );
        assert!(sprite(amulet_rules::HIDDEN_TRAP.id).is_some());
    }
}
