//! The rules, one topic a file. Each rule changes the state and emits events.
//!
//! A rule that can refuse makes all its checks before it changes anything. No rule sets off a trap,
//! a barrel or a reaction itself: it adds that to the [`pending`] queue, so chains of them happen
//! in order and cannot recurse.

mod aiming;
mod air;
pub(crate) mod barrels;
pub(crate) mod collapse;
mod consumables;
mod effects;
mod fights;
mod flight;
pub(crate) mod floors;
mod gates;
pub(crate) mod gifts;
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
mod phases;
mod powers;
mod pursuit;
mod push;
mod reactions;
mod residues;
pub(crate) mod rest;
mod search;
pub(crate) mod skills;
mod statuses;
mod summons;
mod telegraphs;
mod traps;
pub(crate) mod turn;
