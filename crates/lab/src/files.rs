//! What the program does for the lab, which touches no file itself.

use std::sync::{Arc, Mutex, PoisonError};

use wallop::Feel;
use wallop_tune::{LARGEST_FEEL, Recording};

/// Writes a feel somewhere, as its changes from a base, which is the second. It gives a sentence
/// that says where, or else why not.
pub type SaveFeel = Box<dyn FnMut(&Feel, &Feel) -> Result<String, String>>;

pub struct Files {
    pub save: SaveFeel,
    /// Has the player choose a file, which comes to the inbox. Only a browser has this.
    pub pick: Option<fn(Inbox)>,
    pub inbox: Inbox,
    /// What the feel is for. Each has a draft of its own.
    pub subject: String,
}

/// A file that has been read.
pub enum Opened {
    Turns(Recording),
    /// It has a meaning only over a base.
    Feel {
        name: String,
        text: String,
    },
    Refused(String),
}

impl Opened {
    /// The most that need be read of any file.
    pub const LARGEST: usize = Recording::LARGEST;

    /// Turns are JSON, and anything else is taken for a feel.
    pub fn read(name: &str, bytes: &[u8]) -> Opened {
        let refused = |cause: &str| Opened::Refused(format!("{name}{cause}"));
        if bytes.len() > Self::LARGEST {
            return refused(": a file of turns can be at most 4 MiB, and a feel file 1 MiB");
        }
        match text::toml(bytes) {
            Err(why) => refused(&format!(":{}: {why}", why.line)),
            Ok(text) if text.trim_start().starts_with('{') => Recording::read(name, &text)
                .map_or_else(|why| Opened::Refused(why.to_string()), Opened::Turns),
            Ok(_) if bytes.len() > LARGEST_FEEL => refused(": a feel file can be at most 1 MiB"),
            Ok(text) => Opened::Feel {
                name: name.to_owned(),
                text,
            },
        }
    }
}

/// Carries files to the lab, from any thread. Its clones are the same inbox.
#[derive(Clone, Default)]
pub struct Inbox(Arc<Mutex<Vec<Opened>>>);

impl Inbox {
    pub fn put(&self, opened: Opened) {
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(opened);
    }

    pub(crate) fn take(&self) -> Vec<Opened> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
