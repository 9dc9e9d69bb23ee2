//! One run's events: how they are recorded, told and shown.

mod beats;
mod narration;
mod record;
mod show;

pub use beats::RECIPES;
pub use record::{Coven, Robot, View};
pub use show::Show;
