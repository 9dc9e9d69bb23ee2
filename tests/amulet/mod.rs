//! Amulet, played through its real screens.

mod aiming;
mod chains;
mod clarity;
mod commands;
mod errands;
mod fight;
mod monkey;
mod progress;
pub mod scene;
mod screens;
mod sounds;
mod strays;
mod whole_run;
