//! What an item does, and what it would change.

use amulet_rules::{Data, ItemKind, Role, Seen, Stats};

use super::{capital, effects, pattern, power, traits};

/// Its chief figures, before the player's strength, in a few words.
pub fn figures(data: &Data, kind: &ItemKind) -> String {
    let first = |all: &[amulet_rules::Effect]| effects(data, &all[..all.len().min(1)]);
    match (&kind.role, &kind.thrown) {
        (Role::Weapon { damage, .. }, _) => format!("{damage} damage"),
        (Role::Armour { defence, .. }, _) => format!("{defence} defence"),
        (Role::Guise(_), _) => "unknown".to_owned(),
        (Role::Bow { shot: power, .. }, _) | (_, Some(power)) => first(&power.effects),
        _ => kind.power().map_or(String::new(), |it| first(&it.effects)),
    }
}

/// All that it does, and for gear, what putting it on would change. A sentence to a line.
pub fn details(seen: &Seen, data: &Data, kind: &ItemKind) -> Vec<String> {
    let sentence = |text: String| capital(&text) + ".";
    let mut lines = Vec::new();
    match &kind.role {
        Role::Guise(_) => lines.push(possible_kinds(seen, data, kind)),
        Role::Bow { shot, .. } => lines.push(sentence(power(data, shot))),
        _ => lines.extend(kind.power().map(|it| sentence(power(data, it)))),
    }
    lines.extend((kind.thrown.iter()).map(|it| format!("Thrown, {}.", power(data, it))));
    lines.push(traits(data, &kind.traits));

    let (hero, class) = (seen.hero(), data.class(&seen.player().kind));
    if let Some(then) = class.and_then(|class| hero.stats_if_equipped(data, class, &kind.id)) {
        let changes = changes(&hero.stats, &then);
        lines.extend((!changes.is_empty()).then(|| format!("In use: {changes}.")));
    }
    lines.retain(|line| !line.is_empty());
    lines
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
    let mut changes: Vec<_> = (figures(now).into_iter().zip(figures(then)))
        .filter(|(now, then)| now != then)
        .map(|((name, now), (_, then))| format!("{name} {now} → {then}"))
        .collect();
    if now.pattern != then.pattern {
        changes.push(match pattern(then.pattern) {
            "" => "a plain blow".to_owned(),
            words => words.to_owned(),
        });
    }
    changes.join(", ")
}
