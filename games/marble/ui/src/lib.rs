//! Internal: the screens, art and feel of Marble.

mod art;
mod camera;
mod controls;
mod courses;
mod hud;
mod lessons;
mod levels;
mod music;
mod orientation;
mod play;
mod poster;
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
pub use title::{daily, title};
pub use view::{LevelView, show_tick};

/// The definitions of its own sounds.
pub const SOUNDS: &str = include_str!("../art/sounds.txt");

/// The notes of its music.
pub const THEMES: &str = include_str!("../art/themes.txt");

pub static BRAND: stage::widgets::Brand = stage::widgets::Brand {
    controls: <Control as stage::Control>::TABLE,
    genre: "Real time",
    tagline: "Roll to the goal, over a well with no bottom. One more try.",
    accent: ACCENT,
    logo: Some("logo_marble"),
    theme: Some(music::THEME),
    poster: poster::poster,
    help: play::help,
};

const ACCENT: wallop::Color = stage::palette::SKY;
