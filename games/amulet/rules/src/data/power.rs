//! Powers and their effects, shared by skills, monsters' powers, potions, scrolls, runes, traps and
//! barrels.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Id, Span};
use crate::Status;
use crate::stored::is_default;

/// A list of effects, and the area that they apply to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Power {
    /// What a skill or a monster's power is called, such as "breath".
    pub name: Id,
    pub shape: Shape,
    /// How far off its target may be (see [`Cell::is_within`](grid::Cell::is_within)).
    pub range: u8,
    /// How far it spreads from where it lands.
    pub radius: u8,
    /// A monster does not use it on anyone fewer steps away than this.
    pub closest: u8,
    /// Whether it marks its cells, and lands a turn later.
    pub telegraphed: bool,
    /// The turns before its user can use a power again.
    pub cooldown: u8,
    /// The item that a monster's power is seen to fly as.
    pub missile: Option<Id>,
    /// In the order in which they happen.
    pub effects: Arc<[Effect]>,
    /// What a card says of it.
    #[serde(skip_serializing_if = "is_default")]
    pub description: Id,
    /// What the log says that its user does to a victim, such as "gores".
    #[serde(skip_serializing_if = "is_default")]
    pub verb: Id,
    /// What the log says that a monster does as it marks its cells, or uses one that harms no one.
    #[serde(skip_serializing_if = "is_default")]
    pub warning: Id,
}

/// The way that a power travels and spreads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// The user's cell, and all within the radius.
    #[default]
    Own,
    /// All within the radius but the user.
    Around,
    /// Another monster that has need of it.
    Ally,
    /// The creature or barrel next to the user.
    Touch,
    /// The three cells in front of the user.
    Sweep,
    /// Stops at the first creature, and may miss.
    Missile,
    /// Stops at the first creature, and cannot miss.
    Ray,
    /// Flies over every creature.
    Lob,
    /// Goes through every creature, to the end of its range.
    Bolt,
    /// Widens from the user.
    Cone,
    /// The user runs at the target, and strikes the first creature in the way.
    Charge,
    /// The user jumps to the target, over anyone and anything but walls.
    Leap,
    /// The row and the column of the target, as far as the radius.
    Cross,
    /// The target, and every second cell within the radius.
    Rain,
    /// The target's row or column from wall to wall, and as many more on each side as the radius.
    Lanes,
    /// As many free cells within range as the radius, well apart.
    Scatter,
    /// The outermost of the dry ground in the user's room.
    Rim,
}

/// One thing that a power does to each creature, or each cell, that it covers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// Damage, less the victim's defence.
    Damage(Span),
    /// The user's own blow, which cannot miss.
    Blow,
    /// Damage through any armour. It sets creatures and cells alight.
    Fire(Span),
    /// Damage through any armour. It spreads through water.
    Shock(Span),
    Push(u8),
    Pull(u8),
    Heal(u16),
    /// Raises maximum health, and heals fully.
    Life(u8),
    /// Adds to the player's blows, shots and skill.
    Strength(u8),
    /// Adds to the player's defence.
    Ward(u8),
    /// Adds to the reserve that the player mends from.
    Feed(u8),
    Inflict {
        status: Status,
        turns: u8,
    },
    Cure(Status),
    Leave(Residue),
    /// Calls monsters to where it lands.
    Summon {
        monster: Id,
        count: u8,
    },
    /// Carries the victim far away.
    Teleport,
    /// The user and the victim change places.
    Swap,
    /// The user takes some of the player's gold, or else an item, and runs.
    Steal,
    /// Puts monsters to sleep.
    Sleep,
    /// A noise that carries this many steps.
    Noise(u8),
    /// Shows the floor, with its traps and secret doors.
    Map,
    /// Names everything that the player carries.
    Identify,
    /// The user dies.
    Perish,
    /// A barrel rolls down each lane, strikes the first in its way for this much, and stays there.
    Barrels(Span),
}

/// What a power leaves on the cells that it covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Residue {
    Fire,
    Poison,
    Spores,
    Water,
    Web,
    Oil,
    TallGrass,
    Chasm,
    Grass,
    Barrel,
}

/// What a power is made of, for its look and sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Element {
    Force,
    Fire,
    Shock,
    Water,
    Poison,
    Spores,
    Web,
    Growth,
    Sound,
    Magic,
}

impl Default for Power {
    fn default() -> Self {
        Self {
            name: Id::default(),
            shape: Shape::Own,
            range: 1,
            radius: 0,
            closest: 0,
            telegraphed: false,
            cooldown: 0,
            missile: None,
            effects: Arc::default(),
            description: Id::default(),
            verb: Id::default(),
            warning: Id::default(),
        }
    }
}

impl Power {
    /// The element of its first effect that has one.
    pub fn element(&self) -> Element {
        let mut elements = self.effects.iter().filter_map(Effect::element);
        elements.next().unwrap_or(if self.shape.moves_user() {
            Element::Force
        } else {
            Element::Magic
        })
    }

    /// Whether any of its effects matches.
    pub fn does(&self, suits: impl Fn(&Effect) -> bool) -> bool {
        self.effects.iter().any(suits)
    }

    /// Whether the player must say where it goes.
    pub fn takes_target(&self) -> bool {
        use Shape::*;
        match self.shape {
            Own | Around | Scatter | Rim => false,
            Ally | Touch | Sweep | Missile | Ray | Lob | Bolt | Cone | Charge | Leap | Cross
            | Rain | Lanes => true,
        }
    }
}

impl Shape {
    /// Whether the user travels to the target.
    pub fn moves_user(self) -> bool {
        use Shape::*;
        match self {
            Charge | Leap => true,
            Own | Around | Ally | Touch | Sweep | Missile | Ray | Lob | Bolt | Cone | Cross
            | Rain | Lanes | Scatter | Rim => false,
        }
    }
}

/// The groups of effects that previews, loot and the bot treat alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Category {
    /// Damage from the effect's own roll.
    Damage,
    /// Damage from the user's weapon.
    Blow,
    /// Gives health back, at once or through the reserve.
    Recovery,
    /// Improves the target for the rest of the run.
    Upgrade,
    Other,
}

impl Effect {
    pub(crate) fn category(&self) -> Category {
        use Effect::*;
        match self {
            Damage(_) | Barrels(_) | Fire(_) | Shock(_) => Category::Damage,
            Blow => Category::Blow,
            Heal(_) | Feed(_) => Category::Recovery,
            Life(_) | Strength(_) | Ward(_) => Category::Upgrade,
            Push(_) | Pull(_) | Cure(_) | Leave(_) | Teleport | Swap | Steal | Sleep | Noise(_)
            | Map | Identify | Perish => Category::Other,
            Inflict { .. } | Summon { .. } => Category::Other,
        }
    }

    fn element(&self) -> Option<Element> {
        use Effect::*;
        Some(match self {
            Damage(_) | Barrels(_) | Blow | Push(_) | Pull(_) => Element::Force,
            Leave(Residue::Chasm | Residue::Oil | Residue::Barrel) => Element::Force,
            Fire(_) | Leave(Residue::Fire) => Element::Fire,
            Shock(_) => Element::Shock,
            Leave(Residue::Water) => Element::Water,
            Leave(Residue::Poison) => Element::Poison,
            Leave(Residue::Spores) => Element::Spores,
            Leave(Residue::Web) => Element::Web,
            Leave(Residue::TallGrass | Residue::Grass) => Element::Growth,
            Noise(_) => Element::Sound,
            Heal(_) | Life(_) | Strength(_) | Ward(_) | Feed(_) | Cure(_) | Teleport | Swap
            | Steal | Sleep | Map | Identify | Perish => return None,
            Inflict { .. } | Summon { .. } => return None,
        })
    }
}
