//! How each thing looks.

use std::sync::LazyLock;

use coven_rules::{Kind, Prize, Spell, Thing, Upgrade};
use stage::Look;
use stage::palette::{
    ASH, GOLD, ICE, LEAF, LILAC, MIST, ORANGE, RED, SKY, TAN, TEAL, VIOLET, WHITE,
};
use stage::{Sheet, Sprite};
use wallop::Color;

static SHEET: LazyLock<Sheet> = LazyLock::new(|| {
    Sheet::embedded(&[
        include_str!("../art/creatures.txt"),
        include_str!("../art/things.txt"),
        include_str!("../art/ground.txt"),
        include_str!("../art/icons.txt"),
    ])
});

pub fn sprite(name: &str) -> Option<&'static Sprite> {
    SHEET.get(name)
}

pub fn sheet() -> &'static Sheet {
    &SHEET
}

/// The name of its sprite, and its colour.
const fn kind(kind: Kind) -> (&'static str, Color) {
    match kind {
        Kind::BlueWizard => ("wizard_blue", SKY),
        Kind::RedWizard => ("wizard_red", ORANGE),
        Kind::PurpleWizard => ("wizard_purple", LILAC),
        Kind::White => ("ghost_white", WHITE),
        Kind::Lilac => ("ghost_lilac", LILAC),
        Kind::Blue => ("ghost_blue", SKY),
        Kind::Red => ("ghost_red", RED),
        Kind::Green => ("ghost_green", LEAF),
        Kind::Grey => ("ghost_grey", MIST),
        Kind::Amber => ("ghost_amber", ORANGE),
        Kind::Black => ("ghost_black", VIOLET),
        Kind::Lantern => ("beacon_0", GOLD),
        Kind::Pillar => ("pillar", MIST),
        Kind::King => ("ghost_boss", GOLD),
        Kind::Rift => ("rift", LILAC),
    }
}

pub const fn color(of: Kind) -> Color {
    kind(of).1
}

pub fn unit(of: Kind) -> Look {
    let (name, color) = kind(of);
    SHEET.look(name, of.letter(), color)
}

/// A lantern, with its flame as it is at an idle tick.
pub fn lantern(tick: u32) -> Look {
    SHEET.look(
        &format!("beacon_{}", tick % 4),
        Kind::Lantern.letter(),
        GOLD,
    )
}

/// `variant` chooses among a thing's pictures, if it has several.
pub fn thing(thing: Thing, variant: u32) -> Look {
    let (name, count, color) = match thing {
        Thing::Food => ("food", 1, ORANGE),
        Thing::Crystal => ("crystal", 1, ICE),
        Thing::Slime => ("slime", 1, TEAL),
        Thing::Omen(_) => ("omen", 1, LILAC),
        Thing::Grave => ("grave", 1, MIST),
        Thing::Straw => ("straw", 2, TAN),
        Thing::Fire(_) => ("fire", 4, ORANGE),
        Thing::Ice => ("ice", 2, SKY),
    };
    let name = if count > 1 {
        format!("{name}_{}", variant % count)
    } else {
        name.to_owned()
    };
    SHEET.look(&name, thing.letter(), color)
}

/// One point of the campaign's light.
pub fn light(is_lit: bool) -> Look {
    if is_lit {
        SHEET.look("icon_light", '✦', GOLD)
    } else {
        SHEET.look("icon_dark", '·', ASH)
    }
}

pub fn prize(prize: Prize) -> Look {
    match prize {
        Prize::Light(_) => light(true),
        Prize::Charm(charm) => upgrade(charm),
    }
}

pub fn spell(spell: Spell) -> Look {
    SHEET.look(&format!("spell_{}", spell.name()), '✦', GOLD)
}

pub fn bolt(wizard: Kind) -> Look {
    SHEET.look(&kind(wizard).0.replace("wizard", "bolt"), '*', WHITE)
}

pub fn fireball() -> Look {
    SHEET.look("fireball", '*', WHITE)
}

pub fn spit() -> Look {
    SHEET.look("gob", '*', WHITE)
}

pub fn upgrade(upgrade: Upgrade) -> Look {
    let name = match upgrade {
        Upgrade::Learn(learnt) => return spell(learnt),
        Upgrade::Vigour => "heart",
        Upgrade::Fleet => "boot",
        Upgrade::Hoard => "quiver",
        Upgrade::Keen => "eye",
        Upgrade::Edge => "sword",
        Upgrade::Ward => "shield",
        Upgrade::Farsight => "spyglass",
        Upgrade::Frost => "frost",
        Upgrade::Wildfire => "flame",
        Upgrade::Crush => "hammer",
        Upgrade::Leech => "leech",
        Upgrade::Echo => "echo",
        Upgrade::Feast => "bread",
        Upgrade::Tide => "wave",
        Upgrade::Haste => "hourglass",
        Upgrade::Kinship => "skull",
    };
    SHEET.look(&format!("icon_{name}"), '✦', LILAC)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everything_has_a_sprite() {
        let units = Kind::ALL.into_iter().map(unit);
        let spells = Spell::ALL.map(spell);
        let things = Thing::ALL
            .into_iter()
            .flat_map(|it| (0..4).map(move |variant| thing(it, variant)));
        let missiles = Kind::WIZARDS
            .map(bolt)
            .into_iter()
            .chain([fireball(), spit()]);
        let mut all = units
            .chain(spells)
            .chain(missiles)
            .chain(things)
            .chain([light(true), light(false), lantern(3)])
            .chain(Upgrade::CHARMS.map(upgrade));
        assert!(all.all(|look| look.sprite.is_some()));
    }
}
