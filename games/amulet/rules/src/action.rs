//! What the player can ask for, and why it may be refused.

use grid::{Cell, Dir};
use serde::{Deserialize, Serialize};

use crate::{Slot, Terrain};

/// One turn's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Walk, or attack the monster or open the door that is in the way.
    Step(Dir),
    /// Let a turn pass, and notice any trap close by.
    Wait,
    /// Pick up what is underfoot.
    Get,
    /// Drop everything in a slot.
    Drop(Slot),
    /// Drink, read, wield or wear.
    Use(Slot),
    /// Read a scroll that takes a target.
    UseAt(Slot, Cell),
    /// Shoot the bow.
    Fire(Cell),
    /// Throw one item from a slot.
    Throw(Slot, Cell),
    /// Cast the class's spell.
    Cast(Cell),
    /// Take the stairs or the portal underfoot.
    Descend,
}

/// Why an action cannot be done. It costs no turn and changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("This run is over.")]
    RunOver,
    #[error("There is a {} in the way.", .0.look().name)]
    Blocked(Terrain),
    #[error("There is nothing here to pick up.")]
    NothingHere,
    #[error("Your pack is full.")]
    PackFull,
    #[error("There is nothing in that slot.")]
    EmptySlot,
    #[error("That is for shooting or throwing.")]
    NotUsable,
    #[error("You are already using one just like it.")]
    AlreadyEquipped,
    #[error("You are already at full health.")]
    FullHealth,
    #[error("That needs a target.")]
    NeedsTarget,
    #[error("That cannot be aimed.")]
    TakesNoTarget,
    #[error("That is not made for throwing.")]
    NotThrowable,
    #[error("You have no bow in hand.")]
    NoBow,
    #[error("You are out of arrows.")]
    NoAmmo,
    #[error("You know no spells.")]
    NoSpell,
    #[error("Your spell needs {turns} more {}.", if *.turns == 1 { "turn" } else { "turns" })]
    Recharging { turns: u32 },
    #[error("You cannot see there.")]
    OutOfSight,
    #[error("That is out of range.")]
    OutOfRange,
    #[error("Aim at something other than yourself.")]
    AtYourself,
    #[error("There is no clear line that way.")]
    NoLine,
    #[error("There are no stairs here.")]
    NoStairs,
    #[error("The portal will not open without the Amulet.")]
    NoAmulet,
}
