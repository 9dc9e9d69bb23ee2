//! The whole program's tests. They are one binary, since each would have to link all of it.

mod amulet;
mod coven;
mod devices;
mod lab;
mod marble;
mod options;
mod rebinding;
mod saves;
mod settings_and_sound;
mod slip;
mod support;
