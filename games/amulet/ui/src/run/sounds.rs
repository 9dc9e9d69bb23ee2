//! The events that have a sound of their own, beyond what their recipes give.

use amulet_rules::{Arrival, Cell, Event, Role, Trap};

use super::Shown;

/// A sound's name, and where it comes from.
pub fn of(event: &Event, shown: &Shown) -> Option<(&'static str, Cell)> {
    let here = shown.seen.player().cell;
    Some(match event {
        Event::DoorOpened { cell, .. } => ("door", *cell),
        Event::Arrived {
            by: Arrival::Stairs,
            cell,
            ..
        } => ("stairs", *cell),
        Event::PickedUp { stack, cell, .. } => match shown.data.item(&stack.item)?.role {
            Role::Gold => ("gold", *cell),
            Role::Amulet => ("amulet", *cell),
            _ => return None,
        },
        Event::Drank { cell, .. } => ("drink", *cell),
        Event::Read { cell, .. } => ("read", *cell),
        Event::Equipped { .. } => ("equip", here),
        Event::Dropped { cell, .. } => ("drop", *cell),
        Event::Landed { cell, .. } => ("land", *cell),
        Event::TrapSprung {
            trap: Trap::Dart,
            cell,
        } => ("trap", *cell),
        Event::TrapSprung {
            trap: Trap::Trapdoor,
            cell,
        } => ("fall", *cell),
        Event::TrapNoticed { cell, .. } => ("notice", *cell),
        Event::Shouted { who } => ("shout", who.cell),
        Event::Heard { toward, .. } => (
            "distant",
            (0..amulet_rules::SIGHT_RADIUS).fold(here, |cell, _| cell.step(*toward)),
        ),
        Event::Teleported { to, .. } => ("teleport", *to),
        Event::Won { cell } => ("victory", *cell),
        Event::Died { who, .. } if who.is_player() => ("defeat", who.cell),
        _ => return None,
    })
}
