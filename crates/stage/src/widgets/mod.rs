//! The screens and arrangements that every game shares.

mod banner;
mod cards;
mod dialog;
mod dock;
mod list;
mod menu;
mod pager;
mod prompt;
mod settings;
mod steps;
mod title;

pub use banner::banner;
pub use cards::{Card, Cards, Scene};
pub use dialog::{buttons, close_tile, dialog, page};
pub use dock::{Dock, backdrop, key_row, minor_control};
pub use list::{List, Row};
pub use menu::Menu;
pub use pager::Pager;
pub use prompt::Prompt;
pub use settings::SettingsScreen;
pub use steps::StepPicker;
pub use title::{Brand, Entry, Poster, TitleScreen, logo};
