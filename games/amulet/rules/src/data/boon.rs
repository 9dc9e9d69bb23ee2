//! Lasting gifts: a shrine's boons, what two of them fuse into, and the lessons that bosses teach.

use serde::{Deserialize, Serialize};

use super::{Colour, Id, Look, Trait};
use crate::stored::is_default;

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
    /// The two boons that give this one, which no shrine then offers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fuses: Vec<Id>,
    /// The class that may learn it from a boss's chest. No shrine then offers it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub class: Option<Id>,
}

impl Boon {
    /// Whether a shrine may offer it.
    pub fn is_offered(&self) -> bool {
        self.fuses.is_empty() && self.class.is_none()
    }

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
