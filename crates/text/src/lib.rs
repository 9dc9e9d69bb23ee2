//! Internal: text as people save and paste it, and as it is safe to show.

mod decode;
mod pasted;
mod rows;
mod safe;

pub use decode::{Document, NotText, UNREADABLE, WRONG_ENCODING, decode, to_nfc};
pub use pasted::{is_fence, toml};
pub use rows::{ParseError, Row, fingerprint, rows};
pub use safe::{describe_char, excerpt, file_name, is_unsafe_to_print, printable, sanitize};
