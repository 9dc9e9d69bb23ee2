//! Files that are read a line at a time, such as levels, and the mistakes in them.

use crate::{NotText, is_fence};

/// Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {cause}")]
pub struct ParseError {
    pub line: usize,
    pub column: usize,
    pub cause: String,
}

impl ParseError {
    pub fn on_line(line: usize, cause: impl ToString) -> ParseError {
        ParseError {
            line,
            column: 1,
            cause: cause.to_string(),
        }
    }
}

impl From<NotText> for ParseError {
    fn from(error: NotText) -> ParseError {
        ParseError::on_line(error.line, error)
    }
}

/// A line that is not blank, trimmed.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub text: &'a str,
    line: usize,
    indent: usize,
}

impl Row<'_> {
    /// Counted from 1.
    pub fn line(self) -> usize {
        self.line
    }

    /// An error at `offset` characters into the row.
    pub fn mistake(self, offset: usize, cause: impl Into<String>) -> ParseError {
        ParseError {
            line: self.line,
            column: self.indent + offset + 1,
            cause: cause.into(),
        }
    }

    /// Rejects a row that is indented differently from the first, since spaces could be taken for
    /// cells.
    pub fn must_start_under(self, first: Row) -> Result<(), ParseError> {
        if self.indent == first.indent {
            return Ok(());
        }
        let cause = "this row does not start under the first, and a space is not a tile";
        Err(ParseError::on_line(self.line, cause))
    }

    /// `first` is the width of the first row of the drawing that it is in.
    pub fn must_be_as_wide_as(self, first: usize) -> Result<(), ParseError> {
        let width = self.text.chars().count();
        if width == first {
            return Ok(());
        }
        let cause = format!("this row is {width} wide, and the first is {first}");
        Err(self.mistake(width.min(first), cause))
    }
}

/// The lines that are not blank. A code fence is skipped, unless what follows its backticks could
/// be cells.
pub fn rows(text: &str, is_cell: fn(char) -> bool) -> impl Iterator<Item = Row<'_>> {
    // Files that have been joined together have a byte order mark at each join.
    let is_blank = |letter: char| letter.is_whitespace() || letter == '\u{feff}';
    let rows = text.lines().zip(1..).map(move |(whole, line)| Row {
        text: whole.trim_matches(is_blank),
        line,
        indent: whole
            .chars()
            .take_while(|letter| is_blank(*letter))
            .filter(|letter| letter.is_whitespace())
            .count(),
    });
    rows.filter(move |row| {
        let language = row.text.trim_start_matches('`').trim_start();
        let is_drawn = !language.is_empty() && language.chars().all(is_cell);
        !row.text.is_empty() && (is_drawn || !is_fence(row.text))
    })
}

/// A stable id for some text: its FNV-1a hash, in hexadecimal.
pub fn fingerprint(text: &str) -> String {
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{hash:016x}")
}
