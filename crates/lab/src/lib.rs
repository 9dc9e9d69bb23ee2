//! Internal: the screen that shows, scrubs and tunes effects.

mod art;
mod demo;
mod floor;
mod gallery;
mod params;
mod showcase;
mod storm;

pub use gallery::{Lab, SaveFeel};
pub use showcase::Showcase;
pub use storm::Storm;
