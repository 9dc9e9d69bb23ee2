#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod definition;
mod filter;
mod layer;
mod room;
mod samples;
mod synthesis;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use definition::Definition;
pub use definition::{DefinitionError, Setting};
pub use samples::Samples;

/// Frames a second in every synthesised sound.
pub const SAMPLE_RATE: u32 = 48_000;

/// Sounds by name. The default has none.
#[derive(Clone, Debug, Default)]
pub struct Sounds {
    by_name: BTreeMap<String, (Definition, OnceLock<Arc<Samples>>)>,
}

impl Sounds {
    /// The sounds that wallop's built-in recipes ask for, and a few for menus and climaxes.
    pub fn built_in() -> Self {
        let mut sounds = Self::default();
        sounds
            .read(include_str!("built_in.txt"))
            .expect("the built-in sounds are embedded, and tested");
        sounds
    }

    /// Adds definitions, which take the place of any sounds of the same names.
    ///
    /// # Errors
    /// Names the first faulty line, and adds nothing.
    pub fn read(&mut self, text: &str) -> Result<(), DefinitionError> {
        for (name, definition) in definition::parse(text)? {
            self.by_name.insert(name, (definition, OnceLock::new()));
        }
        Ok(())
    }

    /// Every sound's name, in alphabetical order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.by_name.keys().map(String::as_str)
    }

    /// A sound's samples. The first call for each name synthesises them, which takes milliseconds.
    pub fn samples(&self, name: &str) -> Option<&Arc<Samples>> {
        let (definition, samples) = self.by_name.get(name)?;
        Some(samples.get_or_init(|| Arc::new(synthesis::synthesise(definition))))
    }

    /// The level of a sound's loudest sample, in dB, without synthesising it.
    pub fn peak_db(&self, name: &str) -> Option<f32> {
        Some(self.by_name.get(name)?.0.peak_db)
    }
}

/// How many synthesised frames last this long.
pub fn frames_in(ms: f32) -> usize {
    (ms * SAMPLE_RATE as f32 / 1000.0) as usize
}
