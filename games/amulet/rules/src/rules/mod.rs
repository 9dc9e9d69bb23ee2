//! The rules, one topic a file. Each rule changes the state and emits events.
//!
//! A rule that can refuse makes all its checks before it changes anything. No rule sets off a trap,
//! a barrel or a reaction itself: it adds that to the [`pending`] queue, so chains of them happen
//! in order and cannot recurse.

mod aiming;
mod air;
pub(crate) mod barrels;
mod consumables;
mod effects;
pub(crate) mod floors;
mod ground;
mod health;
pub(crate) mod identification;
mod inventory;
mod melee;
mod monster_turn;
mod moods;
mod movement;
mod noise;
mod pathfinding;
pub(crate) mod pending;
mod powers;
mod push;
mod reactions;
mod residues;
mod search;
mod shrines;
mod statuses;
mod summons;
mod telegraphs;
mod traps;
pub(crate) mod turn;
