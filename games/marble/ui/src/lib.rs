//! Internal: the screens, art and feel of Marble.

mod art;
mod camera;
mod courses;
mod hud;
mod levels;
mod play;
mod records;
mod rerun;
mod scene;
mod show;
mod title;

pub use courses::{Courses, Source};
pub use levels::LevelList;
pub use play::{CONTROLS, Play};
pub use records::{Marble, Records};
pub use rerun::Rerun;
pub use show::RECIPES;
pub use title::{Poster, Title};

/// The definitions of its own sounds.
pub const SOUNDS: &str = include_str!("../art/sounds.txt");

/// What the game is, in a line.
pub const TAGLINE: &str = "Roll to the goal, over a well with no bottom. One more try.";

pub const ACCENT: wallop::Color = stage::palette::SKY;
