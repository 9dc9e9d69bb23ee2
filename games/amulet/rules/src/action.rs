//! What the player can ask for, and why it may be refused.

use grid::{Cell, Dir};
use serde::{Deserialize, Serialize};

use crate::{GearSlot, Slot, Terrain};

/// One turn's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Walk, or attack the monster, open the door, pass the gate or roll the barrel that is in the way.
    Step(Dir),
    /// Let a turn pass, and notice any trap or secret door close by.
    Wait,
    /// Mend from the reserve, and let cooldowns, poison, fire and gas run out, all in one turn.
    Rest,
    /// Pick up what is underfoot.
    Get,
    /// Buy what the stall underfoot offers.
    Buy,
    /// Take one of the gifts that the shrine or the chest underfoot offers, counting from zero.
    Choose(u8),
    /// Drop everything in a slot.
    Drop(Slot),
    /// Drink, read, eat, wield or wear.
    Use(Slot),
    /// Put what is wielded or worn in the pack.
    TakeOff(GearSlot),
    /// Aim a rune.
    UseAt(Slot, Cell),
    /// Shoot the bow, or else use the class's cantrip.
    Fire(Cell),
    /// Throw one item from a slot.
    Throw(Slot, Cell),
    /// Use the class's skill.
    Cast(Cell),
    /// Push the monster or the barrel on a cell next to the player.
    Shove(Cell),
    /// Take the stairs or the portal underfoot, or dive into the chasm there.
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
    #[error("You have no bow in hand.")]
    NoBow,
    #[error("You are out of arrows.")]
    NoAmmo,
    #[error("You have no skill to use.")]
    NoSkill,
    #[error("That needs {turns} more {}.", if *.turns == 1 { "turn" } else { "turns" })]
    Recharging { turns: u32 },
    #[error("You are too dazed to attack.")]
    Dazed,
    #[error("You are stuck fast.")]
    Stuck,
    #[error("There is nothing there to push.")]
    NothingThere,
    #[error("You cannot land there.")]
    NoLanding,
    #[error("You need room for a run-up.")]
    TooClose,
    #[error("You cannot leave anything here.")]
    NoPlace,
    #[error("There is nothing for sale here.")]
    NotForSale,
    #[error("That costs {price} gold.")]
    TooDear { price: u32 },
    #[error("No such boon is on offer here.")]
    NoBoon,
    #[error("The stairs are sealed until the master of this floor dies.")]
    Sealed,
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
    #[error("Not while you are in danger.")]
    InDanger,
    #[error("The ground there will not take it.")]
    NoEffect,
    #[error("The only way on from this floor is past its master.")]
    NoWayDown,
}
