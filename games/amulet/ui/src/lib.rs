//! Internal: the screens, art and feel of Amulet.
//!
//! `run` joins the rules to the playback, `play` turns input into actions, `map` and `hud` draw
//! what the player knows, and `screens` has the rest.

mod art;
mod describe;
mod hud;
mod map;
mod play;
mod run;
mod screens;

pub use play::{CONTROLS, Play};
pub use run::{Amulet, RECIPES, Robot, View};
pub use screens::{ClassChoice, Poster, Rerun, Title, watch};

/// The definitions of its own sounds.
pub const SOUNDS: &str = include_str!("../art/sounds.txt");

/// What the game is, in a line.
pub const TAGLINE: &str = "On the ninth floor, a dragon sleeps on the Amulet. Bring it out.";
