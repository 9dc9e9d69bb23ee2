//! Both halves of tuning, for a game with its own loop.

use std::fmt::Debug;
use std::path::PathBuf;

use wallop::{Feel, Playback, Turn};

use crate::{Error, LARGEST_FEEL, Recorder, feel_text, merge};

/// Records a game's turns for the lab, and gives the game the feel that the lab writes.
#[derive(Debug)]
pub struct Tuner {
    recorder: Recorder,
    feel_file: PathBuf,
    /// The game's own feel, and that with the file laid over it.
    base: Feel,
    tuned: Option<Feel>,
    /// What the file held when it was last read.
    bytes: Option<Vec<u8>>,
}

impl Tuner {
    /// Neither file need be there yet.
    pub fn new(turns_file: impl Into<PathBuf>, feel_file: impl Into<PathBuf>) -> Tuner {
        let feel_file = feel_file.into();
        Tuner {
            recorder: Recorder::new(turns_file, &feel_file),
            feel_file,
            base: Feel::empty(),
            tuned: None,
            bytes: None,
        }
    }

    /// Call this just before you play a turn. It [reloads](Self::reload) the feel, and adds the turn
    /// to the file. Each subject is named by its id's `Debug`.
    ///
    /// # Errors
    /// Either of those failed. The other was still done, and the game can play on.
    pub fn record<Id: Ord + Clone + Debug, Cue>(
        &mut self,
        playback: &mut Playback<Id, Cue>,
        turn: &Turn<Id, Cue>,
    ) -> Result<(), Error> {
        let reloaded = self.reload(playback);
        let named = turn.map(
            |id| format!("{id:?}").trim_matches(['"', '\'']).to_owned(),
            |_| (),
        );
        reloaded.and(self.recorder.record(named, &self.base, playback.space()))
    }

    /// Lays the feel file over the playback's own feel, if either has changed.
    ///
    /// # Errors
    /// The file cannot be read, or has a mistake, which is told once. The last good feel plays on.
    pub fn reload<Id: Ord + Clone, Cue>(
        &mut self,
        playback: &mut Playback<Id, Cue>,
    ) -> Result<(), Error> {
        if self.tuned.as_ref() != Some(playback.feel()) {
            // The game may have begun from the tuned feel, so what the file changed is taken out again.
            self.base = match &self.tuned {
                Some(tuned) => merge(tuned, &self.base, playback.feel()).0,
                None => playback.feel().clone(),
            };
            (self.tuned, self.bytes) = (Some(playback.feel().clone()), None);
        }
        let bytes = crate::read(&self.feel_file, LARGEST_FEEL)?;
        if self.bytes.as_ref() == Some(&bytes) {
            return Ok(());
        }
        let name = self.feel_file.display().to_string();
        let text = feel_text(&name, self.bytes.insert(bytes))?;
        let feel = (self.base.with_toml(&name, &text)).map_err(|why| Error(why.to_string()))?;
        playback.set_feel(self.tuned.insert(feel).clone());
        Ok(())
    }
}
