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
                Sound::Pursuit => "hunters on the stairs",
            };
            let text = format!("You hear {what} to the {}.", toward.name());
            (text, Tone::Plain)
        }
        Event::TrapNoticed { trap, .. } => notable(&format!(
            "Under the loose stone is {}.",
            with_article(narrator.name(trap))
        )),
        Event::Sealed { .. } => ("The gate slams behind you.".to_owned(), Tone::Bad),
        Event::VaultWon => (
            "The last guard is down, and the gate lifts.".to_owned(),
            Tone::Good,
        ),
        Event::CollapseBegan => (
            "The crypt is coming down. Run for the portal!".to_owned(),
            Tone::Bad,
        ),
        Event::SecretFound { .. } => notable("You find a secret door!"),
        Event::Unsealed => ("The way on is open.".to_owned(), Tone::Good),
        Event::Won { .. } => (
            "You step through the portal with the Amulet.".to_owned(),
            Tone::Good,
        ),
        _ => return None,
    })
}

fn arrival(floor: u32, biome: Biome, by: Arrival) -> String {
    let place = match by {
        Arrival::Start => {
            return format!("The Amulet lies on floor {FLOORS}, and is well guarded.");
        }
        Arrival::Stairs => format!("You reach floor {floor}"),
        Arrival::RedStairs => {
            return format!("You reach floor {floor}. It is crowded, and has a second shrine.");
        }
        Arrival::GildedStairs => {
            return format!(
                "You reach floor {floor}, no better rested. A relic lies somewhere here."
            );
        }
        Arrival::Fall => format!("You fall to floor {floor}"),
    };
    match floor {
        FLOORS => format!("{place}. Here is the portal. Bring the Amulet back to it."),
        _ if is_lair(floor) => format!("{place}. Something guards the stairs here."),
        _ if is_lair(floor - 1) => format!("{place}, and the {}.", biome.name()),
        _ => place + ".",
    }
}
