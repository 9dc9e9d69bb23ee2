//! Wizards, ghosts, and what stands among them.

use grid::Cell;
use serde::{Deserialize, Serialize};

use crate::Intent;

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
    Grey,
    Amber,
    Black,
    King,
    Rift,
    Lantern,
    /// What the wall spell raises.
    Pillar,
}

impl Kind {
    pub const WIZARDS: [Kind; 3] = [Kind::BlueWizard, Kind::RedWizard, Kind::PurpleWizard];

    pub const fn is_wizard(self) -> bool {
        matches!(
            self,
            Kind::BlueWizard | Kind::RedWizard | Kind::PurpleWizard
        )
    }

    /// Rifts too.
    pub const fn is_ghost(self) -> bool {
        !self.is_protected() && !matches!(self, Kind::Pillar)
    }

    /// Whether it is harm to the coven if this is hurt.
    pub const fn is_protected(self) -> bool {
        self.is_wizard() || matches!(self, Kind::Lantern)
    }

    /// Whether nothing can move it.
    pub const fn is_fixed(self) -> bool {
        matches!(self, Kind::Rift | Kind::Lantern | Kind::Pillar)
    }

    /// Whether a push moves it only one cell, and no grave can take it.
    pub const fn is_heavy(self) -> bool {
        matches!(self, Kind::Black | Kind::King)
    }

    /// Its name, health, move range and ammunition, and the damage of its attack.
    const fn figures(self) -> (&'static str, i16, u8, u8, i16) {
        match self {
            Kind::BlueWizard => ("blue wizard", 9, 3, 3, 0),
            Kind::RedWizard => ("red wizard", 11, 3, 3, 0),
            Kind::PurpleWizard => ("purple wizard", 9, 4, 4, 0),
            Kind::White => ("white ghost", 4, 4, 0, 2),
            Kind::Lilac => ("lilac ghost", 3, 3, 0, 2),
            Kind::Blue => ("blue ghost", 6, 5, 0, 3),
            Kind::Red => ("red ghost", 5, 3, 0, 3),
            Kind::Green => ("green ghost", 3, 4, 0, 3),
            Kind::Grey => ("grey ghost", 6, 3, 0, 4),
            Kind::Amber => ("amber ghost", 4, 3, 0, 2),
            Kind::Black => ("black ghost", 7, 3, 0, 4),
            Kind::King => ("Pale King", 18, 3, 0, 4),
            Kind::Rift => ("rift", 10, 0, 0, 0),
            Kind::Lantern => ("lantern", 1, 0, 0, 0),
            Kind::Pillar => ("pillar", 4, 0, 0, 0),
        }
    }

    pub const fn name(self) -> &'static str {
        self.figures().0
    }

    pub const fn damage(self) -> i16 {
        self.figures().4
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
    /// How many blows it can take unhurt. Only some kinds of blow wear the King's down.
    pub shield: u8,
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
            shield: 0,
        }
    }

    pub const fn is_wizard(&self) -> bool {
        self.kind.is_wizard()
    }

    /// Whether it is the King behind his shield, where spells do nothing.
    pub fn is_proof_against_spells(&self) -> bool {
        self.kind == Kind::King && self.shield > 0
    }

    /// For the King: 0 with over two thirds of his health, 1 with over a third, and then 2.
    pub fn phase(&self) -> u8 {
        u8::from(self.health <= self.phase_ends_at(0))
            + u8::from(self.health <= self.phase_ends_at(1))
    }

    pub(crate) fn phase_ends_at(&self, phase: u8) -> i16 {
        self.max_health / 3 * (2 - i16::from(phase))
    }
}
