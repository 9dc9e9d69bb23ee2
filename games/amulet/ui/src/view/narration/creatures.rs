//! What the log says of creatures, apart from their attacks.

use amulet_rules::{Actor, Cause, Event, Harm, Healing, Mood, MoveKind, Status, with_article};

use super::{Chain, Narrator, Sentence};
use crate::describe::{self, capital};
use crate::view::Tone;

/// A lesser healing of the player's is shown on the map, and would crowd the log.
const LEAST_HEALING: i32 = 4;
/// So would a blessing that is over in fewer turns than this.
const LEAST_TURNS: u32 = 5;

/// `chain` is the attack that is being told, if there is one.
pub(super) fn sentence(event: &Event, narrator: &Narrator, chain: Option<&Chain>) -> Sentence {
    deed(event, narrator)
        .or_else(|| health(event, narrator))
        .or_else(|| state(event, narrator, chain))
}

/// Bad news when it is about the player, and otherwise plain.
fn harm(victim: &Actor) -> Tone {
    if victim.is_player() {
        Tone::Bad
    } else {
        Tone::Plain
    }
}

fn deed(event: &Event, narrator: &Narrator) -> Sentence {
    let data = &narrator.view.data;
    Some(match event {
        Event::Marked { mark } => {
            let power = mark.power(data)?;
            let warning = if power.warning.is_empty() {
                format!("readies its {}", power.name)
            } else {
                power.warning.to_string()
            };
            (
                narrator.does(&mark.by.kind, "", &warning) + ".",
                Tone::Notable,
            )
        }
        Event::Enraged { who } => (
            data.monster(&who.kind)?.phase.as_ref()?.description.clone(),
            Tone::Bad,
        ),
        Event::Moved {
            who,
            gait: MoveKind::Blink,
            ..
        } if who.is_player() => ("You are somewhere else.".to_owned(), Tone::Notable),
        Event::Struggled { .. } => ("You tear at what holds you.".to_owned(), Tone::Plain),
        Event::Clung { .. } => ("You fall, and catch the edge.".to_owned(), Tone::Bad),
        Event::Rested { disturbed: true } => (
            "You cannot rest: something is after you.".to_owned(),
            Tone::Notable,
        ),
        Event::Rested { disturbed: false } => ("You catch your breath.".to_owned(), Tone::Plain),
        Event::Spawned { who, split: true } => {
            (narrator.does(&who.kind, "", "splits."), Tone::Plain)
        }
        Event::Spawned { who, .. } => (
            capital(&with_article(narrator.name(&who.kind))) + " appears.",
            Tone::Notable,
        ),
        Event::Stole { by, stack } => {
            let steals = narrator.does(&by.kind, "steal", "steals");
            (
                format!("{steals} {}!", describe::stack(data, stack)),
                Tone::Bad,
            )
        }
        Event::Shouted { who } => (
            narrator.does(&who.kind, "shout", "shouts") + " for help!",
            Tone::Notable,
        ),
        _ => return None,
    })
}

fn health(event: &Event, narrator: &Narrator) -> Sentence {
    Some(match event {
        Event::Hurt {
            who, damage, cause, ..
        } if who.is_player() => (ache(*damage, cause), Tone::Bad),
        Event::Healed { who, amount, .. } if who.is_player() && *amount >= LEAST_HEALING => {
            (format!("You regain {amount} health."), Tone::Good)
        }
        Event::Healed {
            who, amount, by, ..
        } if !who.is_player() && *by != Healing::Regeneration => (
            narrator.does(&who.kind, "", &format!("regains {amount} health.")),
            Tone::Plain,
        ),
        Event::Revived { .. } => (
            "You die, and rise again from your own ashes!".to_owned(),
            Tone::Good,
        ),
        Event::Died { who, .. } if who.is_player() => ("You die.".to_owned(), Tone::Bad),
        Event::Died { who, cause, .. } => match (
            narrator.view.data.monster(&who.kind)?.epitaph.as_str(),
            cause.harm,
        ) {
            (_, Harm::Spent) => return None,
            ("", Harm::Fall) => (
                narrator.does(&who.kind, "", "falls into the dark."),
                Tone::Good,
            ),
            ("", _) => (narrator.does(&who.kind, "", "dies."), Tone::Good),
            (epitaph, _) => (epitaph.to_owned(), Tone::Good),
        },
        _ => return None,
    })
}

/// A wound of the player's that comes of no attack. A monster's is shown on the map.
fn ache(damage: i32, cause: &Cause) -> String {
    let what = match cause.harm {
        Harm::Spent => return "The shrine takes its price in blood.".to_owned(),
        Harm::Fall => "The fall hurts",
        Harm::Poison if damage > Status::Poisoned.damage() => "Poison racks",
        Harm::Poison => "Poison hurts",
        Harm::Burning | Harm::Fire | Harm::Explosion => "Fire burns",
        Harm::Blow | Harm::Missile | Harm::Force | Harm::Shock | Harm::Collision => {
            "Something hits"
        }
    };
    format!("{what} you for {damage}.")
}

fn state(event: &Event, narrator: &Narrator, chain: Option<&Chain>) -> Sentence {
    Some(match event {
        Event::StatusBegan { who, status, turns } if !status.is_timer() => {
            let tone = match (status.is_affliction(), who.is_player()) {
                (true, _) => harm(who),
                (false, true) => (*turns >= LEAST_TURNS).then_some(Tone::Good)?,
                (false, false) => Tone::Notable,
            };
            let is = narrator.does(&who.kind, "are", "is");
            let to = if *status == Status::Immune {
                " to poison and gas"
            } else {
                ""
            };
            (format!("{is} {}{to}.", status.name()), tone)
        }
        Event::StatusEnded {
            who,
            status: status @ (Status::Levitating | Status::Fireproof | Status::Immune),
        } if who.is_player() => (format!("You are no longer {}.", status.name()), Tone::Plain),
        Event::StatusTicked {
            who,
            status: Status::Levitating,
            turns: 5,
        } if who.is_player() => (
            "You begin to sink. Find solid ground!".to_owned(),
            Tone::Bad,
        ),
        Event::MoodChanged {
            who,
            was: Mood::Dormant,
            ..
        } => {
            let entrance = &narrator.view.data.monster(&who.kind)?.entrance;
            (!entrance.is_empty()).then(|| (entrance.clone(), Tone::Bad))?
        }
        Event::MoodChanged { who, was, now } => {
            let (text, tone) = match now {
                // Of course it has.
                Mood::Hunting if chain.is_some_and(|it| it.has(who.id)) => return None,
                Mood::Hunting if was.is_unaware() => ("notices you!", Tone::Notable),
                Mood::Hunting => ("turns at bay.", Tone::Plain),
                Mood::Fleeing => ("runs for it.", Tone::Plain),
                Mood::Asleep => ("falls asleep.", Tone::Good),
                // The sign over its head says so.
                Mood::Wandering | Mood::Dormant => return None,
            };
            (narrator.does(&who.kind, text, text), tone)
        }
        _ => return None,
    })
}
