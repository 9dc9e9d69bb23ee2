//! The recap: what happened, in a few words.

use coven_rules::{Battle, Cause, Event, Id, Side, Spell, Thing};
use stage::words::capital;

const MOST_KEPT: usize = 40;

/// `battle` is as it was before the event.
pub fn narrate(event: &Event, battle: &Battle, recap: &mut Vec<String>) {
    let name = |id: &Id| battle.unit(*id).map_or("", |unit| unit.kind.name());
    let is_wizard = |id: &Id| battle.unit(*id).is_some_and(|unit| unit.is_wizard());
    // A line that ends in a colon is a deed that has had no outcome yet.
    let mut add = |outcome: String| match recap.last_mut() {
        Some(line) if line.ends_with(':') => *line = format!("{line} {outcome}"),
        Some(line) => *line = format!("{line}, {outcome}"),
        None => recap.push(capital(&outcome)),
    };
    let line = match event {
        Event::BattleBegan { .. }
        | Event::TurnBegan {
            side: Side::Ghosts, ..
        } => return recap.clear(),

        Event::Missed { who } => return add(format!("misses {}", name(who))),
        Event::Destroyed { who } if is_wizard(who) => return add(format!("{} falls", name(who))),
        Event::Destroyed { who } if battle.lanterns().any(|it| it.id == *who) => {
            return add("lantern out".to_owned());
        }
        Event::Buried { who, .. } => return add(format!("{} buried", name(who))),
        Event::Pushed { who, .. }
        | Event::Tossed { who, .. }
        | Event::Swapped { with: who, .. } => return add(format!("{} moves", name(who))),
        Event::Deflected { who, .. } => return add(format!("{}'s shield takes it", name(who))),
        Event::Shielded { who, .. } => return add(format!("{} shielded", name(who))),
        Event::Aimed { who, intent } if battle.side == Side::Wizards => {
            return add(format!(
                "{} {}",
                name(who),
                if intent.is_some() { "turns" } else { "freezes" }
            ));
        }
        Event::Hurt { who, .. } if battle.lanterns().any(|it| it.id == *who) => return,
        Event::Cast {
            spell: spell @ (Spell::Wall | Spell::Kindle | Spell::Dig),
            ..
        } => spell.name().to_owned(),
        Event::Destroyed { who } => return add(format!("{} destroyed", name(who))),
        Event::Hurt {
            who, damage, cause, ..
        } => match cause {
            Cause::Fire => format!("fire: {} -{damage}", name(who)),
            Cause::Omen => format!("omen: {} -{damage}", name(who)),
            Cause::Dread => format!("witching hour: {} -{damage}", name(who)),
            _ => return add(format!("{} -{damage}", name(who))),
        },
        Event::Cast { spell, .. } => format!("{}:", spell.name()),
        Event::Attacked { who, attack, .. } => format!("{}'s {}:", name(who), attack.name()),
        Event::Rose { unit } if unit.kind.is_ghost() => format!("{} rises", unit.kind.name()),
        Event::Took {
            who,
            thing: Thing::Food,
            ..
        } => format!("{} eats", name(who)),
        Event::Took { who, .. } => format!("{} takes a crystal", name(who)),
        Event::Left { who } if is_wizard(who) => format!("{} escapes", name(who)),
        Event::Undone { .. } => "undone".to_owned(),
        _ => return,
    };
    recap.drain(..recap.len().saturating_sub(MOST_KEPT));
    recap.push(capital(&line));
}
