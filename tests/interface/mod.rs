//! Every screen, at every size, for every kind of player.

mod faults;
mod golden;
pub mod screens;
mod touch;
mod typing;
mod walk;
