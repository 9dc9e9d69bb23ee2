//! Figures, odds and causes in words. What a thing does is said by its own description, in the data.

mod items;
mod outcomes;

use amulet_rules::{
    Cause, Data, FALL_DAMAGE, Harm, MeleeOdds, Odds, Role, Seen, Span, Stack, is_lair, with_article,
};

pub use items::{details, figure, figures};
pub use outcomes::fate;
pub use stage::words::{capital, counted};

/// "a dart", "3 darts".
pub fn stack(data: &Data, stack: &Stack) -> String {
    match data.item(&stack.item) {
        Some(kind) if stack.count > 1 || kind.role == Role::Gold => {
            format!("{} {}", stack.count, kind.plural)
        }
        _ => with_article(data.name(&stack.item)),
    }
}

/// "a", "a and b", "a, b and c".
pub fn listed(phrases: &[String]) -> String {
    match phrases {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => phrases.concat(),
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

/// "80%, 3-6 damage, kills in 2-4", for a blow that is struck again and again at this much health.
pub fn blows(odds: Odds, health: i32) -> String {
    format!("{}, {}", chances(odds), toll(odds.hits_to_kill(health)))
}

/// The same for the player's blows, of which the first may be better than the rest.
pub fn own_blows(odds: MeleeOdds, health: i32) -> String {
    let toll = match odds.hits_to_kill(health) {
        (Some(fewest), None) => format!("kills in {fewest} or more"),
        (fewest, most) => toll(fewest.zip(most).map(|(min, max)| Span::new(min, max))),
    };
    let first = chances(odds.dealt);
    if odds.dealt == odds.dealt_later || odds.dealt.damage.min >= health {
        format!("{first}, {toll}")
    } else {
        format!("{first} now, then {}; {toll}", chances(odds.dealt_later))
    }
}

/// "80%, 3-6 damage, may kill", for one attack on this much health.
pub fn odds(odds: Odds, health: i32) -> String {
    match odds.hits_to_kill(health).map(|hits| (hits.min, hits.max)) {
        None => "cannot hit".to_owned(),
        Some((1, 1)) => chances(odds) + ", kills",
        Some((1, _)) => chances(odds) + ", may kill",
        Some(_) => chances(odds),
    }
}

fn chances(odds: Odds) -> String {
    format!("{}%, {} damage", odds.hit_percent, odds.damage)
}

fn toll(hits: Option<Span>) -> String {
    hits.map_or("cannot kill".to_owned(), |hits| format!("kills in {hits}"))
}

/// What killed the player, as a sentence with no full stop.
pub fn death(data: &Data, seen: &Seen, cause: &Cause) -> String {
    let means = match cause.harm {
        Harm::Blow | Harm::Force | Harm::Missile | Harm::Spent => "",
        Harm::Fire | Harm::Burning => "fire",
        Harm::Shock => "lightning",
        Harm::Explosion => "an explosion",
        Harm::Collision => "a collision",
        Harm::Poison => "poison",
        Harm::Fall => "a fall",
    };
    match cause.by.as_deref() {
        None if cause.harm == Harm::Force => "Crushed by the falling roof".to_owned(),
        None if means.is_empty() => "Killed by your wounds".to_owned(),
        None => format!("Killed by {means}"),
        Some(by) if seen.player().kind == by => match cause.harm {
            Harm::Fire | Harm::Shock => format!("Killed by your own {means}"),
            _ => "Killed by your own hand".to_owned(),
        },
        Some(by) => {
            let killer = match crate::art::is_boss(data, by) {
                true => format!("the {}", data.name(by)),
                false => with_article(data.name(by)),
            };
            match cause.harm {
                Harm::Collision => format!("Thrown to your death by {killer}"),
                Harm::Fire | Harm::Shock if data.monster(by).is_some() => {
                    format!("Killed by {killer}'s {means}")
                }
                _ => format!("Killed by {killer}"),
            }
        }
    }
}

/// The name of the player's kit, or else of their class.
pub fn hero<'a>(data: &'a Data, seen: &'a Seen) -> &'a str {
    let kit = seen.hero().kit.as_ref().and_then(|id| data.kit(id));
    kit.map_or(data.name(&seen.player().kind), |kit| &kit.name)
}

/// ", at step 3", or nothing on the first.
pub fn step(seen: &Seen) -> String {
    match seen.hero().difficulty.step() {
        1 => String::new(),
        step => format!(", at step {step}"),
    }
}

/// What a fall would do to the player, as a sentence.
pub fn fall(seen: &Seen) -> String {
    let toll = match seen.player().health {
        health if health <= FALL_DAMAGE.min => ", which would kill you",
        health if health <= FALL_DAMAGE.max => ", which may kill you",
        _ => "",
    };
    let end = if is_lair(seen.floor()) {
        "catch the edge"
    } else {
        "land on the next floor"
    };
    format!("You would {end}, and take {FALL_DAMAGE} damage{toll}.")
}
