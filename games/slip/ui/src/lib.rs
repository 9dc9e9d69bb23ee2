//! Internal: the screens, art and editor of Slip.

mod art;
mod beats;
mod editor;
mod forge;
mod help;
mod map;
mod play;
mod poster;
mod progress;
mod room;
mod show;
mod title;
mod words;

pub use beats::RECIPES;
pub use editor::{Editor, Shelf, choose_a_set};
pub use forge::Forge;
pub use map::LevelMap;
pub use play::CONTROLS;
pub use poster::Poster;
pub use progress::Progress;
pub use title::Title;

/// The definitions of its own sounds.
pub const SOUNDS: &str = include_str!("../art/sounds.txt");

/// What the game is, in a line.
pub const TAGLINE: &str = "The floor is polished, the guards are armed, and you cannot stop.";

pub const ACCENT: wallop::Color = stage::palette::TEAL;

/// How much a solver may do in one frame: a few milliseconds' worth.
const EFFORT_A_FRAME: usize = 60_000;
