//! Amulet, played through its real screens.

mod aiming;
mod clarity;
mod commands;
mod errands;
mod fight;
mod monkey;
pub mod scene;
mod screens;
mod sounds;
mod strays;
mod whole_run;
