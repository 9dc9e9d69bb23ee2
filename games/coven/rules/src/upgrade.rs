//! What the coven can learn between battles.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Upgrade {
    Vigour,
    Fleet,
    Hoard,
    Keen,
    Edge,
    Ward,
    Farsight,
    Frost,
    Wildfire,
    Crush,
    Leech,
    Echo,
    Feast,
    Tide,
    Haste,
    Kinship,
}

impl Upgrade {
    pub const ALL: [Upgrade; 16] = {
        use Upgrade::*;
        [
            Vigour, Fleet, Hoard, Keen, Edge, Ward, Farsight, Frost, Wildfire, Crush, Leech, Echo,
            Feast, Tide, Haste, Kinship,
        ]
    };

    /// Its name, and what it does.
    pub const fn words(self) -> (&'static str, &'static str) {
        match self {
            Upgrade::Vigour => ("Vigour", "Each wizard has 3 more health."),
            Upgrade::Fleet => ("Fleet", "Each move goes 1 cell further."),
            Upgrade::Hoard => ("Hoard", "Each wizard has 2 more ammunition."),
            Upgrade::Keen => ("Keen", "Cover no longer spoils your aim."),
            Upgrade::Edge => ("Edge", "Bolts do 1 more damage."),
            Upgrade::Ward => (
                "Ward",
                "Whatever hurts a wizard does 1 less, but at least 1.",
            ),
            Upgrade::Farsight => (
                "Farsight",
                "Every spell reaches 2 cells further, and distance costs half as much.",
            ),
            Upgrade::Frost => (
                "Frost",
                "A ghost that the blue wizard pierces loses its attack.",
            ),
            Upgrade::Wildfire => (
                "Wildfire",
                "The red wizard's burst covers nine cells, not five.",
            ),
            Upgrade::Crush => ("Crush", "Collisions do 2 more to ghosts."),
            Upgrade::Leech => ("Leech", "A wizard who destroys a ghost mends 1."),
            Upgrade::Echo => ("Echo", "A spell that destroys a ghost costs no ammunition."),
            Upgrade::Feast => (
                "Feast",
                "Food mends every wizard, and all mend fully between battles.",
            ),
            Upgrade::Tide => ("Tide", "Pushes and pulls go 4 cells, and do 1 more damage."),
            Upgrade::Haste => (
                "Haste",
                "The first spell to destroy a ghost each turn costs no action point.",
            ),
            Upgrade::Kinship => (
                "Kinship",
                "Your spells, and green ghosts that you destroy, spare wizards.",
            ),
        }
    }
}
