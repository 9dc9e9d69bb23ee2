//! The screens before a run, and those that open over a battle. Each of those answers with a
//! command, or closes.

mod covens;
mod ending;
mod help;
mod menus;
mod offers;

pub use covens::CovenChoice;
pub use ending::Ending;
pub use help::help;
pub use menus::{after_a_lesson, before_ending_the_turn, confirm_giving_up, menu, retry};
pub use offers::{offer, roads};
