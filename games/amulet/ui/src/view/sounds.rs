//! The events that have a sound of their own, beyond what their recipes give.

use amulet_rules::{Arrival, Cell, Effect, Event, Family, MoveKind, Role, Status, Terrain};
use amulet_rules::{Mood, SIGHT_RADIUS};

use super::View;

type SoundAt = Option<(&'static str, Cell)>;

/// A sound's name, and where it comes from.
pub fn of(event: &Event, view: &View) -> SoundAt {
    of_creatures(event, view)
        .or_else(|| of_things(event, view))
        .or_else(|| of_places(event, view))
}

fn of_creatures(event: &Event, view: &View) -> SoundAt {
    let (name, who) = match event {
        Event::Moved { who, to, gait, .. } => match (gait, view.seen.terrain(*to)) {
            (MoveKind::Blink, _) => ("teleport", who),
            (MoveKind::Step, Some(Terrain::Water)) if who.is_player() => ("wade", who),
            (MoveKind::Step, Some(Terrain::TallGrass)) => ("rustle", who),
            _ => return None,
        },
        Event::Mired { who, terrain } if *terrain == Terrain::Water => ("water", who),
        Event::Mired { who, .. } | Event::Struggled { who } => ("web", who),
        Event::StatusBegan { who, status, .. } => match status {
            Status::Dazed => ("daze", who),
            Status::Hasted if !who.is_player() => ("drum", who),
            _ => return None,
        },
        Event::StatusEnded {
            who,
            status: Status::Burning,
        } => ("douse", who),
        Event::MoodChanged { who, was, now } if crate::art::is_boss(&view.data, &who.kind) => {
            (was.is_unaware() && *now == Mood::Hunting).then_some(("roar", who))?
        }
        Event::Enraged { who } => ("roar", who),
        Event::Revived { who } => ("fuse", who),
        Event::Shouted { who } => ("shout", who),
        Event::Spawned { who, split: true } => ("split", who),
        Event::Spawned { who, .. } => ("summon", who),
        Event::Stole { by, .. } => ("steal", by),
        Event::Died { who, .. } if who.is_player() => ("defeat", who),
        _ => return None,
    };
    Some((name, who.cell))
}

fn of_things(event: &Event, view: &View) -> SoundAt {
    let (data, here) = (&view.data, view.seen.player().cell);
    let is_potion = |id| data.item(id).and_then(|it| it.family()) == Some(Family::Potion);
    Some(match event {
        Event::PickedUp { stack, cell, .. } => match data.item(&stack.item)?.role {
            Role::Gold => ("gold", *cell),
            Role::Amulet => ("amulet", *cell),
            _ => return None,
        },
        Event::Used { item, cell } => match data.item(item)?.role {
            _ if is_potion(item) => ("drink", *cell),
            Role::Food(_) => ("eat", *cell),
            _ => ("read", *cell),
        },
        Event::Broke { item, cell } if is_potion(item) => ("shatter", *cell),
        Event::Identified { .. } => ("identify", here),
        Event::Bought { .. } => ("buy", here),
        Event::Offered { .. } => ("shrine", here),
        Event::Chose { cell, .. } => ("boon", *cell),
        Event::Gained { .. } => ("fuse", here),
        Event::Bowled { from, .. } => ("roll", *from),
        Event::Equipped { .. } | Event::Unequipped { .. } | Event::Recovered { .. } => {
            ("equip", here)
        }
        Event::Dropped { cell, .. } => ("drop", *cell),
        Event::Landed { cell, .. } => ("land", *cell),
        Event::Rolled { from, .. } => ("roll", *from),
        _ => return None,
    })
}

fn of_places(event: &Event, view: &View) -> SoundAt {
    let here = view.seen.player().cell;
    Some(match event {
        Event::DoorOpened { cell, .. } => ("door", *cell),
        Event::Arrived { by, cell, .. } => match by {
            Arrival::Start => return None,
            Arrival::Stairs | Arrival::RedStairs | Arrival::GildedStairs => ("stairs", *cell),
            Arrival::Fall => ("fall", *cell),
        },
        Event::TrapSprung { trap, cell } => {
            let power = &view.data.trap(trap)?.power;
            let rings = power.does(|effect| matches!(effect, Effect::Noise(_)));
            (if rings { "bell" } else { "trap" }, *cell)
        }
        Event::Noise { cell, loudness } if i32::from(*loudness) > SIGHT_RADIUS + 6 => {
            ("shriek", *cell)
        }
        Event::TrapNoticed { cell, .. } => ("notice", *cell),
        Event::SecretFound { cell } => ("secret", *cell),
        Event::Sealed { cell } => ("gate", *cell),
        Event::CollapseBegan => ("rumble", here),
        Event::Unsealed | Event::VaultWon => ("unseal", here),
        Event::Heard { toward, .. } => (
            "distant",
            (0..SIGHT_RADIUS).fold(here, |cell, _| cell.step(*toward)),
        ),
        Event::Won { cell } => ("victory", *cell),
        _ => return None,
    })
}
