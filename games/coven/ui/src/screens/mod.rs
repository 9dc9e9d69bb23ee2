//! The screens that open over a battle. Each answers with a command, or closes.

mod ending;
mod help;
mod menus;

pub use ending::Ending;
pub use help::help;
pub use menus::{confirm_giving_up, menu, offer, retry, unspent_points};
