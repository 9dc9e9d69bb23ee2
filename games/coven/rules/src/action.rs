//! What the player can ask for, and why it may be refused.

use grid::Cell;
use serde::{Deserialize, Serialize};

use crate::{Id, Spell};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Move(Id, Cell),
    Cast(Id, Spell, Cell),
    /// Takes back the last move or spell, if no dice have been rolled since before it.
    Undo,
    EndTurn,
    /// Takes one of the upgrades on offer.
    Choose(u8),
    /// Takes one of the roads to the next battle.
    Travel(u8),
    /// Goes on from a lesson that has ended: to the next if it was solved, and else to the same.
    GoOn,
    SkipLessons,
    Retry,
    Concede,
}

/// A refused action changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("That cannot be done now.")]
    NotNow,
    #[error("This wizard has no action points left.")]
    NoPoints,
    #[error("This wizard has too little ammunition. One comes back each turn.")]
    NoAmmo,
    #[error("A blue ghost holds this wizard. Destroy it, or push either of them.")]
    Held,
    #[error("That is not within one move.")]
    NoWay,
    #[error("That is out of range.")]
    TooFar,
    #[error("A wall is in the way.")]
    OutOfSight,
    #[error("It goes only in straight lines and diagonals.")]
    NotInLine,
    #[error("There is nothing there for this spell.")]
    NoTarget,
    #[error("It only goes up, down, left or right.")]
    NotStraight,
    #[error("That is fixed to the ground.")]
    Fixed,
    #[error("There is no room for that.")]
    NoRoom,
    #[error("Only a collision, or a blow from his own ghosts, can break his shield.")]
    Shielded,
    #[error("That would lose the battle.")]
    WouldLose,
    #[error("The door is still shut.")]
    DoorShut,
    #[error("This lesson has no bolts.")]
    NoBolts,
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("A bolt cannot be undone: its dice have been rolled.")]
    DiceRolled,
}
