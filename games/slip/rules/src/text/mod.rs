//! Level files.

mod drawing;
mod link;
mod read;
mod rewrite;
mod write;

use ::text::{ParseError, Row};

use crate::Level;

/// In bytes.
pub const LARGEST_FILE: u64 = 16 << 20;

/// The levels of one file. There is always at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set {
    /// The comments before the first level, without their `;`.
    pub notes: Vec<String>,
    pub levels: Vec<Level>,
}
