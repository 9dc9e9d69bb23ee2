//! Invariants of the events that the player receives.

use crate::world::State;
use crate::{Actor, Event, Harm, Id, Impact, Mood, MoveKind, Seen, Status, Terrain};

/// An event names only creatures that the player can see, where the player sees them.
pub fn makes_sense(seen: &Seen, event: &Event) {
    let is_there = |who: &Actor| {
        let cell = seen.creature(who.id).map(|creature| creature.cell);
        cell == Some(who.cell) && (who.is_player() || seen.in_sight(who.cell))
    };
    let is_sound = match event {
        Event::TurnEnded { .. } | Event::Detected { .. } => true,
        _ if seen.outcome().is_some() => false,
        Event::Moved {
            who,
            from,
            to,
            gait,
        } => {
            let is_free = seen.monster_at(*to).is_none() && seen.player().cell != *to;
            seen.creature(who.id).is_some_and(|it| it.cell == *from)
                && who.cell == *to
                && (seen.in_sight(*from) || seen.in_sight(*to))
                && (*gait != MoveKind::Step || from.is_adjacent(*to))
                && (*gait == MoveKind::Blink || is_free)
        }
        Event::Struck { by, target, .. } => {
            let is_awake = seen
                .creature(by.id)
                .is_some_and(|it| it.mood != Mood::Asleep);
            is_there(by) && is_there(target) && is_awake
        }
        Event::Hurt { who, before, .. } | Event::Healed { who, before, .. } => {
            is_there(who) && seen.creature(who.id).is_some_and(|it| it.health == *before)
        }
        Event::StatusEnded { who, status } | Event::StatusTicked { who, status, .. } => {
            is_there(who) && seen.creature(who.id).is_some_and(|it| it.is(*status))
        }
        Event::MoodChanged { who, was, .. } => {
            is_there(who) && seen.creature(who.id).is_some_and(|it| it.mood == *was)
        }
        Event::Died { who, .. }
        | Event::Shouted { who }
        | Event::Slammed { who, .. }
        | Event::Mired { who, .. }
        | Event::Spawned { who, .. }
        | Event::Readied { who, .. }
        | Event::StatusBegan { who, .. }
        | Event::Stole { by: who, .. }
        | Event::Swung { by: who, .. } => is_there(who),
        Event::Marked { mark } => {
            let maker = seen.creature(mark.by.id);
            is_there(&mark.by) && maker.is_some_and(|it| !it.is(Status::Dazed))
        }
        Event::Unmarked { by, .. } => seen.marks().iter().any(|mark| mark.by.id == *by),
        Event::Vanished { who } => seen.creature(who.id).is_some_and(|it| it.cell == who.cell),
        Event::Appeared { creature } => seen.creature(creature.id).is_none(),
        Event::Shot { by, impact, .. } => {
            let victim = match impact {
                Impact::Hit(who) | Impact::Missed(who) => Some(who),
                Impact::Nothing => None,
            };
            by.iter().chain(victim).all(is_there)
        }
        Event::Blast { by, area, .. } => {
            by.iter().all(is_there) && area.iter().all(|cell| seen.in_sight(cell))
        }
        Event::Kindled { cells } => cells.iter().all(|cell| seen.in_sight(*cell)),
        Event::TerrainChanged { cells } => cells.iter().all(|(cell, _)| seen.in_sight(*cell)),
        Event::AirChanged { air } => air.iter().all(|(cell, _)| seen.in_sight(*cell)),
        Event::Landed { cell, .. }
        | Event::Broke { cell, .. }
        | Event::Noise { cell, .. }
        | Event::PileChanged { cell, .. }
        | Event::TrapNoticed { cell, .. }
        | Event::TrapSprung { cell, .. }
        | Event::TrapGone { cell }
        | Event::SecretFound { cell }
        | Event::Rolled { from: cell, .. }
        | Event::DoorOpened { cell, .. } => seen.in_sight(*cell),
        _ => true,
    };
    assert!(is_sound, "{event:?} makes no sense");
}

/// A mark lands only if the player saw it before acting.
pub fn marks_give_warning(seen: &Seen, events: &[Event]) {
    let mut known: Vec<_> = seen.marks().iter().map(|mark| mark.by.id).collect();
    for event in events {
        if let Event::Unmarked { by, foiled } = event {
            assert!(*foiled || known.contains(by), "{event:?} gave no warning");
            known.retain(|id| id != by);
        }
    }

    // Whoever strikes the player can be seen doing it.
    for (place, event) in events.iter().enumerate() {
        if let Event::Hurt { who, cause, .. } = event
            && who.is_player()
            && cause.harm == Harm::Blow
        {
            assert!(matches!(events[place - 1], Event::Struck { .. }));
        }
    }
}

/// No event holds a secret door, or the true id of an unknown item that is not on a stall.
pub fn no_secret_is_told(before: &State, after: &State, events: &[Event]) {
    let mut secrets: Vec<&Id> = before.guises.values().collect();
    let is_stall = |cell| {
        [before, after]
            .iter()
            .any(|it| it.level.at(cell) == Terrain::Stall)
    };
    for event in events {
        let text = match event {
            Event::Identified { item, .. } => {
                secrets.retain(|secret| *secret != item);
                continue;
            }
            Event::Bought { .. } | Event::TurnEnded { .. } => continue,
            Event::Looked { gained, piles, .. } => {
                assert!(gained.iter().all(|(_, it)| *it != Terrain::SecretDoor));
                let unlabelled = piles.iter().filter(|(cell, _)| !is_stall(*cell));
                format!("{:?}", unlabelled.collect::<Vec<_>>())
            }
            _ => format!("{event:?}"),
        };
        let mut words = text.split('"');
        assert!(!text.contains("SecretDoor"), "{event:?}");
        assert!(
            !words.any(|word| secrets.iter().any(|it| **it == word)),
            "{event:?}"
        );
    }
}
