//! Bytes to text and back: UTF-8, or UTF-16 with a byte order mark. Other encodings cannot be
//! detected reliably, so they are refused.

// `encoding_rs` cannot write UTF-16, and its tables would add 125 KB to the browser's download.
use encoding::all::UTF_8;
use encoding::{DecoderTrap, EncoderTrap, EncodingRef};

/// Replaces bytes that cannot be decoded. It is a Unicode noncharacter, so real text never has it.
pub const UNREADABLE: char = '\u{ffff}';
pub const WRONG_ENCODING: &str = "a letter here is not in the UTF-8 encoding. \
    Save the file as UTF-8, not as ANSI, Latin-1 or another code page";
const BINARY: &str =
    "this is not a text file, or its encoding is not UTF-8. Save it as plain text, in UTF-8";

/// The bytes are not text, or not in an encoding that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct NotText {
    /// Where that became clear, counted from 1.
    pub line: usize,
    cause: &'static str,
}

/// The text in `bytes`, with no byte order mark, and with each line ending in `\n` alone. A line
/// that `is_ignorable`, such as a comment, may hold [`UNREADABLE`].
pub fn decode(bytes: &[u8], is_ignorable: fn(&str) -> bool) -> Result<String, NotText> {
    Document::read(bytes, is_ignorable).map(|document| document.text)
}

/// Normalises to NFC, in which each accent is joined to its letter.
#[cfg(not(target_family = "wasm"))]
pub fn to_nfc(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

/// The browser does not normalise, since the tables would add 60 KB to the download.
#[cfg(target_family = "wasm")]
pub fn to_nfc(text: &str) -> String {
    text.to_owned()
}

/// A text file that remembers its encoding, byte order mark and line ends, to be saved with the
/// same.
pub struct Document {
    /// As [`decode`] gives it.
    pub text: String,
    encoding: EncodingRef,
    has_bom: bool,
    line_end: &'static str,
}

impl Default for Document {
    fn default() -> Document {
        Document {
            text: String::new(),
            encoding: UTF_8,
            has_bom: false,
            line_end: "\n",
        }
    }
}

impl Document {
    /// Refuses any letter that cannot be read, since saving would lose it.
    pub fn open(bytes: &[u8]) -> Result<Document, NotText> {
        Document::read(bytes, |_| false)
    }

    /// Encodes new text with this file's encoding, byte order mark and line ends.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let mark = if self.has_bom { "\u{feff}" } else { "" };
        let text = format!("{mark}{}", text.replace('\n', self.line_end));
        encode(self.encoding, &text)
    }

    fn read(bytes: &[u8], is_ignorable: fn(&str) -> bool) -> Result<Document, NotText> {
        let trap = DecoderTrap::Call(|_, _, text| {
            text.write_char(UNREADABLE);
            true
        });
        let (whole, encoding) = encoding::decode(bytes, trap, UTF_8);
        let whole = whole.expect("the trap takes any byte");
        let text = whole
            .trim_start_matches('\u{feff}')
            .trim_end_matches(['\u{1a}', '\0'])
            .replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace('\r', "\n");

        let first = |cause, is_wrong: &dyn Fn(&str) -> bool| {
            let line = text.lines().position(is_wrong)? + 1;
            Some(NotText { line, cause })
        };
        let is_misread = |line: &str| line.contains(UNREADABLE) && !is_ignorable(line);
        let binary = first(BINARY, &|line| line.contains('\0'));
        if let Some(why) = binary.or_else(|| first(WRONG_ENCODING, &is_misread)) {
            return Err(why);
        }
        let line_end = ["\r\n", "\n", "\r"]
            .into_iter()
            .find(|end| whole.contains(end));
        Ok(Document {
            text,
            encoding,
            has_bom: bytes.starts_with(&encode(encoding, "\u{feff}")),
            line_end: line_end.unwrap_or("\n"),
        })
    }
}

fn encode(encoding: EncodingRef, text: &str) -> Vec<u8> {
    let bytes = encoding.encode(text, EncoderTrap::Strict);
    bytes.expect("UTF-8 and UTF-16 have every letter")
}

#[cfg(test)]
mod tests {
    use super::*;

    // The UTF-16 of `č` has the byte of a carriage return.
    const TEXT: &str = "# café\u{a0}č 💰 \u{fffd}\nshake = no\n";

    fn is_comment(line: &str) -> bool {
        line.starts_with('#')
    }

    #[test]
    fn every_way_of_saving_gives_the_same_text_and_is_saved_again_as_it_was() {
        for end in ["\n", "\r\n", "\r"] {
            let plain = TEXT.replace('\n', end);
            let marked = format!("\u{feff}{plain}");
            let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [plain.as_bytes(), marked.as_bytes(), &little, &big] {
                let document = Document::open(bytes).unwrap();
                assert_eq!(document.text, TEXT);
                assert_eq!(document.encode(TEXT), bytes);
            }
        }
    }

    #[test]
    fn a_code_page_is_named_as_the_cause_on_the_first_line_that_matters() {
        let bytes = b"# Zo\xeb\nname = L\x92\x9cuf\n";
        let wrong = |line| NotText {
            line,
            cause: WRONG_ENCODING,
        };
        assert_eq!(decode(bytes, is_comment), Err(wrong(2)));
        assert_eq!(Document::open(bytes).err(), Some(wrong(1)));
    }

    #[test]
    fn a_stray_byte_in_a_comment_costs_nothing_else() {
        assert_eq!(
            decode(b"# caf\xe9\nCh\xc3\xa2teau\n\0\0", is_comment).as_deref(),
            Ok("# caf\u{ffff}\nChâteau\n")
        );
    }

    #[test]
    fn a_picture_is_not_text_and_nor_is_utf_16_that_does_not_say_so() {
        for (bytes, line) in [(&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], 3), (b"@\0X\0", 1)] {
            let cause = BINARY;
            assert_eq!(decode(bytes, is_comment), Err(NotText { line, cause }));
        }
    }
}
