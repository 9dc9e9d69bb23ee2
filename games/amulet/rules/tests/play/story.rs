//! Reading a turn's events.

use amulet_rules::{Event, Harm};

/// The names of the events' variants, with spaces between.
pub fn story(events: &[Event]) -> String {
    let names = events.iter().map(|event| {
        let text = format!("{event:?}");
        text.split(' ').next().unwrap().to_owned()
    });
    names.collect::<Vec<_>>().join(" ")
}

/// Who was hurt, and by how much.
pub fn hurts(events: &[Event]) -> Vec<(&str, i32)> {
    let wounds = wounds(events);
    wounds.map(|(kind, damage, _)| (kind, damage)).collect()
}

/// Who was hurt in one way.
pub fn hurt_by(events: &[Event], wanted: Harm) -> Vec<&str> {
    let wounds = wounds(events).filter(|(_, _, harm)| *harm == wanted);
    wounds.map(|(kind, ..)| kind).collect()
}

/// Who had a blow aimed at them by a creature of this kind, whether or not it hit.
pub fn struck_by<'a>(events: &'a [Event], kind: &str) -> Vec<&'a str> {
    let targets = events.iter().filter_map(|event| match event {
        Event::Struck { by, target, .. } if by.kind == kind => Some(target.kind.as_str()),
        _ => None,
    });
    targets.collect()
}

pub fn was_foiled(events: &[Event]) -> bool {
    (events.iter()).any(|event| matches!(event, Event::Unmarked { foiled: true, .. }))
}

pub fn is_bookkeeping(event: &Event) -> bool {
    match event {
        Event::StatusBegan { status, .. } | Event::StatusEnded { status, .. } => status.is_timer(),
        Event::TerrainChanged { .. }
        | Event::AirChanged { .. }
        | Event::TrapGone { .. }
        | Event::Readied { .. }
        | Event::SlotChanged { .. }
        | Event::PileChanged { .. }
        | Event::TreasureChanged { .. }
        | Event::StatsChanged { .. }
        | Event::StatusTicked { .. }
        | Event::Detected { .. }
        | Event::TurnEnded { .. } => true,
        _ => false,
    }
}

fn wounds(events: &[Event]) -> impl Iterator<Item = (&str, i32, Harm)> {
    events.iter().filter_map(|event| match event {
        Event::Hurt {
            who, damage, cause, ..
        } => Some((who.kind.as_str(), *damage, cause.harm)),
        _ => None,
    })
}
