//! The whole program's tests. They are one binary, since each would have to link all of it.

mod acting;
mod amulet;
mod built_in_sounds;
mod coven;
mod devices;
mod fifth_game;
mod interface;
mod lab;
mod manual;
mod marble;
mod music;
mod options;
mod presenting;
mod rebinding;
mod recipes;
mod saves;
mod settings_and_sound;
mod slip;
mod support;
mod themes;
