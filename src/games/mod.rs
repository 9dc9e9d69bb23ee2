//! The table of games, and each one's entry and commands.

mod amulet;
mod coven;
mod marble;
mod slip;

use crate::Games;

/// In the launcher's order.
pub static GAMES: Games = &[amulet::ENTRY, slip::ENTRY, coven::ENTRY, marble::ENTRY];
