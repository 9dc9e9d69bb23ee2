//! The recap: what happened, in a few words.

use coven_rules::{Battle, Cause, Event, Id, Side, Spell, Thing};
use stage::words::capital;

const MOST_KEPT: usize = 40;

/// `battle` is as it was before the event.
pub fn narrate(event: &Event, battle: &Battle, recap: &mut Vec<String>) {
    let name = |id: &Id| battle.unit(*id).map_or("", |unit| unit.kind.name());
    let is_wizard = |id: &Id| battle.unit(*id).is_some_and(|unit| unit.is_wizard());
    let is_lantern = |id: &Id| battle.lanterns().any(|it| it.id == *id);
    // Several can be hurt before any is destroyed, so an end goes on the line of the blow.
    let blow = match event {
        Event::Destroyed { who } => {
            let wound = format!("{} -", name(who));
            let tells = |line: &String| line.to_lowercase().contains(&wound.to_lowercase());
            recap.iter().rposition(tells)
        }
        _ => None,
    };
    let last = blow.unwrap_or(recap.len().saturating_sub(1));
    // A line that ends in a colon is a deed that has had no outcome yet.
    let mut add = |outcome: String| match recap.get_mut(last) {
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
        Event::Destroyed { who } if is_lantern(who) => return,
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
        Event::Cast {
            spell: spell @ (Spell::Wall | Spell::Kindle | Spell::Dig),
            ..
        } => spell.name().to_owned(),
        Event::Destroyed { who } => return add(format!("{} destroyed", name(who))),
        Event::Hurt {
            who, damage, cause, ..
        } => {
            let wound = match is_lantern(who) {
                true => "lantern out".to_owned(),
                false => format!("{} -{damage}", name(who)),
            };
            match cause {
                Cause::Fire => format!("fire: {wound}"),
                Cause::Omen => format!("omen: {wound}"),
                Cause::Dread => format!("witching hour: {wound}"),
                Cause::Spell | Cause::Collision | Cause::Explosion | Cause::Attack(_) => {
                    return add(wound);
                }
            }
        }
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

#[cfg(test)]
mod tests {
    use coven_rules::{Cell, Kind, Mode, Unit, World};

    use super::*;

    #[test]
    fn an_end_is_told_with_the_blow_that_caused_it() {
        let battle = World::new(1, Mode::Campaign).1.battle;
        let ghost = battle.ghosts().next().unwrap();
        let hurt = |who, cause| Event::Hurt {
            who,
            damage: 2,
            health: 0,
            cause,
        };
        let lantern = battle.lanterns().next().unwrap().id;
        let events = [
            hurt(ghost.id, Cause::Omen),
            Event::Rose {
                unit: Unit::new(99, Kind::Blue, Cell::new(0, 0)),
            },
            hurt(lantern, Cause::Fire),
            Event::Destroyed { who: ghost.id },
            Event::Destroyed { who: lantern },
        ];
        let mut recap = Vec::new();
        events
            .iter()
            .for_each(|event| narrate(event, &battle, &mut recap));
        let name = ghost.kind.name();
        let omen = format!("Omen: {name} -2, {name} destroyed");
        assert_eq!(recap, [&omen, "Blue ghost rises", "Fire: lantern out"]);
    }
}
