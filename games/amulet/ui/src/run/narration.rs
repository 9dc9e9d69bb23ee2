//! What the log says of each event.

use amulet_rules::{
    Actor, Arrival, BlastKind, Cause, Event, FLOORS, Healing, Impact, Mood, Role, Sound, Status,
    Trap, with_article,
};

use super::{Shown, Tone};
use crate::describe::{self, capital};

type Sentence = Option<(String, Tone)>;

/// The sentence for an event that is about to be shown, if it deserves one.
pub fn sentence(event: &Event, shown: &Shown) -> Sentence {
    let teller = Teller { shown };
    teller
        .fight(event)
        .or_else(|| teller.belongings(event))
        .or_else(|| teller.surroundings(event))
}

struct Teller<'a> {
    shown: &'a Shown,
}

/// Bad news when it is about the player, and otherwise plain.
fn harm(victim: &Actor) -> Tone {
    if victim.is_player() {
        Tone::Bad
    } else {
        Tone::Plain
    }
}

impl Teller<'_> {
    fn name<'a>(&'a self, id: &'a str) -> &'a str {
        self.shown.data.name(id)
    }

    /// "you", "the rat".
    fn kind(&self, id: &str) -> String {
        if self.shown.seen.player().kind == id {
            "you".to_owned()
        } else {
            format!("the {}", self.name(id))
        }
    }

    /// "You hit", "The rat hits".
    fn does(&self, id: &str, you: &str, it: &str) -> String {
        format!(
            "{} {}",
            capital(&self.kind(id)),
            if self.shown.seen.player().kind == id {
                you
            } else {
                it
            }
        )
    }

    fn fight(&self, event: &Event) -> Sentence {
        Some(match event {
            Event::Struck {
                by,
                target,
                hit: false,
            } => (
                format!(
                    "{} {}.",
                    self.does(&by.kind, "miss", "misses"),
                    self.kind(&target.kind)
                ),
                Tone::Plain,
            ),
            Event::Shot {
                item,
                impact: Impact::Missed(target),
                ..
            } => (
                format!(
                    "The {} misses {}.",
                    self.name(item),
                    self.kind(&target.kind)
                ),
                Tone::Plain,
            ),
            Event::Shot {
                item,
                impact: Impact::Nothing,
                ..
            } => (format!("The {} flies.", self.name(item)), Tone::Plain),
            Event::Blast { by, kind, .. } => {
                let who = |you, it| {
                    by.as_ref()
                        .map_or(format!("Something {it}"), |by| self.does(&by.kind, you, it))
                };
                let text = match kind {
                    BlastKind::Lightning => who("hurl", "hurls") + " lightning!",
                    BlastKind::Breath => who("breathe", "breathes") + " fire!",
                    BlastKind::Fireball => "The fireball bursts!".to_owned(),
                };
                (text, Tone::Notable)
            }
            Event::Hurt {
                who, damage, cause, ..
            } => {
                let blow = match cause {
                    Cause::Melee { by } => self.does(by, "hit", "hits"),
                    Cause::Missile { item, .. } => format!("The {} hits", self.name(item)),
                    Cause::Lightning { .. } => "It strikes".to_owned(),
                    Cause::Fire { .. } => "The fire burns".to_owned(),
                    Cause::Trap(_) => "The dart hits".to_owned(),
                    Cause::Fall => "The fall hurts".to_owned(),
                    Cause::Poison if who.is_player() => "Poison hurts".to_owned(),
                    Cause::Poison => return None,
                };
                (
                    format!("{blow} {} for {damage}.", self.kind(&who.kind)),
                    harm(who),
                )
            }
            Event::Healed {
                by: Healing::Regeneration,
                ..
            } => return None,
            Event::Healed { who, amount, .. } => {
                let tone = if who.is_player() {
                    Tone::Good
                } else {
                    Tone::Plain
                };
                (
                    format!(
                        "{} {amount} health.",
                        self.does(&who.kind, "regain", "regains")
                    ),
                    tone,
                )
            }
            Event::Died { who, .. } if who.is_player() => ("You die.".to_owned(), Tone::Bad),
            Event::Died { who, .. } => (self.does(&who.kind, "die", "dies") + ".", Tone::Good),
            Event::StatusBegan {
                who,
                status: Status::Poisoned,
                ..
            } => (self.does(&who.kind, "are", "is") + " poisoned.", harm(who)),
            Event::StatusBegan { who, status, .. } if who.is_player() => {
                (status_text(*status, true).to_owned(), Tone::Good)
            }
            Event::StatusEnded { who, status } if who.is_player() => {
                (status_text(*status, false).to_owned(), Tone::Plain)
            }
            Event::MoodChanged { who, was, now } => {
                let (text, tone) = match now {
                    Mood::Hunting if was.is_unaware() => ("notices you!", Tone::Notable),
                    Mood::Hunting => ("turns to fight.", Tone::Plain),
                    Mood::Fleeing => ("flees.", Tone::Plain),
                    Mood::Wandering if *was == Mood::Asleep => ("wakes.", Tone::Plain),
                    Mood::Wandering | Mood::Asleep => ("loses interest.", Tone::Plain),
                };
                (self.does(&who.kind, text, text), tone)
            }
            Event::Shouted { who } => (
                self.does(&who.kind, "shout", "shouts") + " for help!",
                Tone::Notable,
            ),
            _ => return None,
        })
    }

    fn belongings(&self, event: &Event) -> Sentence {
        let data = &self.shown.data;
        let role = |item| data.item(item).map(|kind| &kind.role);
        let text = match event {
            Event::PickedUp { stack, .. } if role(&stack.item) == Some(&Role::Amulet) => {
                return Some((
                    "The Amulet is yours! The portal wakes.".to_owned(),
                    Tone::Notable,
                ));
            }
            Event::PickedUp { stack, slot, .. } => {
                let letter = slot
                    .map(|slot| format!(" ({})", slot.letter()))
                    .unwrap_or_default();
                return Some((
                    format!("You pick up {}{letter}.", describe::stack(data, stack)),
                    Tone::Good,
                ));
            }
            Event::LeftBehind { stack, .. } => format!(
                "Your pack has no room for {}.",
                describe::stack(data, stack)
            ),
            Event::Dropped { stack, .. } => format!("You drop {}.", describe::stack(data, stack)),
            Event::Broke { item, .. } => format!("The {} breaks.", self.name(item)),
            Event::Drank { item, .. } => format!("You drink the {}.", self.name(item)),
            Event::Read { item, .. } => format!("You read the {}.", self.name(item)),
            Event::Equipped { item, replaced, .. } => {
                let verb = if matches!(role(item), Some(Role::Armour { .. })) {
                    "put on"
                } else {
                    "wield"
                };
                let stowed = replaced
                    .as_ref()
                    .map(|old| format!(", and pack the {}", self.name(old)));
                format!(
                    "You {verb} the {}{}.",
                    self.name(item),
                    stowed.unwrap_or_default()
                )
            }
            Event::StatsChanged { stats }
                if stats.strength > self.shown.seen.hero().stats.strength =>
            {
                return Some(("You feel stronger.".to_owned(), Tone::Good));
            }
            _ => return None,
        };
        Some((text, Tone::Plain))
    }

    fn surroundings(&self, event: &Event) -> Sentence {
        Some(match event {
            Event::Arrived {
                by: Arrival::Start, ..
            } => (
                format!(
                    "The Amulet lies on floor {FLOORS}. Walk into things to fight or open them."
                ),
                Tone::Notable,
            ),
            Event::Arrived { floor: FLOORS, .. } => (
                "The last floor. Take the Amulet, and leave by the portal.".to_owned(),
                Tone::Notable,
            ),
            Event::Arrived { floor, .. } => (format!("You reach floor {floor}."), Tone::Notable),
            Event::Mapped { .. } => (
                "The whole floor is laid out in your mind.".to_owned(),
                Tone::Good,
            ),
            Event::Teleported { who, .. } if who.is_player() => {
                ("You are somewhere else.".to_owned(), Tone::Notable)
            }
            Event::Heard { sound, toward } => {
                let what = match sound {
                    Sound::Door => "a door open",
                    Sound::Stirring => "something stir",
                    Sound::Shout => "a shout",
                };
                (
                    format!("You hear {what} to the {}.", toward.name()),
                    Tone::Plain,
                )
            }
            Event::TrapNoticed { trap, .. } => (
                format!("You notice {}.", with_article(trap.look().name)),
                Tone::Notable,
            ),
            Event::TrapSprung {
                trap: Trap::Dart, ..
            } => ("Something clicks underfoot.".to_owned(), Tone::Bad),
            Event::TrapSprung {
                trap: Trap::Trapdoor,
                ..
            } => ("A trapdoor opens under you!".to_owned(), Tone::Bad),
            Event::Won { .. } => (
                "You step through the portal with the Amulet.".to_owned(),
                Tone::Good,
            ),
            _ => return None,
        })
    }
}

fn status_text(status: Status, began: bool) -> &'static str {
    match (status, began) {
        (Status::Poisoned, _) => "The poison is gone.",
        (Status::Immune, true) => "No poison can touch you.",
        (Status::Immune, false) => "The antidote wears off.",
        (Status::Hasted, true) => "The world slows around you.",
        (Status::Hasted, false) => "The world catches up with you.",
        (Status::Detecting, true) => "You sense every monster on this floor.",
        (Status::Detecting, false) => "Your sense of the monsters fades.",
    }
}
