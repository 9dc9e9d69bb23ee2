//! Internal: the screen that shows, scrubs and tunes effects.

mod bench;
mod demo;
mod gallery;
mod knobs;
mod showcase;
mod storm;

pub use gallery::{Lab, Saver};
pub use showcase::Showcase;
pub use storm::Storm;
