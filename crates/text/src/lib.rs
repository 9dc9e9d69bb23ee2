//! Internal: text as people save it. Notepad and its kin add byte order marks, write UTF-16 or an
//! old code page, and end lines in three ways.

mod rows;

pub use rows::{Mistake, Row, fingerprint, harmless, printable, rows, shown};

/// The bytes are not text in any form that an editor saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a text file. Save it as plain text, in UTF-8")]
pub struct NotText {
    /// Where that became clear, counted from 1.
    pub line: usize,
}

/// The text in `bytes`, with no byte order mark, and with each line ending in `\n` alone.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        // What is not UTF-8 is taken as Latin-1, which is right for all that our files need.
        _ => str::from_utf8(bytes).map_or_else(
            |_| bytes.iter().copied().map(char::from).collect(),
            str::to_owned,
        ),
    };
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\u{1a}', '\0']);
    let text = text
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{a0}', " ");
    match text.find('\0') {
        Some(at) => Err(NotText {
            line: 1 + text[..at].matches('\n').count(),
        }),
        None => Ok(text),
    }
}

/// `text` saved in the way that `original` was: its encoding, its mark and its line ends.
pub fn encode_like(original: &[u8], text: &str) -> Vec<u8> {
    let text = if original.contains(&b'\r') {
        text.replace('\n', "\r\n")
    } else {
        text.to_owned()
    };
    let marked = format!("\u{feff}{text}");
    match original {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => {
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
        }
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => {
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect()
        }
        [0xef, 0xbb, 0xbf, ..] => marked.into_bytes(),
        _ if str::from_utf8(original).is_ok() => text.into_bytes(),
        _ => text
            .chars()
            .map(u8::try_from)
            .collect::<Result<_, _>>()
            .unwrap_or(marked.into_bytes()),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|pair| unit(*pair));
    char::decode_utf16(units)
        .map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "# café\nshake = no\n";

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        for saved in [
            TEXT.to_owned(),
            TEXT.replace('\n', "\r\n"),
            TEXT.replace('\n', "\r"),
        ] {
            for marked in [saved.clone(), format!("\u{feff}{saved}")] {
                let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [marked.as_bytes(), &little, &big] {
                    assert_eq!(decode(bytes).as_deref(), Ok(TEXT));
                }
            }
        }
        assert_eq!(decode(b"# caf\xe9\nshake = no\n").as_deref(), Ok(TEXT));
    }

    #[test]
    fn stray_bytes_cost_nothing_else() {
        assert_eq!(
            decode(b"\xef\xbb\xbf# caf\xe9\nshake = no\n\0\0").as_deref(),
            Ok(TEXT)
        );
    }

    #[test]
    fn a_picture_is_not_text() {
        assert_eq!(
            decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"),
            Err(NotText { line: 3 })
        );
    }
}
