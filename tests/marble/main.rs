//! Marble, through its real screens and commands.

mod commands;
mod keys;
mod rolling;

#[path = "../program/monkey.rs"]
mod monkey;
#[path = "../program/mod.rs"]
mod program;
#[path = "../program/sitting.rs"]
mod sitting;
