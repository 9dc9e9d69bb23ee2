//! Amulet, played through its real screens.

mod aiming;
mod clarity;
mod commands;
mod errands;
mod fight;
mod monkey;
mod scene;
mod screens;
mod sounds;
mod strays;
mod whole_run;

#[path = "../program/monkey.rs"]
mod any_input;
#[path = "../program/mod.rs"]
mod program;
