//! The frame that stored files share: a first line with their kind and version, and then lines
//! that each begin with a checksum of the rest.

use std::num::IntErrorKind;

/// A kind of file, and the latest version of it.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub kind: &'static str,
    pub version: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error(
        "it is from a newer version of Wallop, so it is left as it is. Update Wallop to open it"
    )]
    Newer,
    #[error("it is empty")]
    Empty,
    #[error("it is not a Wallop {0}")]
    Foreign(&'static str),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

impl Fault {
    /// `how` may quote the file, so it is made short and safe to print.
    pub fn damaged(how: impl ToString) -> Fault {
        Fault::Damaged(printable(&how.to_string(), 200))
    }
}

/// At most so many characters of some text from a file, with no control codes.
pub fn printable(text: &str, most: usize) -> String {
    text.trim()
        .chars()
        .take(most)
        .map(|letter| if letter.is_control() { '?' } else { letter })
        .collect()
}

impl Format {
    pub fn first_line(self) -> String {
        format!("wallop {} {}\n", self.kind, self.version)
    }

    /// Checks a file's first line, and gives the version that it names.
    pub fn check(self, line: &[u8]) -> Result<u32, Fault> {
        let words: Vec<&str> = str::from_utf8(line)
            .unwrap_or("?")
            .split_whitespace()
            .collect();
        match words[..] {
            [] if line.is_empty() => Err(Fault::Empty),
            ["wallop", kind, version] if kind == self.kind => match version.parse::<u32>() {
                Ok(version) if version > self.version => Err(Fault::Newer),
                Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err(Fault::Newer),
                Ok(version @ 1..) => Ok(version),
                _ => Err(Fault::damaged("its version cannot be read")),
            },
            _ => Err(Fault::Foreign(self.kind)),
        }
    }
}

pub use crc32fast::hash as checksum;

/// A line that holds `text`, which has no line break in it.
pub fn seal(text: &str) -> String {
    format!("{:08x} {text}\n", crc32fast::hash(text.as_bytes()))
}

/// What a whole line holds, its line break included.
pub fn open(line: &[u8]) -> Result<&str, Fault> {
    let line = line
        .strip_suffix(b"\n")
        .ok_or_else(|| Fault::damaged("it is cut short"))?;
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    let text = line
        .get(9..)
        .filter(|text| line[..9] == *format!("{:08x} ", crc32fast::hash(text)).as_bytes());
    text.and_then(|text| str::from_utf8(text).ok())
        .ok_or_else(|| Fault::damaged("a line does not match its checksum"))
}

/// A file's lines, each with its line break if it has one.
pub fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|byte| *byte == b'\n')
}
