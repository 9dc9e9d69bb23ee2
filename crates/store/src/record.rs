//! The frame that stored files share: a first line with their kind and version, and then lines
//! that each begin with a checksum of the rest.

use std::io::BufRead;
use std::num::IntErrorKind;

const KINDS: [&str; 4] = ["save", "replay", "history", "ledger"];
/// How many lines may be looked at to tell a damaged first line from a file of another sort.
const LINES_TO_JUDGE_BY: usize = 4;
/// Eight hex digits and a space.
const SEAL_LENGTH: usize = 9;

/// A kind of file, and the latest version of it.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub kind: &'static str,
    pub version: u32,
}

/// Why a file, or a line of one, cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error(
        "it is from a newer version of Wallop, so it is left as it is. Update Wallop to open it"
    )]
    Newer,
    /// Its checksum holds, but no migration brings it up to date.
    #[error("it is from an older version of Wallop, which this one cannot read ({0})")]
    Older(String),
    /// Its checksum holds, but it is not what its version says.
    #[error("it is not as this version of Wallop writes it ({0})")]
    Misshapen(String),
    #[error("it is too large: {0}")]
    TooLarge(&'static str),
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
        Fault::Damaged(quoted(how))
    }

    /// The fault of a sound line that could not be read.
    pub fn unreadable(is_older: bool, why: impl ToString) -> Fault {
        match is_older {
            true => Fault::Older(quoted(why)),
            false => Fault::Misshapen(quoted(why)),
        }
    }
}

fn quoted(text: impl ToString) -> String {
    text::excerpt(&text.to_string(), 200)
}

impl Format {
    pub fn first_line(self) -> String {
        format!("wallop {} {}\n", self.kind, self.version)
    }

    /// Checks a file's first line. That has no checksum, so it is believed only when no sound line
    /// follows: sound lines carry their own versions. Gives its fault, if it is only damaged.
    pub fn check(self, file: &[u8]) -> Result<Option<Fault>, Fault> {
        let mut lines = lines(file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file));
        let first = lines.next().ok_or(Fault::Empty)?;
        let words: Vec<&str> = str::from_utf8(first.get(..64).unwrap_or(first))
            .unwrap_or_default()
            .split_whitespace()
            .collect();
        let fault = match words[..] {
            ["wallop", kind, version] if kind == self.kind => match version.parse::<u32>() {
                Ok(version) if (1..=self.version).contains(&version) => return Ok(None),
                Ok(1..) => Fault::Newer,
                Err(error) if *error.kind() == IntErrorKind::PosOverflow => Fault::Newer,
                _ => Fault::damaged("its version cannot be read"),
            },
            ["wallop", kind, _] if KINDS.contains(&kind) => return Err(Fault::Foreign(self.kind)),
            _ => Fault::Foreign(self.kind),
        };
        let next: Vec<&[u8]> = lines.take(LINES_TO_JUDGE_BY).collect();
        let has_nothing_more = next.is_empty() && fault != Fault::Foreign(self.kind);
        match has_nothing_more || next.iter().any(|line| open(line).is_ok()) {
            true => Ok(Some(Fault::damaged("its first line is wrong"))),
            false => Err(fault),
        }
    }
}

pub use crc32fast::hash as checksum;

/// A line that holds `text`, which has no line break in it.
pub fn seal(text: &str) -> String {
    format!("{:08x} {text}\n", crc32fast::hash(text.as_bytes()))
}

/// What a line holds. One that has lost only its line break is still whole.
pub fn open(line: &[u8]) -> Result<&str, Fault> {
    let end = line.iter().rposition(|byte| *byte == b'}');
    // The line break may itself have become a brace.
    let mut ends = end.into_iter().flat_map(|end| [end + 1, end]);
    let text = ends.find_map(|end| {
        let text = line
            .get(SEAL_LENGTH..end)
            .filter(|_| line.len() - end <= 2)?;
        has_seal_of(line, text).then(|| str::from_utf8(text).ok())?
    });
    text.ok_or_else(|| match line.ends_with(b"\n") {
        true => Fault::damaged("a line does not match its checksum"),
        false => Fault::damaged("a line is cut short"),
    })
}

/// Whether a line, sound or not, begins with the checksum of `text`.
pub fn has_seal_of(line: &[u8], text: &[u8]) -> bool {
    line.starts_with(format!("{:08x} ", checksum(text)).as_bytes())
}

/// A file's lines, each with its line break if it has one. Two that have run together, since the
/// break between them is damaged, are given apart.
pub fn lines(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let whole = std::iter::from_fn(move || {
        let rest = bytes;
        // For its speed: it is the standard library's only search for a byte.
        let length = bytes.skip_until(b'\n').ok().filter(|length| *length > 0)?;
        Some(&rest[..length])
    });
    whole.flat_map(|line| {
        let (first, second) = line.split_at(embedded_line_start(line).unwrap_or(0));
        [first, second].into_iter().filter(|part| !part.is_empty())
    })
}

/// Where a sound line begins within one that is not.
fn embedded_line_start(line: &[u8]) -> Option<usize> {
    if !line.contains(&b'{') || open(line).is_ok() {
        return None;
    }
    let space = line.windows(3).rposition(|bytes| bytes == b" {\"")?;
    let start = (space + 1).checked_sub(SEAL_LENGTH)?;
    open(&line[start..]).is_ok().then_some(start)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAVE: Format = Format {
        kind: "save",
        version: 2,
    };

    #[test]
    fn no_change_to_one_byte_costs_more_than_its_line_or_gives_a_wrong_one() {
        let texts = [r#"{"a":1}"#, r#"{"b":{"c":"d e"}}"#, r#"{"f":[]}"#];
        let file = (SAVE.first_line() + &texts.map(seal).concat()).into_bytes();
        for place in 0..file.len() {
            let lost = [&file[..place], &file[place + 1..]].concat();
            let changed = (0..=u8::MAX).map(|byte| {
                let mut file = file.clone();
                file[place] = byte;
                file
            });
            for damaged in changed.chain([lost]) {
                assert!(SAVE.check(&damaged).is_ok(), "at {place}");
                let read: Vec<_> = lines(&damaged).filter_map(|it| open(it).ok()).collect();
                assert!(read.iter().all(|text| texts.contains(text)));
                let is_in_a_record = place >= SAVE.first_line().len() && file[place] != b'\n';
                assert!(read.len() >= 3 - usize::from(is_in_a_record), "at {place}");
            }
        }
    }

    #[test]
    fn a_first_line_is_believed_when_nothing_sound_follows() {
        let check = |text: &str| SAVE.check(text.as_bytes());
        assert_eq!(check(""), Err(Fault::Empty));
        assert_eq!(check("GIF89a\n"), Err(Fault::Foreign("save")));
        assert_eq!(check("wallop save 3\nnews\n"), Err(Fault::Newer));
        assert_eq!(check("wallop save 99999999999\nnews"), Err(Fault::Newer));
        assert_eq!(check("\u{feff}wallop save 1\r\n"), Ok(None));
        let replay = format!("wallop replay 1\n{}", seal("{}"));
        assert_eq!(check(&replay), Err(Fault::Foreign("save")));
    }
}
