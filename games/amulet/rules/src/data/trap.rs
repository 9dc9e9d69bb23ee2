//! Kinds of trap.

use serde::{Deserialize, Serialize};

use super::{Colour, Id, Look, Power, Span};

/// What is known of a trap that is in sight, until the player has looked closer.
pub const HIDDEN_TRAP: Look<'static> = Look {
    id: "trap_hidden",
    name: "loose stone",
    description: "A trap lies under it. Wait within two cells to learn which.",
    glyph: '_',
    colour: Colour::Tan,
};

/// A kind of trap. It goes off once. Monsters know where it is, and walk round it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrapKind {
    pub id: Id,
    pub name: String,
    pub description: String,
    pub glyph: char,
    pub colour: Colour,
    /// The floors on which it is laid.
    pub floors: Span,
    /// How common it is on those floors.
    pub weight: u32,
    /// What it does, from its own cell.
    pub power: Power,
}

impl TrapKind {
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
