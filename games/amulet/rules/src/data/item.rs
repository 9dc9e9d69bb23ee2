//! Kinds of item.

use serde::{Deserialize, Serialize};

use super::{Colour, Id, Look, Span};
use crate::FLOORS;

/// A kind of item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemKind {
    pub id: Id,
    pub name: String,
    /// The name of more than one.
    pub plural: String,
    pub description: String,
    pub glyph: char,
    pub colour: Colour,
    pub role: Role,
    /// What it does when thrown; none if it cannot be.
    pub thrown: Option<Thrown>,
    /// The percentage chance that it breaks when shot or thrown.
    #[serde(default)]
    pub breaks_percent: i32,
    /// How common it is as random loot.
    #[serde(default)]
    pub weight: u32,
    /// The floors on which it is random loot.
    #[serde(default = "every_floor")]
    pub floors: Span,
    /// The floors that are sure to hold it.
    #[serde(default)]
    pub always_on: Vec<u32>,
    /// How many are found together.
    #[serde(default = "Span::one")]
    pub count: Span,
}

/// What an item is for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Role {
    /// Goes in the purse, and needs no slot.
    Gold,
    /// Opens the portal, and needs no slot.
    Amulet,
    /// Only for shooting or throwing.
    Ammo,
    Potion(Potion),
    Scroll(Scroll),
    Weapon {
        damage: Span,
        /// Added to the wielder's accuracy.
        #[serde(default)]
        accuracy: i32,
    },
    Armour {
        defence: i32,
        /// Taken off the wearer's stealth.
        #[serde(default)]
        noise: i32,
    },
    Bow {
        ammo: Id,
        damage: Span,
        range: i32,
    },
}

/// What drinking a potion does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Potion {
    /// Heals, and cures poison.
    Heal { health: i32 },
    /// Raises maximum health, and heals fully.
    Life { health: i32 },
    /// Adds to the damage of blows, missiles and spells.
    Strength { bonus: i32 },
    /// Cures poison, and keeps it off.
    Antidote { turns: u32 },
    /// Monsters act only every other turn.
    Haste { turns: u32 },
}

/// What reading a scroll does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Scroll {
    /// Bursts at the cell aimed at, over the heads of any in between.
    Fireball {
        damage: Span,
        range: i32,
        radius: i32,
    },
    /// Shows the floor's terrain and traps.
    Mapping,
    /// Moves the reader far away.
    Teleport,
    /// Shows the monsters that are out of sight.
    Detect { turns: u32 },
}

/// What an item does when thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thrown {
    pub damage: Span,
    pub range: i32,
    #[serde(default)]
    pub poison_turns: u32,
}

impl ItemKind {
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

    /// Whether using it takes a target: [`Action::UseAt`](crate::Action::UseAt).
    pub fn needs_target(&self) -> bool {
        matches!(self.role, Role::Scroll(Scroll::Fireball { .. }))
    }

    /// Whether carrying it takes a slot in the pack.
    pub fn needs_slot(&self) -> bool {
        !matches!(self.role, Role::Gold | Role::Amulet)
    }

    /// Whether it can be wielded or worn.
    pub fn is_gear(&self) -> bool {
        matches!(
            self.role,
            Role::Weapon { .. } | Role::Armour { .. } | Role::Bow { .. }
        )
    }
}

fn every_floor() -> Span {
    Span::new(1, FLOORS as i32)
}
