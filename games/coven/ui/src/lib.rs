//! Internal: the screens, art and feel of Coven.
//!
//! `view` folds events into what is on show, which `field` and `hud` draw. `play` turns each `command`
//! into an action, or opens one of the `screens`. `game` is what saves and replays need.

mod art;
mod axes;
mod bot;
mod command;
mod controls;
mod field;
mod game;
mod hud;
mod migrations;
mod music;
mod play;
mod poster;
mod progress;
mod screens;
mod title;
mod view;
mod vignette;
mod words;

pub use art::{sheet, unit};
pub use bot::BotPlayer;
pub use controls::Control;
pub use game::Coven;
pub use play::Play;
pub use title::title;
pub use view::View;

/// The definitions of its own sounds.
pub const SOUNDS: &str = include_str!("../art/sounds.txt");

/// The notes of its music.
pub const THEMES: &str = include_str!("../art/themes.txt");

pub static BRAND: stage::widgets::Brand = stage::widgets::Brand {
    controls: <Control as stage::Control>::TABLE,
    genre: "Tactics",
    tagline: "Three wizards, seven nights, and ghosts that tell you their next move.",
    accent: ACCENT,
    logo: Some("logo_coven"),
    theme: Some(music::THEME),
    poster: poster::poster,
    help: |context| screens::help(&coven_rules::Battle::sketch("."), context),
};

const ACCENT: wallop::Color = stage::palette::LILAC;
