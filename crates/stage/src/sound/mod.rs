//! Sounds and themes by name, and what a player's recording must be like.

mod recording;

use std::borrow::Cow;
use std::sync::Arc;

use crate::music::{self, Theme};
pub use recording::{Recording, RecordingError, RecordingKind};
pub use wallop_sound::{DefinitionError, SAMPLE_RATE, Samples, frames_in};

/// Music makes way for a sound that is defined to peak at this or above.
const BIG_PEAK_DB: f32 = -7.0;

/// One playing of a sound.
#[derive(Clone, Debug, PartialEq)]
pub struct SoundRequest {
    /// A name that has no sound is silent.
    pub name: Cow<'static, str>,
    /// Multiplies the amplitude.
    pub volume: f32,
    /// Multiplies the speed, so 2 is an octave up.
    pub pitch: f32,
    /// From -1, the left, to 1, the right.
    pub pan: f32,
}

impl SoundRequest {
    /// The sound as it is defined, in the centre.
    pub fn new(name: impl Into<Cow<'static, str>>) -> Self {
        Self {
            name: name.into(),
            volume: 1.0,
            pitch: 1.0,
            pan: 0.0,
        }
    }
}

/// Every sound and theme that a game can ask for.
#[derive(Clone, Debug)]
pub struct Sounds {
    pub effects: wallop_sound::Sounds,
    themes: Vec<(String, Arc<Theme>)>,
}

impl Sounds {
    /// The sounds that all games share.
    pub fn shared() -> Self {
        Self {
            effects: wallop_sound::Sounds::built_in(),
            themes: Vec::new(),
        }
    }

    /// Whether music ducks under a sound.
    pub fn is_big(&self, name: &str) -> bool {
        self.effects.peak_db(name) >= Some(BIG_PEAK_DB)
    }

    /// Adds themes.
    ///
    /// # Errors
    ///
    /// Names the first faulty line, and adds nothing.
    pub fn read_themes(&mut self, text: &str) -> Result<(), DefinitionError> {
        for (name, theme) in music::parse(text)? {
            self.themes.push((name, Arc::new(theme)));
        }
        Ok(())
    }

    pub fn theme_names(&self) -> impl Iterator<Item = &str> {
        self.themes.iter().map(|(name, _)| name.as_str())
    }

    pub fn theme(&self, name: &str) -> Option<&Arc<Theme>> {
        let found = self.themes.iter().find(|(own, _)| own == name);
        found.map(|(_, theme)| theme)
    }
}
