//! The screens that open over the game. Each answers with a command, or closes.

mod bestiary;
mod classes;
mod ending;
mod help;
mod menu;
mod offers;
mod overview;
mod pack;
mod timeline;

pub use bestiary::Bestiary;
pub use classes::{ClassChoice, keyed_classes};
pub use ending::Ending;
pub use help::{help, history};
pub use menu::{confirm_gate, confirm_peril, menu};
pub use offers::{boon_choice, way_down};
pub use overview::Overview;
pub use pack::PackScreen;
pub use timeline::PastTurn;
