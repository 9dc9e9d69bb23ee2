//! Internal: the screen that shows, scrubs and tunes effects.

mod art;
mod demo;
mod draft;
mod edit;
mod files;
mod floor;
mod gallery;

mod params;
mod pickers;
mod recorded;
mod showcase;
mod storm;
mod tuning;

pub use files::{Files, Inbox, Opened, SaveFeel};
pub use gallery::Lab;
pub use showcase::Showcase;
pub use storm::Storm;
