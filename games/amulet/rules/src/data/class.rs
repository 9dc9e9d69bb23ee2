//! What the player can be.

use serde::{Deserialize, Serialize};

use super::{Colour, Id, Look, Spell};
use crate::Stack;

/// A class of adventurer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub id: Id,
    pub name: String,
    pub description: String,
    pub glyph: char,
    pub colour: Colour,
    pub health: i32,
    /// The percentage of blows that hit a target with no evasion.
    pub accuracy: i32,
    /// Taken off an attacker's accuracy.
    pub evasion: i32,
    /// The percentage taken off a monster's chance to notice the player.
    pub stealth: i32,
    /// Multiplies blows and shots at a monster that has not noticed the player.
    #[serde(default = "no_ambush")]
    pub ambush: i32,
    /// The percentage chance each turn to notice a trap nearby.
    pub search: i32,
    /// The items wielded and worn at the start.
    #[serde(default)]
    pub gear: Vec<Id>,
    /// The items carried at the start.
    #[serde(default)]
    pub pack: Vec<Stack>,
    /// The class's lightning, if it has any.
    pub spell: Option<Spell>,
}

impl Class {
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
}

fn no_ambush() -> i32 {
    1
}
