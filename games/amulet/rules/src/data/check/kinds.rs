//! Checks classes, kits, monsters, bands, boons and traps.

use std::mem::discriminant;

use super::powers::{self, Owner, Source};
use super::{LARGEST, Location};
use crate::{Band, Boon, Class, Id, Kit, MonsterKind, Pack, Phase, Power, Stack, TrapKind};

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
    at.key("epilogue").prose(&class.epilogue);
    skills(at, Some(&class.skill), class.cantrip.as_ref());
    belongings(at, &class.gear, &class.pack);
}

pub(super) fn kit(at: &Location, kit: &Kit) {
    at.key("id").name(&kit.id);
    at.key("name").name(&kit.name);
    at.key("description").prose(&kit.description);
    at.key("class").class(&kit.class);
    let feat = at.key("feat");
    feat.key("count").between(kit.feat.count, 1, LARGEST);
    feat.key("description").prose(&kit.feat.description);
    skills(at, kit.skill.as_ref(), kit.cantrip.as_ref());
    belongings(at, &kit.gear, &kit.pack);
}

fn skills(at: &Location, skill: Option<&Power>, cantrip: Option<&Power>) {
    for (field, power) in [("skill", skill), ("cantrip", cantrip)] {
        if let Some(power) = power {
            powers::power(&at.key(field), power, Source::Skill);
        }
    }
}

fn belongings(at: &Location, gear: &[Id], pack: &[Stack]) {
    let mut roles = Vec::new();
    for (at, id) in at.key("gear").list(gear, MOST_GEAR) {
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
    for (at, stack) in at.key("pack").list(pack, Pack::SLOTS) {
        at.key("count").between(stack.count, 1, LARGEST);
        let (at, id) = (at.key("item"), &stack.item);
        if at
            .item(id)
            .is_some_and(|kind| !kind.needs_slot() || kind.is_guise())
        {
            at.report(format!(
                "no class can start with gold, the Amulet, a relic or a guise; take `{id}` out of `pack`"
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
    at.key("verb").prose(&kind.verb);
    at.key("entrance").prose(&kind.entrance);
    at.key("epitaph").prose(&kind.epitaph);
    if let Some(second) = &kind.phase {
        let at = at.key("phase");
        at.forbid(
            kind.powers.is_empty() || second.powers.is_empty(),
            "a second phase changes one list of `powers` for another; give the monster both",
        );
        phase(&at, second);
    }
}

fn phase(at: &Location, phase: &Phase) {
    at.key("below").between(phase.below, 1, 99);
    at.key("description").prose(&phase.description);
    if let Some(onset) = &phase.onset {
        let at = at.key("onset");
        at.key("telegraphed").forbid(
            onset.telegraphed,
            "an onset comes at once; remove `telegraphed`",
        );
        powers::power(&at, onset, Source::Monster);
    }
    for (at, power) in at.key("powers").list(&phase.powers, MOST_POWERS) {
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
    if let Some(class) = &boon.class {
        at.key("class").class(class);
    }
    let at = at.key("fuses");
    let is_a_pair = matches!(&boon.fuses[..], [one, other] if one != other);
    at.forbid(
        !boon.fuses.is_empty() && !is_a_pair,
        "`fuses` must name two different boons",
    );
    for (at, id) in at.list(&boon.fuses, usize::MAX) {
        at.boon(id);
    }
}

pub(super) fn trap(at: &Location, kind: &TrapKind) {
    at.look(kind.look());
    at.floors(kind.floors);
    at.key("weight").between(kind.weight, 0, LARGEST);
    powers::power(&at.key("power"), &kind.power, Source::Trap);
}
