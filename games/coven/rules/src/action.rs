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
    #[error("This wizard has no ammunition. A crystal restores it.")]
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
    #[error("There is nothing to undo: dice have been rolled since.")]
    NothingToUndo,
}
