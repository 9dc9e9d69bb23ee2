//! What the player can be.

use serde::{Deserialize, Serialize};

use super::{Colour, Id, Look, Power, Trait};
use crate::Stack;
use crate::stored::is_default;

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
    /// The percentage chance each turn to notice a trap or a secret door nearby.
    pub search: i32,
    /// The items wielded and worn at the start.
    #[serde(default)]
    pub gear: Vec<Id>,
    /// The items carried at the start.
    #[serde(default)]
    pub pack: Vec<Stack>,
    #[serde(default)]
    pub traits: Vec<Trait>,
    /// What the class can do that no other can.
    pub skill: Power,
    /// What it fires, at no cost, when it has no bow in hand.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cantrip: Option<Power>,
    /// What is told of it after a win.
    #[serde(default, skip_serializing_if = "is_default")]
    pub epilogue: String,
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
