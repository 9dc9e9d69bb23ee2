//! Marble, through its real screens and commands.

mod commands;
mod keys;
mod rolling;
