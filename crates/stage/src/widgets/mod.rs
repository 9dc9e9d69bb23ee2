//! The panels, bars, lists and small screens that give every game one style.

mod cards;
mod headline;
mod keys;
mod list;
mod menu;
mod page;
mod pager;
mod panel;
mod prompt;
mod prose;
mod settings;

pub use cards::{Card, Cards};
pub use headline::headline;
pub use keys::{button, buttons, highlight, key_bar, key_bar_centred, stepper};
pub use list::{List, Scroll};
pub use menu::{Menu, Selection};
pub use page::{TitlePage, banner, key_row, side_panel};
pub use pager::Pager;
pub use panel::{Bar, dialog, dialog_area, heading, icon, panel, scroll_bar};
pub use prompt::Prompt;
pub use prose::{Line, draw_tail};
pub use settings::SettingsScreen;
