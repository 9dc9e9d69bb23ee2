//! Which items are worth a walk.

use grid::Cell;

use crate::{Data, GearSlot, Hero, ItemKind, Pack, Role, Seen};

/// So many slots are kept clear of spare gear.
const SPARE_SLOTS: usize = 4;

/// The Amulet is not among them, since taking it is a choice.
pub(super) fn is_worth_fetching(seen: &Seen, data: &Data, cell: Cell) -> bool {
    let hero = seen.hero();
    let mut stacks = seen
        .pile(cell)
        .iter()
        .filter(|it| !seen.was_dropped(cell, &it.item));
    seen.ware(cell).is_none()
        && stacks.any(|it| {
            hero.has_room_for(data, &it.item)
                && data
                    .item(&it.item)
                    .is_some_and(|kind| is_of_use(hero, data, kind))
        })
}

fn is_of_use(hero: &Hero, data: &Data, kind: &ItemKind) -> bool {
    let carried = hero.pack.iter().map(|(_, stack)| &stack.item);
    let mut owned = hero
        .gear
        .iter()
        .chain(carried)
        .filter_map(|id| data.item(id));
    match &kind.role {
        Role::Amulet => false,
        Role::Ammo if kind.thrown.is_none() => {
            owned.any(|it| matches!(&it.role, Role::Bow { ammo, .. } if *ammo == kind.id))
        }
        role if GearSlot::of(role).is_some() => {
            hero.pack.iter().count() + SPARE_SLOTS < Pack::SLOTS
                && !owned.any(|it| is_as_good(it, kind))
        }
        _ => true,
    }
}

/// Whether one piece of gear does all that another does.
fn is_as_good(own: &ItemKind, other: &ItemKind) -> bool {
    let has_its_numbers = match (&own.role, &other.role) {
        (
            Role::Weapon {
                damage, pattern, ..
            },
            Role::Weapon {
                damage: its,
                pattern: way,
                ..
            },
        ) => pattern == way && damage.min >= its.min && damage.max >= its.max,
        (
            Role::Armour {
                defence, evasion, ..
            },
            Role::Armour {
                defence: its,
                evasion: nimbleness,
                ..
            },
        ) => defence > its && *nimbleness <= 0 || defence >= its && evasion >= nimbleness,
        (role, other) => role == other,
    };
    has_its_numbers && other.traits.iter().all(|it| own.traits.contains(it))
}
