//! Internal: text as people save and paste it, and as it is safe to show.

mod decode;
mod pasted;
mod rows;
mod safe;

pub use decode::{Document, NotText, UNREADABLE, WRONG_ENCODING, composed, decode};
pub use pasted::{is_fence, toml};
pub use rows::{Mistake, Row, fingerprint, rows};
pub use safe::{excerpt, file_name, harmless, is_harmful, printable, shown};
