//! The screens around the game.

mod classes;
mod ending;
mod help;
mod menu;
mod overview;
mod pack;
mod poster;
mod rerun;
mod shrine;
mod title;
mod watch;

pub use classes::ClassChoice;
pub use ending::Ending;
pub use help::{help, history};
pub use menu::{confirm_abandoning, confirm_peril, menu};
pub use overview::Overview;
pub use pack::{PackList, Purpose};
pub use poster::Poster;
pub use rerun::Rerun;
pub use shrine::boon_choice;
pub use title::Title;
pub use watch::watch;
