//! Writing a game's last turns.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::path::{Path, PathBuf, absolute};

use serde_json::value::{RawValue, to_raw_value};
use wallop::{Feel, Space, Turn};

use crate::recording::{Heading, Stored, VERSION};
use crate::{Error, Recording};

const TURNS_KEPT: usize = 16;

/// Keeps a game's last 16 turns in a file. It is the half of a [`Tuner`](crate::Tuner) for an engine
/// that reloads files by itself.
#[derive(Debug)]
pub struct Recorder {
    file: PathBuf,
    feel_file: PathBuf,
    turns: VecDeque<Box<RawValue>>,
    /// Whether the file has been seen to hold turns, or nothing.
    is_ours: bool,
}

impl Recorder {
    /// It writes nothing until it is given a turn. `feel_file` is where the lab is to save.
    pub fn new(turns_file: impl Into<PathBuf>, feel_file: impl Into<PathBuf>) -> Recorder {
        Recorder {
            file: turns_file.into(),
            feel_file: feel_file.into(),
            turns: VecDeque::new(),
            is_ours: false,
        }
    }

    /// Adds a turn, whose ids are its subjects' names, and writes the file. `base` is the game's
    /// feel without the feel file. A turn with nothing to show is left out.
    ///
    /// # Errors
    /// The file cannot be written, it holds something other than turns, or the turn alone is larger
    /// than [`Recording::LARGEST`]. The file is then as it was.
    pub fn record(
        &mut self,
        turn: Turn<String, ()>,
        base: &Feel,
        space: Space,
    ) -> Result<(), Error> {
        if turn.beats().all(|beat| beat.recipes().next().is_none()) {
            return Ok(());
        }
        let name = self.file.display().to_string();
        if !self
            .feel_file
            .extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("toml"))
        {
            return Err(Error::of(
                self.feel_file.display(),
                "a feel file's name must end in .toml",
            ));
        }
        if !self.is_ours {
            let bytes = crate::read(&self.file, Recording::LARGEST)?;
            let heading = serde_json::from_slice::<Heading>(&bytes).ok();
            if !bytes.is_empty() && heading.is_none_or(|it| it.wallop_turns.is_none()) {
                return Err(Error::of(
                    name,
                    "it holds something other than turns, so it is left alone",
                ));
            }
            self.is_ours = true;
        }
        let written = self.write(turn.in_cells(space), base, space);
        written.map_err(|why| Error::of(name, format!("it cannot be written: {why}")))
    }

    fn write(&mut self, turn: Turn<String, ()>, base: &Feel, space: Space) -> io::Result<()> {
        let (file, feel_file) = (absolute(&self.file)?, absolute(&self.feel_file)?);
        let folder = file.parent().unwrap_or(Path::new(""));
        let mut stored = Stored {
            wallop_turns: VERSION,
            feel_file: Some(feel_file.strip_prefix(folder).unwrap_or(&feel_file).into()),
            base: base.to_toml_over(&Feel::default()),
            view: Some(space.view_size() / space.cell_size()),
            turns: self.turns.clone(),
        };
        stored.turns.push_back(to_raw_value(&turn)?);
        let mut bytes = serde_json::to_vec(&stored)?;
        while stored.turns.len() > TURNS_KEPT || bytes.len() > Recording::LARGEST {
            if stored.turns.len() == 1 {
                let most = Recording::LARGEST >> 20;
                return Err(io::Error::other(format!("the turn takes over {most} MiB")));
            }
            stored.turns.pop_front();
            bytes = serde_json::to_vec(&stored)?;
        }
        self.turns = stored.turns;

        std::fs::create_dir_all(folder)?;
        // The lab may be reading, so the file is replaced all at once.
        let create = |path: &Path| std::fs::File::create_new(path);
        let mut draft = tempfile::Builder::new().make_in(folder, create)?;
        draft.write_all(&bytes)?;
        draft.persist(&file)?;
        Ok(())
    }
}
