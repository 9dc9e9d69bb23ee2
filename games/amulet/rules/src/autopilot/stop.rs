//! Why a task ended.

use std::fmt;

use crate::{Terrain, with_article};

/// A reason to stop. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The player is at the goal.
    Arrived,
    /// There is nothing left to see or to fetch.
    Explored,
    /// There is more to explore, but only through gas or fire.
    Fumes,
    /// There is nothing left to recover.
    Rested,
    /// A monster came into sight.
    SawMonster {
        name: String,
    },
    /// Several monsters came into sight: each kind's name and how many, hunters first.
    SawMonsters {
        kinds: Vec<(String, u32)>,
    },
    /// A monster woke, or began to hunt.
    Stirred {
        name: String,
    },
    /// A monster is hunting the player, or is too close.
    Threatened {
        name: String,
    },
    /// A monster is hunting the player, so a journey goes one step at a time.
    Pursued {
        name: String,
    },
    /// A stall came into sight.
    SawStall,
    /// The way passes next to a monster, and there is no short way round.
    Barred {
        name: String,
    },
    /// An item came into sight; `name` is plural if `count` is more than one.
    SawItem {
        name: String,
        count: u32,
    },
    SawTrap {
        name: String,
    },
    /// The player is on a shrine that has a boon to give.
    AtShrine,
    /// The player is on fire, in gas or over a chasm, or the next step would end on a marked cell
    /// or in the path of a fire.
    InDanger,
    /// The player is hurt, and has no reserve left to regenerate from.
    Spent,
    /// The stairs or the portal came into sight.
    SawExit(Terrain),
    Hurt,
    /// The player will die of poison before it wears off.
    DeadlyPoison,
    /// The player is on another floor.
    NewFloor,
    /// No known, safe way leads to the goal.
    NoWay,
    /// The stairs have not been found.
    NoStairs,
    RunOver,
}

impl Stop {
    /// The stop for monsters with these names, in the order in which to tell of them.
    pub(super) fn saw<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let mut kinds: Vec<(String, u32)> = Vec::new();
        for name in names {
            match kinds.iter_mut().find(|(other, _)| other == name) {
                Some((_, count)) => *count += 1,
                None => kinds.push((name.to_owned(), 1)),
            }
        }
        match &kinds[..] {
            [(name, 1)] => Self::SawMonster { name: name.clone() },
            _ => Self::SawMonsters { kinds },
        }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Arrived => write!(f, "You have arrived."),
            Self::Explored => write!(f, "There is nothing left to explore here."),
            Self::Rested => write!(f, "You are fully rested."),
            Self::SawMonster { name } => write!(f, "You see {}.", with_article(name)),
            Self::SawMonsters { kinds } => write!(f, "You see {}.", listed(kinds)),
            Self::Stirred { name } => write!(f, "You stop as the {name} stirs."),
            Self::Threatened { name } => write!(f, "Not with the {name} in sight."),
            Self::Pursued { name } => write!(f, "You take one step, with the {name} after you."),
            Self::Fumes => write!(f, "Gas or fire bars the way to the rest. It will clear."),
            Self::SawStall => write!(f, "You see a stall."),
            Self::Barred { name } => write!(f, "The {name} is in the way."),
            Self::SawItem { name, count: 1 } => write!(f, "You see {}.", with_article(name)),
            Self::SawItem { name, count } => write!(f, "You see {count} {name}."),
            Self::SawTrap { name } => write!(f, "You stop for {}.", with_article(name)),
            Self::AtShrine => write!(f, "The shrine is waiting for your choice."),
            Self::InDanger => write!(f, "Not while you are in danger."),
            Self::Spent => write!(f, "Your reserve is spent. Stairs and rations renew it."),
            Self::SawExit(exit) => write!(f, "You see the {}.", exit.look().name),
            Self::Hurt => write!(f, "You stop because you are hurt."),
            Self::DeadlyPoison => write!(f, "The poison will kill you."),
            Self::NewFloor => write!(f, "You stop to get your bearings."),
            Self::NoWay => write!(f, "You know no safe way there."),
            Self::NoStairs => write!(f, "You have not found the way on yet."),
            Self::RunOver => write!(f, "This run is over."),
        }
    }
}

/// Such as "3 jackals, a rat and a goblin".
fn listed(kinds: &[(String, u32)]) -> String {
    let phrases: Vec<_> = kinds
        .iter()
        .map(|(name, count)| counted(name, *count))
        .collect();
    match &phrases[..] {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => phrases.concat(),
    }
}

fn counted(name: &str, count: u32) -> String {
    if let Some((head, rest)) = name.split_once(" of ") {
        return format!("{} of {rest}", counted(head, count));
    }
    let hisses = ["s", "x", "z", "ch", "sh"]
        .iter()
        .any(|end| name.ends_with(end));
    match count {
        1 => with_article(name),
        _ if hisses => format!("{count} {name}es"),
        _ => format!("{count} {name}s"),
    }
}
