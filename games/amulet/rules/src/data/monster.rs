//! Kinds of monster, and the bands that they are met in.

use serde::{Deserialize, Serialize};

use super::{Colour, Id, Look, Pattern, Power, Span, Trait};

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
