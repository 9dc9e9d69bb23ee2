//! What the log says of creatures, and of what they do to each other.

use amulet_rules::{
    Actor, Cause, Element, Event, Harm, Healing, Impact, Mood, MoveKind, Shape, Status,
};
use amulet_rules::{Terrain, with_article};

use super::{Narrator, Sentence};
use crate::describe::{self, capital};
use crate::view::Tone;

pub(super) fn sentence(event: &Event, narrator: &Narrator) -> Sentence {
    attack(event, narrator)
        .or_else(|| health(event, narrator))
        .or_else(|| state(event, narrator))
}

/// Bad news when it is about the player, and otherwise plain.
fn harm(victim: &Actor) -> Tone {
    if victim.is_player() {
        Tone::Bad
    } else {
        Tone::Plain
    }
}

fn attack(event: &Event, narrator: &Narrator) -> Sentence {
    let (seen, data) = (&narrator.view.seen, &narrator.view.data);
    let plain = |text| Some((text, Tone::Plain));
    match event {
        Event::Struck { by, target, hit } if !hit => {
            let misses = narrator.does(&by.kind, "miss", "misses");
            plain(format!("{misses} {}.", narrator.kind(&target.kind)))
        }
        Event::Shot { item, impact, .. } => match impact {
            Impact::Missed(target) => {
                let target = narrator.kind(&target.kind);
                plain(format!("The {} misses {target}.", narrator.name(item)))
            }
            Impact::Nothing => plain(format!("The {} flies.", narrator.name(item))),
            Impact::Hit(_) => None,
        },
        Event::Blast {
            by: Some(by),
            name,
            shape,
            area,
            ..
        } if !name.is_empty() => match shape {
            Shape::Touch => {
                let other = seen.monster_at(area.centre)?;
                let shoves = narrator.does(&by.kind, name, &format!("{name}s"));
                plain(format!("{shoves} {}.", narrator.kind(&other.kind)))
            }
            _ if by.is_player() => {
                let is_wasted = area.iter().all(|cell| seen.monster_at(cell).is_none());
                is_wasted.then(|| {
                    (
                        narrator.whose(&by.kind, name) + " strikes no one.",
                        Tone::Plain,
                    )
                })
            }
            _ => {
                let power = data
                    .monster(&by.kind)?
                    .powers
                    .iter()
                    .find(|it| it.name == *name)?;
                let is_dodged = !area.iter().any(|cell| cell == seen.player().cell);
                let is_aimed = !matches!(shape, Shape::Own | Shape::Ally);
                if power.telegraphed && is_aimed && is_dodged {
                    plain(narrator.whose(&by.kind, name) + " misses you.")
                } else {
                    let uses = narrator.does(&by.kind, "use", "uses");
                    Some((format!("{uses} its {name}."), Tone::Notable))
                }
            }
        },
        Event::Blast {
            by: None,
            name,
            element: Element::Fire,
            ..
        } if ["barrel", "gas"].contains(&name.as_str()) => {
            Some((format!("The {name} explodes!"), Tone::Notable))
        }
        Event::Marked { mark } => {
            let name = &mark.power(data)?.name;
            let readies = narrator.does(&mark.by.kind, "ready", "readies");
            Some((format!("{readies} its {name}."), Tone::Notable))
        }
        Event::Unmarked { by, foiled: true } => {
            let mark = seen.marks().iter().find(|mark| mark.by.id == *by)?;
            let attack = narrator.whose(&seen.creature(*by)?.kind, &mark.power(data)?.name);
            Some((attack + " is foiled.", Tone::Good))
        }
        Event::Moved { who, gait, .. } => match gait {
            MoveKind::Blink if who.is_player() => {
                Some(("You are somewhere else.".to_owned(), Tone::Notable))
            }
            MoveKind::Knock if who.is_player() => {
                Some(("You are sent flying.".to_owned(), Tone::Bad))
            }
            MoveKind::Leap => plain(narrator.does(&who.kind, "vault.", "leaps.")),
            MoveKind::Charge => plain(narrator.does(&who.kind, "rush", "rushes") + " in."),
            _ => None,
        },
        Event::Slammed { who, against } => {
            let player = Some(seen.player()).filter(|it| it.cell == *against);
            let obstacle = match player.or(seen.monster_at(*against)) {
                Some(other) => narrator.kind(&other.kind),
                None => match seen.terrain(*against) {
                    Some(terrain) if terrain.is_solid() => format!("the {}", terrain.look().name),
                    _ if !seen.size().contains(*against) => "the wall".to_owned(),
                    _ => "something".to_owned(),
                },
            };
            let slams = narrator.does(&who.kind, "slam", "slams");
            Some((format!("{slams} into {obstacle}."), harm(who)))
        }
        Event::Mired { who, terrain } if *terrain == Terrain::Water => {
            let lands = narrator.does(&who.kind, "land", "lands");
            Some((lands + " in the water.", harm(who)))
        }
        Event::Struggled { .. } => plain("You tear at what holds you.".to_owned()),
        Event::Spawned { who, split: true } => plain(narrator.does(&who.kind, "", "splits.")),
        Event::Spawned { who, .. } => {
            let text = capital(&with_article(narrator.name(&who.kind))) + " appears.";
            Some((text, Tone::Notable))
        }
        Event::Stole { by, stack } => {
            let steals = narrator.does(&by.kind, "steal", "steals");
            Some((
                format!("{steals} {}!", describe::stack(data, stack)),
                Tone::Bad,
            ))
        }
        _ => None,
    }
}

fn health(event: &Event, narrator: &Narrator) -> Sentence {
    Some(match event {
        Event::Hurt {
            who, damage, cause, ..
        } => (wound(narrator, who, *damage, cause)?, harm(who)),
        Event::Healed {
            who, amount, by, ..
        } if *by != Healing::Regeneration => {
            let regains = narrator.does(&who.kind, "regain", "regains");
            let tone = if who.is_player() {
                Tone::Good
            } else {
                Tone::Plain
            };
            (format!("{regains} {amount} health."), tone)
        }
        Event::Died { who, .. } if who.is_player() => ("You die.".to_owned(), Tone::Bad),
        Event::Died { who, cause, .. } => match cause.harm {
            Harm::Spent => return None,
            Harm::Fall => (
                narrator.does(&who.kind, "", "falls into the dark."),
                Tone::Good,
            ),
            _ => (narrator.does(&who.kind, "", "dies."), Tone::Good),
        },
        _ => return None,
    })
}

/// A monster's aches are shown on the map, and would crowd the log.
fn wound(narrator: &Narrator, who: &Actor, damage: i32, cause: &Cause) -> Option<String> {
    let blow = match (cause.harm, &cause.by) {
        (Harm::Poison | Harm::Burning, _) if !who.is_player() => return None,
        (Harm::Collision, _) => {
            let takes = narrator.does(&who.kind, "take", "takes");
            return Some(format!("{takes} {damage}."));
        }
        (Harm::Blow | Harm::Force | Harm::Missile, Some(by)) => narrator.does(by, "hit", "hits"),
        (Harm::Fire | Harm::Burning, _) => "Fire burns".to_owned(),
        (Harm::Shock, _) => "Lightning strikes".to_owned(),
        (Harm::Explosion, _) => "The explosion hits".to_owned(),
        (Harm::Poison, _) if damage > Status::Poisoned.damage() => "Gas chokes".to_owned(),
        (Harm::Poison, _) => "Poison hurts".to_owned(),
        (Harm::Fall, _) => "The fall hurts".to_owned(),
        _ => "Something hits".to_owned(),
    };
    Some(format!("{blow} {} for {damage}.", narrator.kind(&who.kind)))
}

fn state(event: &Event, narrator: &Narrator) -> Sentence {
    Some(match event {
        Event::StatusBegan { who, status, .. } if !status.is_timer() => {
            let tone = match (status.is_affliction(), who.is_player()) {
                (true, _) => harm(who),
                (false, true) => Tone::Good,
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
        Event::StatusEnded { who, status }
            if who.is_player() && !status.is_timer() && *status != Status::Poised =>
        {
            (format!("You are no longer {}.", status.name()), Tone::Plain)
        }
        Event::StatusTicked {
            who,
            status: Status::Levitating,
            turns: 5,
        } if who.is_player() => (
            "You begin to sink. Find solid ground!".to_owned(),
            Tone::Bad,
        ),
        Event::MoodChanged { who, was, now } => {
            let (text, tone) = match now {
                Mood::Hunting if was.is_unaware() => ("notices you!", Tone::Notable),
                Mood::Hunting => ("turns to fight.", Tone::Plain),
                Mood::Fleeing => ("flees.", Tone::Plain),
                Mood::Asleep => ("falls asleep.", Tone::Good),
                // The sign over its head says so.
                Mood::Wandering if *was == Mood::Asleep => return None,
                Mood::Wandering => ("loses you.", Tone::Plain),
            };
            (narrator.does(&who.kind, text, text), tone)
        }
        Event::Shouted { who } => (
            narrator.does(&who.kind, "shout", "shouts") + " for help!",
            Tone::Notable,
        ),
        _ => return None,
    })
}
