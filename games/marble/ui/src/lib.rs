//! Internal: the screens, art and feel of Marble.

mod art;
mod camera;
mod controls;
mod courses;
mod hud;
mod levels;
mod orientation;
mod play;
mod records;
mod replay;
mod scene;
mod title;
mod view;

pub use controls::Control;
pub use courses::{Courses, LevelId};
pub use levels::LevelList;
pub use play::Play;
pub use records::{Marble, RECORDS_FILE, Records};
pub use replay::MarbleReplay;
pub use title::{Poster, Title};
pub use view::{LevelView, show_tick};

/// The definitions of its own sounds.
pub const SOUNDS: &str = include_str!("../art/sounds.txt");

/// What the game is, in a line.
pub const TAGLINE: &str = "Roll to the goal, over a well with no bottom. One more try.";

pub const ACCENT: wallop::Color = stage::palette::SKY;
