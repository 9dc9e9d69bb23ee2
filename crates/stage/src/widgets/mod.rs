//! The panels, bars, lists and small screens that give every game one style.

mod keys;
mod menu;
mod pager;
mod panel;
mod prose;

pub use keys::{button, key_bar};
pub use menu::{Menu, Selection};
pub use pager::Pager;
pub use panel::{Bar, dialog, heading, panel};
pub use prose::Line;
