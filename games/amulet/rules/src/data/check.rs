//! Finds data that reads well but makes no sense.

use std::collections::BTreeSet;

use super::{
    CLASSES_FILE, Class, Data, DataError, ITEMS_FILE, Id, ItemKind, MONSTERS_FILE, MonsterKind,
    Potion, Role, Scroll, Span, Spell, Trait,
};
use crate::{FLOORS, Pack, SIGHT_RADIUS};

/// Large enough for any game, and small enough that no sum of them overflows.
const LARGEST: i64 = 10_000;

type Checked = Result<(), String>;

pub(super) fn check(data: &Data) -> Result<(), DataError> {
    let mut ids = BTreeSet::new();
    let mut entry = |file, id: &Id, checked: Checked| {
        let unique = if ids.insert(id.clone()) {
            Ok(())
        } else {
            Err("this id is already taken; choose another".to_owned())
        };
        unique.and(checked).map_err(|message| DataError::Entry {
            file,
            id: id.clone(),
            message,
        })
    };

    for kind in data.items() {
        entry(ITEMS_FILE, &kind.id, item(data, kind))?;
    }
    for kind in data.monsters() {
        entry(MONSTERS_FILE, &kind.id, monster(data, kind))?;
    }
    for kind in data.classes() {
        entry(CLASSES_FILE, &kind.id, class(data, kind))?;
    }

    if data.classes().is_empty() {
        return Err(DataError::Missing {
            file: CLASSES_FILE,
            needed: "at least one class",
        });
    }
    if !data.items().iter().any(|kind| kind.role == Role::Amulet) {
        return Err(DataError::Missing {
            file: ITEMS_FILE,
            needed: "an item whose role is \"amulet\"",
        });
    }
    Ok(())
}

fn class(data: &Data, class: &Class) -> Checked {
    amount("health", class.health)?;
    amount("accuracy", class.accuracy)?;
    percent("evasion", class.evasion)?;
    percent("stealth", class.stealth)?;
    percent("search", class.search)?;
    between("ambush", class.ambush, 1, 10)?;
    class.spell.iter().try_for_each(spell)?;

    for id in &class.gear {
        if !known_item(data, id)?.is_gear() {
            return Err(format!(
                "`{id}` cannot be wielded or worn; put it in the pack"
            ));
        }
    }
    if class.pack.len() > Pack::SLOTS {
        return Err(format!("the pack has only {} slots", Pack::SLOTS));
    }
    for stack in &class.pack {
        amount("count", stack.count)?;
        if !known_item(data, &stack.item)?.needs_slot() {
            return Err(format!("`{}` is not kept in the pack", stack.item));
        }
    }
    Ok(())
}

fn monster(data: &Data, kind: &MonsterKind) -> Checked {
    amount("health", kind.health)?;
    amount("accuracy", kind.accuracy)?;
    percent("evasion", kind.evasion)?;
    between("defence", kind.defence, 0, LARGEST)?;
    percent("alertness", kind.alertness)?;
    percent("sleeps", kind.sleeps)?;
    span("damage", kind.damage, LARGEST)?;
    span("floors", kind.floors, FLOORS.into())?;
    between("weight", kind.weight, 0, LARGEST)?;
    span("group", kind.group, 9)?;

    kind.traits.iter().try_for_each(|feature| match feature {
        Trait::Erratic { percent: chance } => percent("percent", *chance),
        Trait::Flees { below_percent } => percent("below_percent", *below_percent),
        Trait::Poisons { turns } => amount("turns", *turns),
        Trait::Rages { bonus } => amount("bonus", *bonus),
        Trait::Regenerates { health } => amount("health", *health),
        Trait::Shoots {
            item,
            damage,
            range,
            ..
        } => known_item(data, item).and(ranged(*damage, *range)),
        Trait::Lightning(cast) | Trait::Breathes(cast) => spell(cast),
        Trait::Fast
        | Trait::Slow
        | Trait::Skittish
        | Trait::Shouts
        | Trait::Bony
        | Trait::Drains
        | Trait::Guardian => Ok(()),
    })
}

fn item(data: &Data, kind: &ItemKind) -> Checked {
    percent("breaks_percent", kind.breaks_percent)?;
    span("floors", kind.floors, FLOORS.into())?;
    between("weight", kind.weight, 0, LARGEST)?;
    span("count", kind.count, LARGEST)?;
    for floor in &kind.always_on {
        between("always_on", *floor, 1, FLOORS.into())?;
    }
    if let Some(thrown) = kind.thrown {
        ranged(thrown.damage, thrown.range)?;
    }

    match &kind.role {
        Role::Gold | Role::Amulet | Role::Ammo => Ok(()),
        Role::Scroll(Scroll::Mapping | Scroll::Teleport) => Ok(()),
        Role::Potion(Potion::Heal { health } | Potion::Life { health }) => {
            amount("health", *health)
        }
        Role::Potion(Potion::Strength { bonus }) => amount("bonus", *bonus),
        Role::Potion(Potion::Antidote { turns } | Potion::Haste { turns })
        | Role::Scroll(Scroll::Detect { turns }) => amount("turns", *turns),
        Role::Scroll(Scroll::Fireball {
            damage,
            range,
            radius,
        }) => ranged(*damage, *range).and(between("radius", *radius, 0, SIGHT_RADIUS.into())),
        Role::Weapon { damage, accuracy } => {
            span("damage", *damage, LARGEST).and(between("accuracy", *accuracy, -100, 100))
        }
        Role::Armour { defence, noise } => {
            amount("defence", *defence).and(percent("noise", *noise))
        }
        Role::Bow {
            ammo,
            damage,
            range,
        } => known_item(data, ammo).and(ranged(*damage, *range)),
    }
}

fn known_item<'a>(data: &'a Data, id: &Id) -> Result<&'a ItemKind, String> {
    data.item(id)
        .ok_or_else(|| format!("there is no item `{id}` in {ITEMS_FILE}"))
}

fn spell(spell: &Spell) -> Checked {
    ranged(spell.damage, spell.range).and(between("cooldown", spell.cooldown, 0, LARGEST))
}

fn ranged(damage: Span, range: i32) -> Checked {
    span("damage", damage, LARGEST).and(between("range", range, 1, SIGHT_RADIUS.into()))
}

fn span(field: &str, span: Span, most: i64) -> Checked {
    if span.min > span.max {
        return Err(format!("{field} must give its smaller number first"));
    }
    between(field, span.min, 1, most).and(between(field, span.max, 1, most))
}

fn amount(field: &str, value: impl Into<i64>) -> Checked {
    between(field, value, 1, LARGEST)
}

fn percent(field: &str, value: i32) -> Checked {
    between(field, value, 0, 100)
}

fn between(field: &str, value: impl Into<i64>, least: i64, most: i64) -> Checked {
    let value = value.into();
    if (least..=most).contains(&value) {
        Ok(())
    } else {
        Err(format!(
            "{field} is {value}, but must be from {least} to {most}"
        ))
    }
}
