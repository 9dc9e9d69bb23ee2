//! The beats of events that stand alone, and hold nothing up.

use std::f32::consts::SQRT_2;

use amulet_rules::{ActorId, Cell, Event, Id, Mood, Role, Terrain};
use stage::WithLook;
use stage::palette;

use super::{Beat, NOISE_COLOR, Subject, at};
use crate::art::{self, point};
use crate::describe::capital;
use crate::view::View;

pub(super) fn of(event: &Event, view: &View) -> Option<Beat> {
    of_creatures(event, view)
        .or_else(|| of_things(event, view))
        .or_else(|| of_places(event))
}

fn of_creatures(event: &Event, view: &View) -> Option<Beat> {
    Some(match event {
        Event::Appeared { creature } => at("appear", &creature.actor()),
        Event::Spawned { who, .. } => at("magic", who).color(palette::LILAC),
        Event::MoodChanged { who, was, now } => match now {
            Mood::Hunting if was.is_unaware() => at("alert", who).text("!").color(palette::DANGER),
            Mood::Wandering => at("alert", who).text("?").color(palette::GOLD),
            _ => return None,
        },
        Event::Revived { who } => at("magic", who).and("quake").color(palette::EMBER),
        Event::Healed {
            who,
            amount,
            before,
            health,
            ..
        } => at("heal", who)
            .text(format!("+{amount}"))
            .color(palette::LIME)
            .gauge("health", *before as f32, *health as f32),
        Event::StatusBegan { who, status, .. } if art::symptom(*status).is_some() => {
            at("ache", who)
        }
        Event::StatusBegan { who, status, .. } if !status.is_timer() => at("ache", who)
            .text(capital(status.name()))
            .color(art::status(*status).color),
        Event::Struggled { who } => at("miss", who).text("Stuck"),
        Event::Mired {
            who,
            terrain: Terrain::Water,
        } => at("splash", who)
            .over([point(who.cell)])
            .color(palette::SKY),
        Event::Unmarked { by, foiled: true } => {
            let mark = view.seen.marks().iter().find(|mark| mark.by.id == *by)?;
            let place = Beat::new("miss").to(point(mark.area.centre));
            place.text("Foiled")
        }
        Event::Swung { cells, .. } => Beat::new("splash")
            .strength(0.4)
            .over(cells.iter().map(|cell| point(*cell)))
            .color(palette::ASH),
        Event::Stole { by, .. } => at("alert", by).text("Stolen!").color(palette::GOLD),
        _ => return None,
    })
}

fn of_things(event: &Event, view: &View) -> Option<Beat> {
    let data = &view.data;
    let player = |cell: &Cell, id: &Id| {
        let beat = Beat::new("magic").at(Subject::Creature(ActorId::PLAYER), point(*cell));
        beat.color(art::look(data, id).color)
    };
    let thing = |recipe, item: &Id, cell: &Cell| {
        let beat = Beat::new(recipe).at(Subject::Thing(*cell), point(*cell));
        beat.ghost(art::look(data, item))
            .color(art::look(data, item).color)
    };
    Some(match event {
        Event::PickedUp { stack, cell, .. } => {
            let pickup = thing("pickup", &stack.item, cell);
            match data.item(&stack.item).map(|kind| &kind.role) {
                Some(Role::Gold) => pickup.text(format!("+{}", stack.count)),
                Some(Role::Amulet) => pickup.and("magic"),
                _ => pickup,
            }
        }
        Event::Broke { item, cell } => thing("vanish", item, cell),
        Event::Used { item, cell } => player(cell, item),
        Event::Gained { gift } => thing("pickup", gift, &view.seen.player().cell).and("magic"),
        Event::Chose { boon, cell } => thing("pickup", boon, cell).and("magic"),
        Event::Won { cell } => player(cell, &view.seen.player().kind).color(palette::GOLD),
        _ => return None,
    })
}

fn of_places(event: &Event) -> Option<Beat> {
    let news = |cell: &Cell, text| Beat::new("alert").to(point(*cell)).text(text);
    Some(match event {
        Event::TrapNoticed { cell, .. } => news(cell, "Trap").color(palette::DANGER),
        Event::SecretFound { cell } => news(cell, "A door!").and("magic").color(palette::GOLD),
        Event::Kindled { cells } => Beat::new("kindle")
            .over(cells.iter().map(|cell| point(*cell)))
            .color(palette::ORANGE),
        // It goes as many steps on a diagonal as in a line.
        Event::Noise { cell, loudness } => Beat::new("ripple")
            .to(point(*cell))
            .radius((f32::from(*loudness) + 0.5) * SQRT_2)
            .color(NOISE_COLOR),
        Event::DoorOpened { cell, .. } => Beat::new("open").at(Subject::Thing(*cell), point(*cell)),
        Event::Unsealed | Event::VaultWon | Event::Sealed { .. } | Event::CollapseBegan => {
            Beat::new("quake")
        }
        Event::TerrainChanged { cells } if cells.iter().any(|it| it.1 == Terrain::Chasm) => {
            let fallen = cells.iter().filter(|it| it.1 == Terrain::Chasm);
            Beat::new("splash")
                .strength(0.4)
                .over(fallen.map(|it| point(it.0)))
                .color(palette::ASH)
        }
        _ => return None,
    })
}
