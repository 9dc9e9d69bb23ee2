//! Kinds of item.

use serde::{Deserialize, Serialize};

use super::{Colour, Effect, Id, Look, Pattern, Power, Shape, Span, Trait};
use crate::FLOORS;
use crate::stored::is_default;

/// How far a potion flies, and anything else that is not made for throwing.
const TOSS_RANGE: u8 = 7;
const TOSS_DAMAGE: Span = Span::new(1, 2);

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
    /// What it gives whoever wields or wears it.
    #[serde(default)]
    pub traits: Vec<Trait>,
    /// What it does when thrown, if it is made for that.
    pub thrown: Option<Power>,
    /// The percentage chance that it breaks when shot or thrown.
    #[serde(default)]
    pub breaks_percent: i32,
    /// What a stall asks for each one; no stall sells it if this is zero.
    #[serde(default)]
    pub price: u16,
    /// How common it is as random loot.
    #[serde(default)]
    pub weight: u32,
    /// The floors on which it is random loot, or for sale.
    #[serde(default = "every_floor")]
    pub floors: Span,
    /// The floors that are sure to hold it.
    #[serde(default)]
    pub always_on: Vec<u32>,
    /// How many are found together.
    #[serde(default = "Span::one")]
    pub count: Span,
    /// How common it is as the prize of a vault.
    #[serde(default, skip_serializing_if = "is_default")]
    pub prize: u32,
    /// What the log says that the player does with it, such as "slash".
    #[serde(default, skip_serializing_if = "is_default")]
    pub verb: Id,
}

/// What an item is for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Role {
    /// Goes in the purse, and needs no slot.
    Gold,
    /// Opens the portal, and needs no slot.
    Amulet,
    /// Gives its traits for the rest of the run, and needs no slot.
    Relic,
    /// Only for shooting or throwing.
    Ammo,
    /// What a potion or a scroll looks like until it is known. Each run pairs them anew.
    Guise(Family),
    /// Acts where it is drunk, or where it breaks.
    Potion(Power),
    Scroll(Power),
    Food(Power),
    /// Is aimed, and used up.
    Rune(Power),
    Weapon {
        damage: Span,
        /// Added to the wielder's accuracy.
        #[serde(default)]
        accuracy: i32,
        #[serde(default)]
        pattern: Pattern,
    },
    Armour {
        defence: i32,
        #[serde(default)]
        evasion: i32,
        /// Taken off the wearer's stealth.
        #[serde(default)]
        noise: i32,
    },
    Bow {
        ammo: Id,
        shot: Power,
    },
}

/// The sorts of item that start unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Family {
    Potion,
    Scroll,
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
        matches!(self.role, Role::Rune(_))
    }

    /// Whether it is a potion or a scroll, known or not.
    pub fn family(&self) -> Option<Family> {
        use Role::*;
        match self.role {
            Guise(family) => Some(family),
            Potion(_) => Some(Family::Potion),
            Scroll(_) => Some(Family::Scroll),
            Gold | Amulet | Relic | Ammo | Food(_) | Rune(_) => None,
            Weapon { .. } | Armour { .. } | Bow { .. } => None,
        }
    }

    /// Whether it stands for a potion or a scroll that is not known yet.
    pub fn is_guise(&self) -> bool {
        matches!(self.role, Role::Guise(_))
    }

    /// What drinking, reading, eating or aiming it does, as far as that is known.
    pub fn power(&self) -> Option<&Power> {
        use Role::*;
        match &self.role {
            Potion(power) | Scroll(power) | Food(power) | Rune(power) => Some(power),
            Gold | Amulet | Relic | Ammo | Guise(_) => None,
            Weapon { .. } | Armour { .. } | Bow { .. } => None,
        }
    }

    /// What throwing it does, as far as that is known. Anything can be thrown.
    pub fn when_thrown(&self) -> Power {
        let toss = |shape, base: &Power| Power {
            shape,
            range: TOSS_RANGE,
            ..base.clone()
        };
        match (&self.thrown, &self.role) {
            (Some(power), _) => power.clone(),
            (None, Role::Potion(power)) => toss(Shape::Ray, power),
            (None, Role::Guise(Family::Potion)) => toss(Shape::Ray, &Power::default()),
            (None, _) => Power {
                effects: [Effect::Damage(TOSS_DAMAGE)].into(),
                ..toss(Shape::Missile, &Power::default())
            },
        }
    }

    /// Whether carrying it takes a slot in the pack.
    pub fn needs_slot(&self) -> bool {
        !matches!(self.role, Role::Gold | Role::Amulet | Role::Relic)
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
