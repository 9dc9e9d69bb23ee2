//! The rule book, a topic to a file. Each rule changes the state and tells the witness.
//!
//! A rule that can refuse makes all its checks before it changes anything.

mod belongings;
mod consumables;
pub(crate) mod floors;
mod health;
mod melee;
mod moods;
mod movement;
mod noise;
mod ranged;
mod statuses;
mod tactics;
mod traps;
pub(crate) mod turn;
