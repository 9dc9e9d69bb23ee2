//! Internal: the screens, art and feel of Coven.
//!
//! `run` joins the rules to the playback, `play` turns input into actions, `field` and `hud` draw
//! what the player knows, and `screens` has the rest.

mod art;
mod field;
mod hud;
mod play;
mod run;
mod screens;
mod words;

pub use play::{CONTROLS, Play};
pub use run::{Coven, RECIPES, Robot, View};
pub use screens::{Poster, Rerun, Title};

/// The definitions of its own sounds.
pub const SOUNDS: &str = include_str!("../art/sounds.txt");

/// What the game is, in a line.
pub const TAGLINE: &str = "Three wizards, seven nights, and ghosts that tell you their next move.";

pub const ACCENT: wallop::Color = stage::palette::LILAC;
