//! What the log says of the dungeon itself.

use amulet_rules::{Arrival, Biome, Event, FLOORS, Sound, is_lair, with_article};

use super::{Narrator, Sentence};
use crate::view::Tone;

pub(super) fn sentence(event: &Event, narrator: &Narrator) -> Sentence {
    let notable = |text: &str| (text.to_owned(), Tone::Notable);
    Some(match event {
        Event::Arrived {
            floor, biome, by, ..
        } => notable(&arrival(*floor, *biome, *by)),
        Event::Mapped { .. } => (
            "The whole floor is laid out in your mind.".to_owned(),
            Tone::Good,
        ),
        Event::Heard { sound, toward } => {
            let what = match sound {
                Sound::Door => "a door open",
                Sound::Stirring => "something stir",
                Sound::Shout => "an alarm",
                Sound::Boom => "an explosion",
            };
            let text = format!("You hear {what} to the {}.", toward.name());
            (text, Tone::Plain)
        }
        Event::Rolled { from, to, .. } if from == to => {
            notable("The barrel has no room to roll, and spills.")
        }
        Event::Rolled { .. } => notable("The barrel rolls away."),
        Event::TrapNoticed { trap, .. } => notable(&format!(
            "You notice {}.",
            with_article(narrator.name(trap))
        )),
        Event::TrapSprung { trap, cell } if *cell == narrator.view.seen.player().cell => {
            let trap = with_article(narrator.name(trap));
            (format!("You set off {trap}!"), Tone::Bad)
        }
        Event::TrapSprung { trap, .. } => {
            notable(&format!("The {} goes off.", narrator.name(trap)))
        }
        Event::SecretFound { .. } => notable("You find a secret door!"),
        Event::Unsealed => ("The seal on the stairs breaks.".to_owned(), Tone::Good),
        Event::Won { .. } => (
            "You step through the portal with the Amulet.".to_owned(),
            Tone::Good,
        ),
        _ => return None,
    })
}

fn arrival(floor: u32, biome: Biome, by: Arrival) -> String {
    let place = match by {
        Arrival::Start => return format!("The dragon on floor {FLOORS} has the Amulet."),
        Arrival::Stairs => format!("You reach floor {floor}"),
        Arrival::Fall => format!("You fall to floor {floor}"),
    };
    match floor {
        FLOORS => format!("{place}. Take the Amulet, and leave by the portal."),
        _ if is_lair(floor) => format!("{place}. Something guards the stairs here."),
        _ if is_lair(floor - 1) => format!("{place}, and the {}.", biome.name()),
        _ => place + ".",
    }
}
