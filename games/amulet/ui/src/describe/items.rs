//! An item's figures, and what it would change.

use amulet_rules::{Data, Effect, GearSlot, ItemKind, Power, Role, Seen, Stats};

/// The first number that a power has to show, such as "5-8 damage". Empty if it has none.
pub fn figure(power: &Power) -> String {
    use Effect::*;
    let mut figures = power.effects.iter().filter_map(|effect| {
        Some(match effect {
            Damage(roll) | Barrels(roll) => format!("{roll} damage"),
            Fire(roll) => format!("{roll} fire"),
            Shock(roll) => format!("{roll} shock"),
            Heal(health) => format!("heals {health}"),
            Life(health) => format!("+{health} health"),
            Strength(more) => format!("+{more} damage"),
            Ward(more) => format!("+{more} defence"),
            Feed(more) => format!("+{more} reserve"),
            Inflict { turns, .. } => super::counted(*turns, "turn"),
            Blow
            | Push(_)
            | Pull(_)
            | Cure(_)
            | Leave(_)
            | Summon { .. }
            | Teleport
            | Swap
            | Steal
            | Sleep
            | Noise(_)
            | Map
            | Identify
            | Perish => return None,
        })
    });
    figures.next().unwrap_or_default()
}

/// Its chief figure, before the player's strength.
pub fn figures(kind: &ItemKind) -> String {
    match (&kind.role, &kind.thrown) {
        (Role::Weapon { damage, .. }, _) => format!("{damage} damage"),
        (Role::Armour { defence, .. }, _) => format!("{defence} defence"),
        (Role::Guise(_), _) => "unknown".to_owned(),
        (Role::Bow { shot: power, .. }, _) | (_, Some(power)) => figure(power),
        _ => kind.power().map(figure).unwrap_or_default(),
    }
}

/// What it could be if it is unknown, or else what putting it on would change.
pub fn details(seen: &Seen, data: &Data, kind: &ItemKind) -> String {
    let (hero, class) = (seen.hero(), data.class(&seen.player().kind));
    let then = class.and_then(|class| hero.stats_if_equipped(data, class, &kind.id));
    match then.map(|then| changes(&hero.stats, &then)) {
        _ if kind.is_guise() => possible_kinds(seen, data, kind),
        Some(changes) if !changes.is_empty() => {
            format!("In use: {changes}.{}", loss(seen, data, kind))
        }
        Some(_) | None => String::new(),
    }
}

/// What would be given up with the gear that it replaces, besides figures.
fn loss(seen: &Seen, data: &Data, kind: &ItemKind) -> String {
    let worn = GearSlot::of(&kind.role).and_then(|slot| data.item(seen.hero().gear.get(slot)?));
    let worn = worn.filter(|it| it.traits.iter().any(|it| !kind.traits.contains(it)));
    worn.map(|it| format!(" You would lose your {}: {}", it.name, it.description))
        .unwrap_or_default()
}

/// What an unknown item could still be.
fn possible_kinds(seen: &Seen, data: &Data, guise: &ItemKind) -> String {
    let unknown = data.items().iter().filter(|kind| {
        kind.family() == guise.family() && !kind.is_guise() && !seen.hero().known.contains(&kind.id)
    });
    let names: Vec<_> = unknown
        .map(|kind| kind.name.split_once(" of ").map_or(&*kind.name, |it| it.1))
        .collect();
    format!("One of: {}.", names.join(", "))
}

fn changes(now: &Stats, then: &Stats) -> String {
    let figures = |stats: &Stats| {
        [
            ("damage", stats.damage.to_string()),
            ("accuracy", format!("{}%", stats.accuracy)),
            ("defence", stats.defence.to_string()),
            ("evasion", format!("{}%", stats.evasion)),
            ("stealth", format!("{}%", stats.stealth)),
        ]
    };
    let changes: Vec<_> = (figures(now).into_iter().zip(figures(then)))
        .filter(|(now, then)| now != then)
        .map(|((name, now), (_, then))| format!("{name} {now} → {then}"))
        .collect();
    changes.join(", ")
}
