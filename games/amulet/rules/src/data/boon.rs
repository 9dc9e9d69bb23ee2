//! Lasting gifts, chosen at a shrine.

use serde::{Deserialize, Serialize};

use super::{Colour, Id, Look, Trait};

/// A gift that lasts for the rest of a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boon {
    pub id: Id,
    pub name: String,
    pub description: String,
    pub glyph: char,
    pub colour: Colour,
    pub traits: Vec<Trait>,
}

impl Boon {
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
