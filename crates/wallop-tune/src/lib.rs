#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod merge;
mod recorder;
mod recording;
mod tuner;

use std::io::Read;
use std::path::Path;

pub use merge::merge;
pub use recorder::Recorder;
pub use recording::Recording;
pub use tuner::Tuner;

/// The largest feel file, in bytes.
pub const LARGEST_FEEL: usize = 1 << 20;

/// What went wrong with a file. It begins with the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    fn of(file: impl std::fmt::Display, cause: impl std::fmt::Display) -> Error {
        Error(format!("{file}: {cause}"))
    }
}

/// The text of a feel file, which is in UTF-8, or in UTF-16 with a byte order mark. `file` is only
/// for messages.
///
/// # Errors
/// It is in another encoding, or larger than [`LARGEST_FEEL`].
pub fn feel_text(file: &str, bytes: &[u8]) -> Result<String, Error> {
    check_size(file, bytes.len(), LARGEST_FEEL)?;
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) if !text.contains('\0') => Ok(text.into_owned()),
        _ => Err(Error::of(
            file,
            "it is not text in UTF-8. Save it as plain text, in UTF-8",
        )),
    }
}

fn check_size(file: &str, bytes: usize, largest: usize) -> Result<(), Error> {
    match bytes > largest {
        true => Err(Error::of(
            file,
            format!("it can be at most {} MiB", largest >> 20),
        )),
        false => Ok(()),
    }
}

/// At most one byte more than `largest`, so that the reader can tell that there is too much. A file
/// that is not there is empty.
fn read(path: &Path, largest: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let file = std::fs::File::open(path);
    match file.and_then(|file| file.take(largest as u64 + 1).read_to_end(&mut bytes)) {
        Err(why) if why.kind() != std::io::ErrorKind::NotFound => Err(Error::of(
            path.display(),
            format!("it cannot be read: {why}"),
        )),
        _ => Ok(bytes),
    }
}
