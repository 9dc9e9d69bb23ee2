//! The moments that earn the camera: a boss's arrival, its second phase, its death, and a kill by a chain.

use amulet_rules::{Actor, Element, Event, Harm, Mood, MoveKind};
use stage::Climax;

use super::View;
use crate::art::{self, point};

/// The boss that an event shows hunting for the first time.
pub fn entrance(event: &Event, view: &View) -> Option<Actor> {
    let who = match event {
        Event::MoodChanged {
            who,
            was,
            now: Mood::Hunting,
        } if was.is_unaware() => who.clone(),
        Event::Appeared { creature }
            if creature.mood == Mood::Hunting && creature.health == creature.max_health =>
        {
            creature.actor()
        }
        _ => return None,
    };
    (view.boss_met != Some(who.id) && art::is_boss(&view.data, &who.kind)).then_some(who)
}

/// Whether it is one thing setting off another.
fn is_a_link(event: &Event) -> bool {
    matches!(
        event,
        Event::Moved {
            gait: MoveKind::Knock,
            ..
        } | Event::Rolled { .. }
            | Event::TrapSprung { .. }
            | Event::Blast {
                by: None,
                element: Element::Fire,
                ..
            }
    )
}

pub fn climax(events: &[Event], view: &View) -> Option<Climax> {
    let (mut links, mut kills, mut best) = (0, 0, None);
    for (place, event) in events.iter().enumerate() {
        let climax = |who: &Actor, sound| {
            Some(Climax {
                event: place,
                at: point(who.cell),
                sound,
            })
        };
        match event {
            _ if let Some(boss) = entrance(event, view) => best = climax(&boss, "loom"),
            Event::Enraged { who } => best = climax(who, "loom"),
            Event::Died { who, .. } if art::is_boss(&view.data, &who.kind) => {
                return climax(who, "topple");
            }
            Event::Died { who, cause, .. } if !who.is_player() => {
                // What a monster does later in the turn is no part of the chain.
                let is_its_end = match cause.harm {
                    Harm::Explosion
                    | Harm::Collision
                    | Harm::Fall
                    | Harm::Fire
                    | Harm::Shock
                    | Harm::Force => true,
                    Harm::Blow | Harm::Missile | Harm::Burning | Harm::Poison | Harm::Spent => {
                        false
                    }
                };
                kills += u32::from(is_its_end);
                let links = links + u32::from(cause.harm == Harm::Fall);
                if is_its_end && links > 0 && links + kills >= 3 {
                    best = best.or(climax(who, "chain"));
                }
            }
            _ => links += u32::from(is_a_link(event)),
        }
    }
    best
}
