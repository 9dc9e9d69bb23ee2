//! Things, odds and causes in words.

use amulet_rules::{Cause, Data, ItemKind, Odds, Role, Scroll, Seen, Span, Stack, with_article};

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .map(|first| first.to_uppercase().chain(letters).collect())
        .unwrap_or_default()
}

/// "a dart", "3 darts".
pub fn stack(data: &Data, stack: &Stack) -> String {
    match data.item(&stack.item) {
        Some(kind) if stack.count > 1 || kind.role == Role::Gold => {
            format!("{} {}", stack.count, kind.plural)
        }
        _ => with_article(data.name(&stack.item)),
    }
}

/// "dart", "3 darts".
pub fn label(data: &Data, items: &Stack) -> String {
    if items.count > 1 {
        stack(data, items)
    } else {
        data.name(&items.item).to_owned()
    }
}

pub fn odds(odds: Odds) -> String {
    format!("{}% to hit, {} damage", odds.hit_percent, odds.damage)
}

pub fn reach(damage: Span, range: i32) -> String {
    format!("{} damage, range {range}", damage)
}

/// An item's figures, before the player's strength, if it has any.
pub fn figures(kind: &ItemKind) -> String {
    match (&kind.role, kind.thrown) {
        (
            Role::Weapon {
                damage,
                accuracy: 0,
            },
            _,
        ) => format!("{} damage", damage),
        (Role::Weapon { damage, accuracy }, _) => {
            format!("{} damage, {accuracy:+}% to hit", damage)
        }
        (Role::Armour { defence, noise: 0 }, _) => format!("{defence} defence"),
        (Role::Armour { defence, noise }, _) => format!("{defence} defence, -{noise}% stealth"),
        (
            Role::Bow { damage, range, .. } | Role::Scroll(Scroll::Fireball { damage, range, .. }),
            _,
        ) => reach(*damage, *range),
        (_, Some(thrown)) => reach(thrown.damage, thrown.range),
        _ => String::new(),
    }
}

/// What killed the player, as a sentence with no full stop.
pub fn death(data: &Data, seen: &Seen, cause: &Cause) -> String {
    let whose = |by: &str| {
        if seen.player().kind == by {
            "your own".to_owned()
        } else {
            with_article(data.name(by)) + "'s"
        }
    };
    match cause {
        Cause::Melee { by } => format!("Killed by {}", with_article(data.name(by))),
        Cause::Missile { by, item } => format!("Killed by {} {}", whose(by), data.name(item)),
        Cause::Lightning { by } => format!("Killed by {} bolt", whose(by)),
        Cause::Fire { by } => format!("Killed by {} fire", whose(by)),
        Cause::Trap(trap) => format!("Killed by {}", with_article(trap.look().name)),
        Cause::Poison => "Killed by poison".to_owned(),
        Cause::Fall => "Killed by a fall".to_owned(),
    }
}
