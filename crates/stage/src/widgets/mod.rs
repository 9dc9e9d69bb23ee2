//! The panels, bars, lists and small screens that give every game one style.

mod headline;
mod keys;
mod menu;
mod pager;
mod panel;
mod prose;

pub use headline::headline;
pub use keys::{button, buttons, highlight, key_bar};
pub use menu::{Menu, Selection};
pub use pager::Pager;
pub use panel::{Bar, dialog, heading, icon, panel};
pub use prose::{Line, draw_tail};
