//! Internal: the screens, art and feel of Coven.
//!
//! `view` folds events into what is on show, which `field` and `hud` draw. `play` turns each `command`
//! into an action, or opens one of the `screens`. `game` is what saves and replays need.

mod art;
mod bot;
mod command;
mod controls;
mod field;
mod game;
mod hud;
mod play;
mod poster;
mod screens;
mod title;
mod view;
mod words;

pub use bot::BotPlayer;
pub use controls::Control;
pub use game::Coven;
pub use play::Play;
pub use poster::Poster;
pub use title::Title;
pub use view::View;

/// The definitions of its own sounds.
pub const SOUNDS: &str = include_str!("../art/sounds.txt");

/// What the game is, in a line.
pub const TAGLINE: &str = "Three wizards, seven nights, and ghosts that tell you their next move.";

pub const ACCENT: wallop::Color = stage::palette::LILAC;
