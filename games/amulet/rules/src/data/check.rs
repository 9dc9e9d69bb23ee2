//! Finds data that reads well but makes no sense.

use std::collections::BTreeSet;

use super::{
    CLASSES_FILE, Class, Data, DataError, ITEMS_FILE, Id, ItemKind, Look, MONSTERS_FILE,
    MonsterKind, Potion, Role, Scroll, Span, Spell, Trait,
};
use crate::{FLOORS, Pack, SIGHT_RADIUS};

/// Large enough for any game, and small enough that no sum of them overflows.
const LARGEST: i64 = 10_000;
const MOST_KINDS: usize = 1000;
const MOST_TRAITS: i64 = 16;
const LONGEST_NAME: i64 = 64;
const LONGEST_DESCRIPTION: i64 = 400;

type Checked = Result<(), String>;

pub(super) fn check(data: &Data) -> Result<(), DataError> {
    let mut ids = BTreeSet::new();
    let mut entry = |file, id: &Id, checked: Checked| {
        let unique = if ids.insert(id.clone()) {
            Ok(())
        } else {
            Err("this id is already taken; choose another".to_owned())
        };
        let fits = if ids.len() <= MOST_KINDS {
            Ok(())
        } else {
            Err(format!("there can be only {MOST_KINDS} kinds in all"))
        };
        unique
            .and(fits)
            .and(checked)
            .map_err(|message| DataError::Entry {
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

/// Checks all of a class but the items that it starts with.
pub(crate) fn class_numbers(class: &Class) -> Checked {
    amount("health", class.health)?;
    amount("accuracy", class.accuracy)?;
    percent("evasion", class.evasion)?;
    percent("stealth", class.stealth)?;
    percent("search", class.search)?;
    between("ambush", class.ambush, 1, 10)?;
    class.spell.iter().try_for_each(spell)
}

fn class(data: &Data, class: &Class) -> Checked {
    look(class.look())?;
    class_numbers(class)?;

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
    look(kind.look())?;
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
    between(
        "the number of traits",
        kind.traits.len() as i64,
        0,
        MOST_TRAITS,
    )?;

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
    look(kind.look())?;
    text("plural", &kind.plural, 1, LONGEST_NAME)?;
    percent("breaks_percent", kind.breaks_percent)?;
    span("floors", kind.floors, FLOORS.into())?;
    between("weight", kind.weight, 0, LARGEST)?;
    span("count", kind.count, LARGEST)?;
    for floor in &kind.always_on {
        between("always_on", *floor, 1, FLOORS.into())?;
    }
    if let Some(thrown) = kind.thrown {
        ranged(thrown.damage, thrown.range)?;
        between("poison_turns", thrown.poison_turns, 0, LARGEST)?;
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

fn look(look: Look) -> Checked {
    if look.glyph.is_control() {
        return Err("glyph must be a character that can be printed".to_owned());
    }
    text("id", look.id, 1, LONGEST_NAME)?;
    text("name", look.name, 1, LONGEST_NAME)?;
    text("description", look.description, 0, LONGEST_DESCRIPTION)
}

fn text(field: &str, text: &str, shortest: i64, longest: i64) -> Checked {
    if text.contains(char::is_control) {
        return Err(format!("{field} must be one line of plain text"));
    }
    let length = text.chars().count() as i64;
    between(&format!("the length of {field}"), length, shortest, longest)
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
