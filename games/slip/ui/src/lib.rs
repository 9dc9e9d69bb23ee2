//! Internal: the screens, art and editor of Slip.

mod art;
mod beats;
mod controls;
mod editor;
mod generator;
mod help;
mod map;
mod play;
mod poster;
mod progress;
mod room;
mod title;
mod view;
mod words;

pub use controls::Control;
pub use editor::{Editor, LevelFile, choose_a_set};
pub use generator::GeneratorScreen;
pub use map::LevelMap;
pub use poster::Poster;
pub use progress::{PROGRESS_FILE, Progress};
pub use title::Title;
pub use view::BoardView;

/// The definitions of its own sounds.
pub const SOUNDS: &str = include_str!("../art/sounds.txt");

/// What the game is, in a line.
pub const TAGLINE: &str = "The floor is polished, the guards are armed, and you cannot stop.";

pub const ACCENT: wallop::Color = stage::palette::TEAL;

/// How much a solver may do in one frame: a few milliseconds' worth.
const EFFORT_A_FRAME: usize = 60_000;
