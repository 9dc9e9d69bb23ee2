//! The covens: the same three wizards, who begin with different spells.

use serde::{Deserialize, Serialize};

use crate::Spell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Coven {
    #[default]
    Watch,
    Sextons,
    Tempest,
}

impl Coven {
    pub const ALL: [Coven; 3] = [Coven::Watch, Coven::Sextons, Coven::Tempest];

    /// Its name, and how it fights.
    pub const fn words(self) -> (&'static str, &'static str) {
        match self {
            Coven::Watch => ("The Watch", "They knock ghosts about from a distance."),
            Coven::Sextons => ("The Sextons", "They close in, dig graves, and fill them."),
            Coven::Tempest => (
                "The Tempest",
                "They herd ghosts together, and turn them on each other.",
            ),
        }
    }

    /// Besides the bolt.
    pub const fn spells(self) -> &'static [Spell] {
        use Spell::*;
        match self {
            Coven::Watch => &[Pierce, Burst, Push, Pull],
            Coven::Sextons => &[Pierce, Burst, Rush, Dig, Toss, Pull],
            Coven::Tempest => &[Chain, Turn, Burst, Gust, Swap],
        }
    }
}
