//! Every screen but the battle.

mod ending;
mod help;
mod menus;
mod poster;
mod rerun;
mod title;

pub use ending::Ending;
pub use help::help;
pub use menus::{confirm_abandoning, confirm_giving_up, menu, offer, retry, unspent_points};
pub use poster::Poster;
pub use rerun::Rerun;
pub use title::Title;
