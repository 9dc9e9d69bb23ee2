//! Internal: the screens, art and editor of Slip.

mod art;
mod beats;
mod controls;
mod editor;
mod generator;
mod help;
mod hints;
mod map;
mod music;
mod play;
mod poster;
mod progress;
mod room;
mod share;
mod title;
mod view;
mod words;

pub use art::sheet;
pub use controls::Control;
pub use editor::{Editor, LevelFile, choose_a_set};
pub use generator::GeneratorScreen;
pub use map::LevelMap;
pub use progress::{PROGRESS_FILE, Progress};
pub use title::title;
pub use view::BoardView;

/// The definitions of its own sounds.
pub const SOUNDS: &str = include_str!("../art/sounds.txt");

/// The notes of its music.
pub const THEMES: &str = include_str!("../art/themes.txt");

pub static BRAND: stage::widgets::Brand = stage::widgets::Brand {
    controls: <Control as stage::Control>::TABLE,
    genre: "A sliding puzzle",
    tagline: "The floor is polished, the guards are armed, and you cannot stop.",
    accent: ACCENT,
    logo: Some("logo_slip"),
    theme: Some(music::THEME),
    poster: poster::poster,
    help: help::playing,
};

const ACCENT: wallop::Color = stage::palette::TEAL;

/// How much a solver may do in one frame: a few milliseconds' worth.
const EFFORT_A_FRAME: usize = 60_000;
