//! What a player's recording must be like to take a sound's place. The platform decodes it.

use super::{Samples, fade_ends};

/// The longest recording that can replace a sound.
pub const MAX_RECORDING_SECONDS: u32 = 10;

/// The largest file, which holds the longest recording at the highest quality. Whoever reads a file
/// need take only one byte more than this.
pub const MAX_RECORDING_BYTES: usize = 16 << 20;

const MIN_RATE: u32 = 8000;
const MAX_RATE: u32 = 192_000;

/// Why a file cannot replace a sound, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordingError {
    #[error("there is no sound called \"{name}\"; name the file after one of: {names}")]
    NoSuchSound { name: String, names: String },
    #[error("it is not a kind of sound file that can be played; export it as a 16-bit PCM WAV")]
    Format,
    #[error("its samples are in an encoding that cannot be played; export it as a 16-bit PCM WAV")]
    Encoding,
    #[error("this browser cannot decode it; export it as a 16-bit PCM WAV")]
    Browser,
    #[error("it is damaged; copy or export it again")]
    Damaged,
    #[error("it ends before its sound does; copy or export it again")]
    CutShort,
    #[error("it has {0} channels; export it as mono or stereo")]
    Channels(usize),
    #[error("its sample rate is {0} Hz; export it at a rate from {MIN_RATE} to {MAX_RATE} Hz")]
    Rate(u32),
    #[error("it is longer than {MAX_RECORDING_SECONDS} seconds; trim it")]
    TooLong,
    #[error(
        "it is larger than {} MiB; trim it to {MAX_RECORDING_SECONDS} seconds",
        MAX_RECORDING_BYTES >> 20
    )]
    TooLarge,
    #[error("it holds no sound; export it again, or remove it")]
    Empty,
}

/// Gathers what a decoder gives, and refuses it as soon as it passes a limit.
#[derive(Debug)]
pub struct Recording {
    channels: usize,
    samples: Samples,
}

impl Recording {
    /// # Errors
    ///
    /// If the rate or the number of channels is out of range.
    pub fn new(rate: u32, channels: usize) -> Result<Self, RecordingError> {
        if !(1..=2).contains(&channels) {
            return Err(RecordingError::Channels(channels));
        }
        if !(MIN_RATE..=MAX_RATE).contains(&rate) {
            return Err(RecordingError::Rate(rate));
        }
        let frames = Vec::new();
        let samples = Samples { rate, frames };
        Ok(Self { channels, samples })
    }

    /// Adds whole frames, each with a sample for every channel.
    ///
    /// # Errors
    ///
    /// If that makes it too long, or a sample is not a number.
    pub fn extend(&mut self, interleaved: &[f32]) -> Result<(), RecordingError> {
        let Samples { rate, frames } = &mut self.samples;
        let added = interleaved.chunks_exact(self.channels);
        if frames.len() + added.len() > (*rate * MAX_RECORDING_SECONDS) as usize {
            return Err(RecordingError::TooLong);
        }
        if !interleaved.iter().all(|sample| sample.is_finite()) {
            return Err(RecordingError::Damaged);
        }
        let stereo = added.map(|frame| [frame[0], frame[frame.len() - 1]]);
        frames.extend(stereo.map(|frame| frame.map(|sample| sample.clamp(-1.0, 1.0))));
        Ok(())
    }

    /// The sound, with its ends faded.
    ///
    /// # Errors
    ///
    /// If it has no frames.
    pub fn finish(mut self) -> Result<Samples, RecordingError> {
        if self.samples.frames.is_empty() {
            return Err(RecordingError::Empty);
        }
        let millisecond = self.samples.rate as usize / 1000;
        fade_ends(&mut self.samples.frames, millisecond / 2, millisecond * 4);
        Ok(self.samples)
    }
}
