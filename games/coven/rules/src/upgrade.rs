//! What the coven can learn between battles.

use serde::{Deserialize, Serialize};

use crate::{Battle, MOST_SPELLS, Spell};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Upgrade {
    Learn(Spell),
    Frost,
    Wildfire,
    Leech,
    Echo,
    Feast,
    Haste,
    Kinship,
    // These are never offered. A stored campaign may hold them, and they work in it.
    Vigour,
    Fleet,
    Hoard,
    Keen,
    Edge,
    Ward,
    Farsight,
    Crush,
    Tide,
}

impl Battle {
    /// Whether the coven lacks an upgrade, and could use it.
    pub(crate) fn could_use(&self, upgrade: Upgrade) -> bool {
        let knows = |spell: Spell| {
            spell
                .owner()
                .is_none_or(|it| self.spells(it).any(|known| known == spell))
        };
        match upgrade {
            Upgrade::Learn(spell) => {
                !knows(spell)
                    && spell
                        .owner()
                        .is_some_and(|it| self.spells(it).count() < MOST_SPELLS)
            }
            Upgrade::Frost if !knows(Spell::Pierce) => false,
            Upgrade::Wildfire if !knows(Spell::Burst) => false,
            charm => !self.has(charm),
        }
    }
}

impl Upgrade {
    /// The upgrades that change a rule, and can be won.
    pub const CHARMS: [Upgrade; 7] = {
        use Upgrade::*;
        [Frost, Wildfire, Leech, Echo, Feast, Haste, Kinship]
    };

    pub const fn spell(self) -> Option<Spell> {
        if let Upgrade::Learn(spell) = self {
            Some(spell)
        } else {
            None
        }
    }

    /// Its name, and what it does.
    pub const fn words(self) -> (&'static str, &'static str) {
        match self {
            Upgrade::Learn(spell) => (spell.name(), spell.about()),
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
                "The red wizard's burst throws back all eight neighbours, not four.",
            ),
            Upgrade::Crush => ("Crush", "Collisions do 2 more to ghosts."),
            Upgrade::Leech => ("Leech", "A wizard who destroys a ghost mends 1."),
            Upgrade::Echo => ("Echo", "A spell that destroys a ghost costs no ammunition."),
            Upgrade::Feast => (
                "Feast",
                "Food mends every wizard, and all mend fully between battles.",
            ),
            Upgrade::Tide => ("Tide", "Pushes and pulls go 4 cells."),
            Upgrade::Haste => (
                "Haste",
                "The first spell to destroy a ghost each turn costs no action point.",
            ),
            Upgrade::Kinship => (
                "Kinship",
                "Nothing that happens in your turn can hurt a wizard or a lantern.",
            ),
        }
    }
}
