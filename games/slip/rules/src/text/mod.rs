//! Level files.

mod drawing;
mod read;
mod write;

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

/// Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {cause}")]
pub struct Mistake {
    pub line: usize,
    pub column: usize,
    pub cause: String,
}

/// A line that has something on it, without its indentation.
#[derive(Clone, Copy)]
struct Row<'a> {
    text: &'a str,
    line: usize,
    indent: usize,
}

impl Row<'_> {
    /// A mistake so many characters into the row.
    fn mistake(self, offset: usize, cause: impl Into<String>) -> Mistake {
        Mistake {
            line: self.line,
            column: self.indent + offset + 1,
            cause: cause.into(),
        }
    }
}

/// Text from a file that is safe to print.
fn printable(text: &str) -> String {
    let safe = |letter: char| if letter.is_control() { ' ' } else { letter };
    text.chars().map(safe).collect::<String>().trim().to_owned()
}
