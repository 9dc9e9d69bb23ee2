//! Checks classes, monsters, bands, boons and traps.

use std::mem::discriminant;

use super::powers::{self, Owner, Source};
use super::{LARGEST, Location};
use crate::{Band, Boon, Class, MonsterKind, Pack, TrapKind};

const MOST_ACCURACY: i64 = 1000;
const MOST_POWERS: usize = 8;
const MOST_MEMBERS: usize = 8;
/// A weapon, armour and a bow.
const MOST_GEAR: usize = 3;

pub(super) fn class(at: &Location, class: &Class) {
    at.look(class.look());
    at.key("health").between(class.health, 1, LARGEST);
    at.key("accuracy").between(class.accuracy, 1, MOST_ACCURACY);
    at.key("evasion").percent(class.evasion);
    at.key("stealth").percent(class.stealth);
    at.key("search").percent(class.search);
    powers::traits(at, &class.traits, Owner::Player);
    powers::power(&at.key("skill"), &class.skill, Source::Skill);

    let mut roles = Vec::new();
    for (at, id) in at.key("gear").list(&class.gear, MOST_GEAR) {
        let Some(kind) = at.item(id) else { continue };
        if !kind.is_gear() {
            at.report(format!(
                "`{id}` cannot be wielded or worn; put it in `pack`"
            ));
        } else if roles.contains(&discriminant(&kind.role)) {
            at.report(format!(
                "`{id}` is the second of its sort in `gear`; put it in `pack`"
            ));
        }
        roles.push(discriminant(&kind.role));
    }
    for (at, stack) in at.key("pack").list(&class.pack, Pack::SLOTS) {
        at.key("count").between(stack.count, 1, LARGEST);
        let (at, id) = (at.key("item"), &stack.item);
        if at
            .item(id)
            .is_some_and(|kind| !kind.needs_slot() || kind.is_guise())
        {
            at.report(format!(
                "no class can start with gold, the Amulet or a guise; take `{id}` out of `pack`"
            ));
        }
    }
}

pub(super) fn monster(at: &Location, kind: &MonsterKind) {
    at.look(kind.look());
    at.key("health").between(kind.health, 1, LARGEST);
    if let Some(damage) = kind.damage {
        at.key("damage").span(damage, LARGEST);
    }
    at.key("accuracy").between(kind.accuracy, 1, MOST_ACCURACY);
    at.key("evasion").percent(kind.evasion);
    at.key("defence").between(kind.defence, 0, LARGEST);
    at.key("alertness").percent(kind.alertness);
    powers::traits(at, &kind.traits, Owner::Monster);
    for (at, power) in at.key("powers").list(&kind.powers, MOST_POWERS) {
        powers::power(&at, power, Source::Monster);
    }
}

pub(super) fn band(at: &Location, band: &Band) {
    at.floors(band.floors);
    at.key("weight").between(band.weight, 0, LARGEST);
    at.key("sleeps").percent(band.sleeps);
    let members = at.key("members");
    members.forbid(
        band.members.is_empty(),
        "`members` is empty; name a monster",
    );
    for (at, id) in members.list(&band.members, MOST_MEMBERS) {
        at.monster(id);
    }
}

pub(super) fn boon(at: &Location, boon: &Boon) {
    at.look(boon.look());
    powers::traits(at, &boon.traits, Owner::Player);
}

pub(super) fn trap(at: &Location, kind: &TrapKind) {
    at.look(kind.look());
    at.floors(kind.floors);
    at.key("weight").between(kind.weight, 0, LARGEST);
    powers::power(&at.key("power"), &kind.power, Source::Trap);
}
