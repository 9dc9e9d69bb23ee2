//! Fire and gas on a cell.

use serde::{Deserialize, Serialize};

use crate::{Colour, Hazard, Look};

/// Fire or gas. It is known only while it is in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fume {
    Fire,
    Poison,
    Spores,
}

impl Fume {
    /// Every kind.
    pub const ALL: [Self; 3] = [Self::Fire, Self::Poison, Self::Spores];

    /// What a creature must be immune to, to stand in it.
    pub const fn hazard(self) -> Hazard {
        match self {
            Self::Fire => Hazard::Burning,
            Self::Poison | Self::Spores => Hazard::Poison,
        }
    }

    /// Its id, name and appearance.
    pub const fn look(self) -> Look<'static> {
        match self {
            Self::Fire => Look {
                id: "fire",
                name: "fire",
                description: "It sets you alight, and spreads to grass, oil, webs and gas.",
                glyph: '▲',
                colour: Colour::Orange,
            },
            Self::Poison => Look {
                id: "poison_gas",
                name: "poison gas",
                description: "It chokes and poisons. It drifts, and explodes at a flame.",
                glyph: '░',
                colour: Colour::Lime,
            },
            Self::Spores => Look {
                id: "spores",
                name: "spores",
                description: "They daze. They drift, and explode at a flame.",
                glyph: '▒',
                colour: Colour::Lilac,
            },
        }
    }
}
