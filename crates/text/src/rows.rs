//! Files that are read a line at a time, such as levels, and the mistakes in them.

use crate::NotText;

/// Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {cause}")]
pub struct Mistake {
    pub line: usize,
    pub column: usize,
    pub cause: String,
}

impl Mistake {
    pub fn on_line(line: usize, cause: impl ToString) -> Mistake {
        Mistake {
            line,
            column: 1,
            cause: cause.to_string(),
        }
    }
}

impl From<NotText> for Mistake {
    fn from(error: NotText) -> Mistake {
        Mistake::on_line(error.line, error)
    }
}

/// A line that has something on it, without the space round that.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub text: &'a str,
    line: usize,
    indent: usize,
}

impl Row<'_> {
    /// A mistake so many characters into the row.
    pub fn mistake(self, offset: usize, cause: impl Into<String>) -> Mistake {
        Mistake {
            line: self.line,
            column: self.indent + offset + 1,
            cause: cause.into(),
        }
    }

    /// For a drawing in which spaces before a row could be taken for cells.
    pub fn must_start_under(self, first: Row) -> Result<(), Mistake> {
        if self.indent == first.indent {
            return Ok(());
        }
        let cause = "this row does not start under the first, and a space is not a tile";
        Err(Mistake::on_line(self.line, cause))
    }

    /// `first` is the width of the first row of the drawing that it is in.
    pub fn must_be_as_wide_as(self, first: usize) -> Result<(), Mistake> {
        let width = self.text.chars().count();
        if width == first {
            return Ok(());
        }
        let cause = format!("this row is {width} wide, and the first is {first}");
        Err(self.mistake(width.min(first), cause))
    }
}

pub fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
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
    rows.filter(|row| !row.text.is_empty())
}

/// Text from a file that is safe to print.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ").trim().to_owned()
}

/// Lines that may quote a file, made safe to print: no control code but a line's end or a tab.
pub fn harmless(text: &str) -> String {
    text.replace(
        |it: char| it.is_control() && !matches!(it, '\n' | '\t'),
        "\u{fffd}",
    )
}

/// A character from a file, as a message names it.
pub fn shown(letter: char) -> String {
    match letter {
        ' ' => "a space".to_owned(),
        '\t' => "a tab".to_owned(),
        _ if letter.is_control() => format!("`{}`", letter.escape_default()),
        _ => format!("`{letter}`"),
    }
}

/// A short name for some text, which never changes: its FNV-1a hash.
pub fn fingerprint(text: &str) -> String {
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{hash:016x}")
}
