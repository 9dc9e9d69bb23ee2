//! The five steps of difficulty. Each keeps the rules of those before it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    #[default]
    Dusk,
    Guttering,
    Sleepless,
    Thronged,
    Moonless,
}

impl Difficulty {
    pub const ALL: [Difficulty; 5] = {
        use Difficulty::*;
        [Dusk, Guttering, Sleepless, Thronged, Moonless]
    };

    /// From 1.
    pub const fn step(self) -> u8 {
        self as u8 + 1
    }

    pub fn next(self) -> Option<Difficulty> {
        Difficulty::ALL.get(usize::from(self.step())).copied()
    }

    /// Its name, and the rule that it adds.
    pub const fn words(self) -> (&'static str, &'static str) {
        match self {
            Difficulty::Dusk => ("Dusk", "The night as it comes."),
            Difficulty::Guttering => (
                "Guttering",
                "The light begins 1 lower, and grows no higher.",
            ),
            Difficulty::Sleepless => ("Sleepless", "Wounds do not mend between battles."),
            Difficulty::Thronged => ("Thronged", "One more ghost begins each battle."),
            Difficulty::Moonless => ("Moonless", "A lost battle cannot be fought again."),
        }
    }

    /// The light that a campaign begins with, and the most that it can have.
    pub fn most_light(self) -> u8 {
        if self >= Difficulty::Guttering { 4 } else { 5 }
    }
}
