//! Wizards, ghosts and rifts.

use grid::Cell;
use serde::{Deserialize, Serialize};

use crate::{Intent, Spell};

/// A wizard's action points at the start of each turn.
pub const POINTS: u8 = 2;

/// A unit's own number in a battle. The wizards' are 0, 1 and 2.
pub type Id = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    BlueWizard,
    RedWizard,
    PurpleWizard,
    White,
    Lilac,
    Blue,
    Red,
    Green,
    King,
    Rift,
}

impl Kind {
    pub const WIZARDS: [Kind; 3] = [Kind::BlueWizard, Kind::RedWizard, Kind::PurpleWizard];

    pub const fn is_wizard(self) -> bool {
        matches!(
            self,
            Kind::BlueWizard | Kind::RedWizard | Kind::PurpleWizard
        )
    }

    /// Its name, health, move range and ammunition, and the damage of its attack.
    const fn figures(self) -> (&'static str, i16, u8, u8, i16) {
        match self {
            Kind::BlueWizard => ("blue wizard", 9, 3, 3, 0),
            Kind::RedWizard => ("red wizard", 11, 3, 3, 0),
            Kind::PurpleWizard => ("purple wizard", 9, 4, 5, 0),
            Kind::White => ("white ghost", 4, 3, 0, 2),
            Kind::Lilac => ("lilac ghost", 3, 4, 0, 2),
            Kind::Blue => ("blue ghost", 6, 5, 0, 3),
            Kind::Red => ("red ghost", 5, 3, 0, 3),
            Kind::Green => ("green ghost", 3, 4, 0, 3),
            Kind::King => ("Pale King", 34, 3, 0, 4),
            Kind::Rift => ("rift", 8, 0, 0, 0),
        }
    }

    pub const fn name(self) -> &'static str {
        self.figures().0
    }

    pub const fn damage(self) -> i16 {
        self.figures().4
    }

    pub const fn spells(self) -> &'static [Spell] {
        use Kind::*;
        match self {
            BlueWizard => &[Spell::Bolt, Spell::Pierce],
            RedWizard => &[Spell::Bolt, Spell::Burst],
            PurpleWizard => &[Spell::Bolt, Spell::Push, Spell::Pull],
            White | Lilac | Blue | Red | Green | King | Rift => &[],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unit {
    pub id: Id,
    pub kind: Kind,
    pub cell: Cell,
    pub health: i16,
    pub max_health: i16,
    /// How many cells one move can cover.
    pub stride: u8,
    pub ammo: u8,
    pub max_ammo: u8,
    pub points: u8,
    /// Whether it fell in the last battle.
    pub is_weakened: bool,
    /// What it will do in the ghosts' next turn.
    pub intent: Option<Intent>,
}

impl Unit {
    pub fn new(id: Id, kind: Kind, cell: Cell) -> Unit {
        let (_, health, stride, ammo, _) = kind.figures();
        Unit {
            id,
            kind,
            cell,
            health,
            max_health: health,
            stride,
            ammo,
            max_ammo: ammo,
            points: if kind.is_wizard() { POINTS } else { 0 },
            is_weakened: false,
            intent: None,
        }
    }

    pub const fn is_wizard(&self) -> bool {
        self.kind.is_wizard()
    }
}
