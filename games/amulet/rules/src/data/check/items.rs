//! Checks items, one by one and as a set.

use super::powers::{self, Owner, Source};
use super::{Checker, LARGEST, Location};
use crate::data::table::Table;
use crate::{FLOORS, Family, ItemKind, Role};

pub(super) fn item(at: &Location, kind: &ItemKind) {
    at.look(kind.look());
    at.key("plural").name(&kind.plural);
    at.key("breaks_percent").percent(kind.breaks_percent);
    at.key("weight").between(kind.weight, 0, LARGEST);
    at.key("prize").between(kind.prize, 0, LARGEST);
    at.key("verb").prose(&kind.verb);
    at.floors(kind.floors);
    at.key("count").span(kind.count, LARGEST);
    for (at, floor) in at.key("always_on").list(&kind.always_on, FLOORS as usize) {
        at.between(*floor, 1, FLOORS.into());
    }
    powers::traits(at, &kind.traits, Owner::Player);
    if let Some(power) = &kind.thrown {
        powers::power(&at.key("thrown"), power, Source::Missile);
    }
    role(&at.key("role"), &kind.role);
    if at.has_read("role") {
        fit_for_role(at, kind);
    }
}

fn role(at: &Location, role: &Role) {
    match role {
        Role::Gold | Role::Amulet | Role::Relic | Role::Ammo | Role::Guise(_) => {}
        Role::Potion(power) => powers::power(&at.key("potion"), power, Source::Consumable),
        Role::Scroll(power) => powers::power(&at.key("scroll"), power, Source::Consumable),
        Role::Food(power) => powers::power(&at.key("food"), power, Source::Consumable),
        Role::Rune(power) => powers::power(&at.key("rune"), power, Source::Rune),
        Role::Weapon {
            damage, accuracy, ..
        } => {
            let at = at.key("weapon");
            at.key("damage").span(*damage, LARGEST);
            at.key("accuracy").between(*accuracy, -100, 100);
        }
        Role::Armour {
            defence,
            evasion,
            noise,
        } => {
            let at = at.key("armour");
            at.key("defence").between(*defence, 0, LARGEST / 2);
            at.key("evasion").between(*evasion, -100, 100);
            at.key("noise").percent(*noise);
        }
        Role::Bow { ammo, shot } => {
            let at = at.key("bow");
            powers::power(&at.key("shot"), shot, Source::Missile);
            let at = at.key("ammo");
            if at.item(ammo).is_some_and(|kind| kind.role != Role::Ammo) {
                at.report(format!(
                    "`{ammo}` cannot be shot; name an item whose role is \"ammo\""
                ));
            }
        }
    }
}

fn fit_for_role(at: &Location, kind: &ItemKind) {
    at.key("traits").forbid(
        !kind.traits.is_empty()
            && !kind.is_gear()
            && !matches!(kind.role, Role::Relic | Role::Amulet),
        "only a weapon, armour, a bow, a relic or the Amulet gives its traits; remove `traits`",
    );
    at.key("price").forbid(
        kind.price > 0 && (kind.is_guise() || matches!(kind.role, Role::Gold | Role::Amulet)),
        "gold, the Amulet and guises cannot be sold; remove `price`",
    );
    let is_never_loot = kind.is_guise() || kind.role == Role::Amulet;
    at.key("weight").forbid(
        is_never_loot && kind.weight > 0,
        "the Amulet and guises are never loot; remove `weight`",
    );
    at.key("prize").forbid(
        is_never_loot && kind.prize > 0,
        "the Amulet and guises are never loot; remove `prize`",
    );
    at.key("always_on").forbid(
        is_never_loot && !kind.always_on.is_empty(),
        "the Amulet and guises are never loot; remove `always_on`",
    );
}

pub(super) fn all_together(checker: &Checker) {
    let items = checker.data.items();
    let is_unsure = |entry| checker.unread.has_field(Table::Item, entry, "role");
    // An item whose role could not be read might be the one that is lacking.
    let unsure = (0..items.len()).filter(|entry| is_unsure(*entry)).count();
    if checker.unread.tables.contains(&Table::Item) {
        return;
    }
    if unsure == 0 && !items.iter().any(|kind| kind.role == Role::Amulet) {
        Location::table(checker, Table::Item)
            .report("there is no Amulet to win with; add an item with role = \"amulet\"");
    }

    for (family, name) in [(Family::Potion, "potion"), (Family::Scroll, "scroll")] {
        let members = (0..items.len()).filter(|entry| items[*entry].family() == Some(family));
        let (guises, real): (Vec<_>, Vec<_>) = members.partition(|entry| items[*entry].is_guise());
        if let Some(&entry) = real.get(guises.len() + unsure) {
            let (needed, found) = (real.len(), guises.len());
            Location::entry(checker, Table::Item, entry)
                .key("role")
                .report(format!(
                    "there are {needed} {name}s but {found} guises for them; \
                 add items with role = {{ guise = \"{name}\" }} until each has one"
                ));
        }
    }
}
