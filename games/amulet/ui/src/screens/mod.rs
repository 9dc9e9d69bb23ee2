//! The screens around the game.

mod classes;
mod ending;
mod help;
mod menu;
mod overview;
mod pack;
mod poster;
mod rerun;
mod title;

pub use classes::ClassChoice;
pub use ending::Ending;
pub use help::{help, history};
pub use menu::{confirm_abandoning, confirm_trap, menu};
pub use overview::Overview;
pub use pack::{PackList, Purpose};
pub use poster::Poster;
pub use rerun::Rerun;
pub use title::Title;
