//! The rule book, a topic to a file. Each rule changes the state and tells the witness.
//!
//! A rule that can refuse makes all its checks before it changes anything. No rule sets off a
//! trap, a barrel or a reaction itself: it leaves that to the [`aftermath`], so chains of them
//! happen in order and cannot recurse.

pub(crate) mod aftermath;
mod aiming;
mod air;
pub(crate) mod barrels;
mod belongings;
mod consumables;
mod effects;
pub(crate) mod floors;
mod ground;
mod health;
pub(crate) mod knowledge;
mod melee;
mod moods;
mod movement;
mod noise;
mod powers;
mod push;
mod reactions;
mod residues;
mod search;
mod shrines;
mod statuses;
mod summons;
mod tactics;
mod telegraphs;
mod traps;
pub(crate) mod turn;
mod walking;
