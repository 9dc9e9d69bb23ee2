//! The warning that a heavy attack gives.

use serde::{Deserialize, Serialize};

use crate::stored::bounded;
use crate::{Actor, Area, Data, Power};

/// Cells that a monster will strike on its next turn, whoever is on them by then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    pub by: Actor,
    /// Which of its kind's powers it is.
    pub power: u8,
    pub area: Area,
    /// The turn on which it was made. It never lands before the player has acted again.
    #[serde(deserialize_with = "bounded::tally")]
    pub turn: u32,
}

impl Mark {
    /// What will land.
    pub fn power<'a>(&self, data: &'a Data) -> Option<&'a Power> {
        data.monster(&self.by.kind)?.power(self.power)
    }
}
