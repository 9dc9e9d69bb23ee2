//! Ways to drive the program.

pub mod driver;
pub mod monkey;
pub mod program;
