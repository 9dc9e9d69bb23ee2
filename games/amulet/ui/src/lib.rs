//! Internal: the screens, art and feel of Amulet.
//!
//! `view` folds events into what is on show, which `map` and `hud` draw. `play` turns each `command`
//! into an action, or opens one of the `screens`. `game` is what saves and replays need.

mod art;
mod bot;
mod command;
mod controls;
mod describe;
mod game;
mod hud;
mod map;
mod migrations;
mod music;
mod play;
mod poster;
mod progress;
mod screens;
mod share;
mod title;
mod view;

pub use art::sheet;
pub use bot::{BotPlayer, watch};
pub use controls::Control;
pub use game::Amulet;
pub use play::Play;
pub use title::title;
pub use view::{Subject, View};

/// The definitions of its own sounds.
pub const SOUNDS: &str = include_str!("../art/sounds.txt");

/// The notes of its music.
pub const THEMES: &str = include_str!("../art/themes.txt");

pub static BRAND: stage::widgets::Brand = stage::widgets::Brand {
    controls: <Control as stage::Control>::TABLE,
    genre: "A roguelike",
    tagline: "On the ninth floor, something sleeps on the Amulet. Bring it out.",
    accent: ACCENT,
    logo: Some("logo_amulet"),
    theme: Some(music::THEME),
    poster: poster::poster,
    help: screens::help,
};

const ACCENT: wallop::Color = stage::palette::GOLD;
