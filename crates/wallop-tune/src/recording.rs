//! The file of a game's last turns.

use std::path::PathBuf;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use wallop::{Feel, Point, Turn};

use crate::Error;

pub(crate) const VERSION: u32 = 1;

/// The file's JSON.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stored<Turns> {
    pub wallop_turns: u32,
    #[serde(default)]
    pub feel_file: Option<PathBuf>,
    #[serde(default)]
    pub base: String,
    #[serde(default)]
    pub view: Option<Point>,
    pub turns: Turns,
}

/// As much of it as every version has.
#[derive(Deserialize)]
pub(crate) struct Heading {
    pub wallop_turns: Option<u32>,
}

/// A game's last turns, as the lab reads them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recording {
    /// The feel file that the game reloads. A relative path begins in the recording's folder.
    pub feel_file: Option<PathBuf>,
    /// The game's own feel, over which that file is laid.
    pub base: Feel,
    /// The size of the game's view, in cells.
    pub view: Option<Point>,
    /// The oldest first, in cells, with each subject's name as its id. There is at least one.
    pub turns: Vec<Turn<String, ()>>,
}

impl Recording {
    /// The largest file, in bytes.
    pub const LARGEST: usize = 4 << 20;
    /// The most turns in a file.
    pub const MOST_TURNS: usize = 256;

    /// Reads a file's text. `file` is only for messages.
    ///
    /// # Errors
    /// It is not a recording, is of a later version, is damaged, or is past a limit.
    pub fn read(file: &str, text: &str) -> Result<Recording, Error> {
        let refuse = |cause: &dyn std::fmt::Display| Error::of(file, cause);
        crate::check_size(file, text.len(), Self::LARGEST)?;
        let heading = serde_json::from_str::<Heading>(text)
            .map_err(|why| refuse(&format_args!("this is not a file of turns, in JSON: {why}")))?;
        match heading.wallop_turns {
            Some(VERSION) => {}
            Some(other) => Err(refuse(&format_args!(
                "it is of version {other}, and only version {VERSION} can be read. A later file needs a later program"
            )))?,
            None => Err(refuse(
                &"this is not a file of turns: it has no `wallop_turns`",
            ))?,
        }
        let stored: Stored<Vec<Turn<Value, IgnoredAny>>> =
            serde_json::from_str(text).map_err(|why| refuse(&why))?;
        if !(1..=Self::MOST_TURNS).contains(&stored.turns.len()) {
            let (count, most) = (stored.turns.len(), Self::MOST_TURNS);
            return Err(refuse(&format_args!(
                "it has {count} turns, and must have from 1 to {most}"
            )));
        }
        let name = |id: &Value| id.as_str().map_or_else(|| id.to_string(), str::to_owned);
        Ok(Recording {
            feel_file: stored.feel_file,
            base: (Feel::default().with_toml("base", &stored.base)).map_err(|why| refuse(&why))?,
            view: stored.view,
            turns: stored.turns.iter().map(|it| it.map(name, |_| ())).collect(),
        })
    }
}
