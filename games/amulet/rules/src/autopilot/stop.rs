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
    /// The first stall, or a gate, came into sight.
    Saw(Terrain),
    /// There is nothing left to explore but what is behind this gate.
    OnlyGate(Terrain),
    /// The player is at the gate of a lair.
    AtGate,
    TookAmulet,
    /// The way passes next to a monster, and there is no short way round.
    Barred {
        name: String,
    },
    /// The player is on a shrine or a chest that has something to give.
    AtShrine,
    /// The player is on fire, in gas or over a chasm, or the next step would end on a marked cell
    /// or in the path of a fire.
    InDanger,
    /// The player is hurt, and has no reserve left to mend from.
    Spent,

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
            Self::Fumes => write!(
                f,
                "Gas or fire bars the way to the rest. A rest will clear it."
            ),
            Self::Saw(landmark) => write!(f, "You see {}.", with_article(landmark.look().name)),
            Self::OnlyGate(Terrain::LairGate) => {
                write!(
                    f,
                    "The way on is through this gate. Walk into it when you are ready."
                )
            }
            Self::OnlyGate(_) => write!(
                f,
                "Only this vault is left. Walk into its gate, or take the stairs."
            ),
            Self::AtGate => write!(f, "You are at the gate. Walk into it when you are ready."),
            Self::TookAmulet => write!(f, "Run for the portal!"),
            Self::Barred { name } => write!(f, "The {name} is in the way."),
            Self::AtShrine => write!(f, "There is only your choice left to make."),
            Self::InDanger => write!(f, "Not while you are in danger."),
            Self::Spent => write!(f, "Your reserve is spent. Stairs and rations renew it."),

            Self::Hurt => write!(f, "You stop because you are hurt."),
            Self::DeadlyPoison => write!(f, "The poison will kill you, unless you rest."),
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

/// "a rat", "3 rats", "2 piles of bones".
pub fn counted(name: &str, count: u32) -> String {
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
