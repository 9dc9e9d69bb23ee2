//! The spells: who can learn each, and its figures.

use serde::{Deserialize, Serialize};

use crate::{Battle, Coven, Kind, Objective, Refusal, Unit, Upgrade};

/// How many one wizard can know, with the bolt.
pub const MOST_SPELLS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spell {
    Bolt,
    Pierce,
    Chain,
    Freeze,
    Turn,
    Burst,
    Wall,
    Kindle,
    Rush,
    Dig,
    Push,
    Pull,
    Swap,
    Gust,
    Toss,
    Veil,
}

/// A spell's figures, with the coven's upgrades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpellStats {
    pub range: i32,
    pub ammo: u8,
    /// The least and the most. Only the bolt's differ.
    pub damage: (i16, i16),
    /// How many cells it pushes.
    pub force: u8,
}

impl Spell {
    pub const ALL: [Spell; 16] = {
        use Spell::*;
        [
            Bolt, Pierce, Chain, Freeze, Turn, Burst, Wall, Kindle, Rush, Dig, Push, Pull, Swap,
            Gust, Toss, Veil,
        ]
    };

    /// Its name, range, ammunition, damage and force.
    const fn figures(self) -> (&'static str, i32, u8, i16, u8) {
        match self {
            Spell::Bolt => ("bolt", 5, 0, 1, 0),
            Spell::Pierce => ("pierce", 8, 1, 2, 1),
            Spell::Chain => ("chain", 4, 1, 2, 0),
            Spell::Freeze => ("freeze", 4, 2, 0, 0),
            Spell::Turn => ("turn", 5, 1, 0, 0),
            Spell::Burst => ("burst", 5, 1, 2, 1),
            Spell::Wall => ("wall", 4, 1, 0, 0),
            Spell::Kindle => ("kindle", 4, 1, 0, 0),
            Spell::Rush => ("rush", 5, 1, 1, 2),
            Spell::Dig => ("dig", 3, 2, 0, 0),
            Spell::Push => ("push", 4, 1, 0, 2),
            Spell::Pull => ("pull", 4, 1, 0, 2),
            Spell::Swap => ("swap", 5, 1, 0, 0),
            Spell::Gust => ("gust", 3, 1, 0, 2),
            Spell::Toss => ("toss", 1, 1, 1, 0),
            Spell::Veil => ("veil", 4, 2, 0, 0),
        }
    }

    pub const fn name(self) -> &'static str {
        self.figures().0
    }

    pub const fn about(self) -> &'static str {
        match self {
            Spell::Bolt => "Strikes one ghost, if it hits.",
            Spell::Pierce => "Strikes all in a line, and knocks them back a cell.",
            Spell::Chain => {
                "Strikes a ghost, and leaps on to each ghost or pillar within two steps of the last."
            }
            Spell::Freeze => "A ghost loses its attack, and the ground round it turns to ice.",
            Spell::Turn => "Turns a ghost's aim to point away from you.",
            Spell::Burst => "Strikes one cell, and throws its neighbours back. It lights straw.",
            Spell::Wall => "Raises a pillar, to stop a shot or an omen, or to push a ghost into.",
            Spell::Kindle => "Sets a row of three cells on fire.",
            Spell::Rush => {
                "Runs in a straight line, even out of claws, and sends flying whoever is at its end."
            }
            Spell::Dig => "Opens a grave.",
            Spell::Push => "Sends anyone away.",
            Spell::Pull => "Draws anyone near.",
            Spell::Swap => "Changes places with anyone.",
            Spell::Gust => "Blows a row of three cells away.",
            Spell::Toss => "Throws a neighbour over your head. It hurts only a ghost.",
            Spell::Veil => "Shields a lantern or a wizard from one blow.",
        }
    }

    /// The one wizard who can learn it. All of them know the bolt.
    pub const fn owner(self) -> Option<Kind> {
        use Spell::*;
        match self {
            Bolt => None,
            Pierce | Chain | Freeze | Turn => Some(Kind::BlueWizard),
            Burst | Wall | Kindle | Rush | Dig => Some(Kind::RedWizard),
            Push | Pull | Swap | Gust | Toss | Veil => Some(Kind::PurpleWizard),
        }
    }
}

impl Battle {
    /// All that a kind of wizard knows: the bolt, the coven's own, and then those that were learnt.
    pub fn spells(&self, wizard: Kind) -> impl Iterator<Item = Spell> + '_ {
        let learnt = self.upgrades.iter().filter_map(|upgrade| upgrade.spell());
        let coven = if matches!(self.objective, Objective::Lesson(_)) {
            Coven::Watch
        } else {
            self.coven
        };
        let known = coven.spells().iter().copied().chain(learnt);
        [Spell::Bolt]
            .into_iter()
            .chain(known.filter(move |spell| spell.owner() == Some(wizard)))
    }

    pub fn figures(&self, spell: Spell) -> SpellStats {
        let (_, range, ammo, damage, force) = spell.figures();
        let is_far = self.has(Upgrade::Farsight) && range > 1;
        let is_tidal = matches!(spell, Spell::Push | Spell::Pull) && self.has(Upgrade::Tide);
        let bonus = if damage > 0 {
            self.spell_bonus.clamp(0, 9)
        } else {
            0
        };
        let damage = damage + bonus + i16::from(spell == Spell::Bolt && self.has(Upgrade::Edge));
        SpellStats {
            range: range + 2 * i32::from(is_far),
            ammo,
            damage: (damage, damage + i16::from(spell == Spell::Bolt)),
            force: if is_tidal { 2 * force } else { force },
        }
    }

    /// Why a wizard cannot cast a spell at all.
    pub fn can_cast(&self, wizard: &Unit, spell: Spell) -> Result<(), Refusal> {
        if !self.spells(wizard.kind).any(|known| known == spell) {
            Err(Refusal::NotNow)
        } else if spell == Spell::Bolt && matches!(self.objective, Objective::Lesson(_)) {
            Err(Refusal::NoBolts)
        } else if wizard.points == 0 {
            Err(Refusal::NoPoints)
        } else if wizard.ammo < self.figures(spell).ammo {
            Err(Refusal::NoAmmo)
        } else {
            Ok(())
        }
    }
}
