//! Kinds of monster, and the bands that they are met in.

use serde::{Deserialize, Serialize};

use super::{Colour, Id, Look, Pattern, Power, Span, Trait};
use crate::stored::is_default;

/// A kind of monster.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MonsterKind {
    pub id: Id,
    pub name: String,
    pub description: String,
    pub glyph: char,
    pub colour: Colour,
    pub health: i32,
    /// The damage of its blow, before the target's defence; none if it never strikes one.
    pub damage: Option<Span>,
    #[serde(default)]
    pub pattern: Pattern,
    /// The percentage of blows that hit a target with no evasion.
    #[serde(default = "usual_accuracy")]
    pub accuracy: i32,
    /// Taken off an attacker's accuracy.
    #[serde(default)]
    pub evasion: i32,
    /// Taken off the damage of blows and missiles.
    #[serde(default)]
    pub defence: i32,
    /// The percentage chance each turn to notice the player while asleep; doubled awake.
    #[serde(default = "usual_alertness")]
    pub alertness: i32,
    #[serde(default)]
    pub traits: Vec<Trait>,
    /// It uses these in turn, over and over.
    #[serde(default)]
    pub powers: Vec<Power>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub phase: Option<Phase>,
    /// What the log says of its blow, such as "bites".
    #[serde(default, skip_serializing_if = "is_default")]
    pub verb: Id,
    /// What the log says as a boss's fight begins, and as it dies.
    #[serde(default, skip_serializing_if = "is_default")]
    pub entrance: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub epitaph: String,
}

/// How a monster fights once it is badly hurt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// It begins at this percentage of the monster's health.
    pub below: u8,
    /// What the log says then.
    pub description: String,
    /// What it does at once.
    pub onset: Option<Power>,
    /// They take the place of its own.
    pub powers: Vec<Power>,
}

/// Monsters that are found together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Band {
    pub members: Vec<Id>,
    /// The floors on which it is found. A band with a boss is on each of them, once.
    pub floors: Span,
    /// How common it is on those floors.
    #[serde(default)]
    pub weight: u32,
    /// The percentage chance that it is found asleep.
    #[serde(default = "usual_sleepiness")]
    pub sleeps: i32,
}

impl MonsterKind {
    /// Its name and appearance.
    pub fn look(&self) -> Look<'_> {
        Look {
            id: &self.id,
            name: &self.name,
            description: &self.description,
            glyph: self.glyph,
            colour: self.colour,
        }
    }

    /// Its own powers, and then those of its second phase. A power's number is its place here.
    pub fn all_powers(&self) -> impl Iterator<Item = &Power> {
        let later = self.phase.iter().flat_map(|phase| &phase.powers);
        self.powers.iter().chain(later)
    }

    pub fn power(&self, number: u8) -> Option<&Power> {
        self.all_powers().nth(number.into())
    }

    /// Whether a power is one of its second phase.
    pub fn is_late(&self, number: u8) -> bool {
        self.phase.is_some() && usize::from(number) >= self.powers.len()
    }

    /// One round of the powers of a phase, from the one with this number on.
    pub fn cycle_from(&self, number: u8) -> impl Iterator<Item = (u8, &Power)> {
        let (first, powers) = match &self.phase {
            Some(phase) if self.is_late(number) => (self.powers.len(), &phase.powers),
            Some(_) | None => (0, &self.powers),
        };
        let round = (first as u8..).zip(powers).cycle();
        round.skip(usize::from(number) - first).take(powers.len())
    }

    /// Whether it has exactly this trait.
    pub fn has(&self, wanted: &Trait) -> bool {
        self.traits.contains(wanted)
    }
}

fn usual_accuracy() -> i32 {
    85
}

fn usual_alertness() -> i32 {
    20
}

fn usual_sleepiness() -> i32 {
    60
}
