//! What a player's recording must be like to take the place of a sound or a theme. The platform decodes it.

use super::Samples;

const MIN_RATE: u32 = 8000;

/// What a recording takes the place of, which sets its limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordingKind {
    Sound,
    Theme,
}

impl RecordingKind {
    pub const fn max_seconds(self) -> u32 {
        match self {
            Self::Sound => 10,
            Self::Theme => 300,
        }
    }

    /// The largest file, which holds the longest recording as a WAV. Whoever reads a file need take
    /// only one byte more than this.
    pub const fn max_bytes(self) -> usize {
        match self {
            Self::Sound => 16 << 20,
            Self::Theme => 64 << 20,
        }
    }

    /// The longest theme takes 110 MiB of memory at this rate.
    const fn max_rate(self) -> u32 {
        match self {
            Self::Sound => 192_000,
            Self::Theme => 48_000,
        }
    }
}

/// Why a file cannot replace a sound or a theme, and what to do about it.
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
    #[error("its sample rate is {} Hz; export it at a rate from {MIN_RATE} to {} Hz", .1, .0.max_rate())]
    Rate(RecordingKind, u32),
    #[error("it is longer than {} seconds; trim it", .0.max_seconds())]
    TooLong(RecordingKind),
    #[error("it is larger than {} MiB; trim it to {} seconds", .0.max_bytes() >> 20, .0.max_seconds())]
    TooLarge(RecordingKind),
    #[error("it holds no sound; export it again, or remove it")]
    Empty,
}

/// Gathers what a decoder gives, and refuses it as soon as it passes a limit.
#[derive(Debug)]
pub struct Recording {
    kind: RecordingKind,
    channels: usize,
    samples: Samples,
}

impl Recording {
    /// # Errors
    ///
    /// If the rate or the number of channels is out of range.
    pub fn new(kind: RecordingKind, rate: u32, channels: usize) -> Result<Self, RecordingError> {
        if !(1..=2).contains(&channels) {
            return Err(RecordingError::Channels(channels));
        }
        if !(MIN_RATE..=kind.max_rate()).contains(&rate) {
            return Err(RecordingError::Rate(kind, rate));
        }
        let frames = Vec::new();
        let samples = Samples { rate, frames };
        Ok(Self {
            kind,
            channels,
            samples,
        })
    }

    /// For a length that is known, so that what has been gathered is never moved.
    ///
    /// # Errors
    ///
    /// If that is too long.
    pub fn with_room_for(mut self, frames: usize) -> Result<Self, RecordingError> {
        self.check_length(frames)?;
        self.samples.frames.reserve_exact(frames);
        Ok(self)
    }

    /// How many it has so far.
    pub fn frames(&self) -> usize {
        self.samples.frames.len()
    }

    fn check_length(&self, frames: usize) -> Result<(), RecordingError> {
        match frames > (self.samples.rate * self.kind.max_seconds()) as usize {
            true => Err(RecordingError::TooLong(self.kind)),
            false => Ok(()),
        }
    }

    /// Adds whole frames, each with a sample for every channel.
    ///
    /// # Errors
    ///
    /// If that makes it too long, or a sample is not a number.
    pub fn extend(&mut self, interleaved: &[f32]) -> Result<(), RecordingError> {
        let added = interleaved.chunks_exact(self.channels);
        self.check_length(self.frames() + added.len())?;
        if !interleaved.iter().all(|sample| sample.is_finite()) {
            return Err(RecordingError::Damaged);
        }
        let stereo = added.map(|frame| [frame[0], frame[frame.len() - 1]]);
        let in_range = stereo.map(|frame| frame.map(|sample| sample.clamp(-1.0, 1.0)));
        self.samples.frames.extend(in_range);
        Ok(())
    }

    /// The sound, with its ends faded.
    ///
    /// # Errors
    ///
    /// If it has no frames.
    pub fn finish(self) -> Result<Samples, RecordingError> {
        if self.samples.frames.is_empty() {
            return Err(RecordingError::Empty);
        }
        let millisecond = self.samples.rate as usize / 1000;
        Ok(self.samples.faded(millisecond / 2, millisecond * 4))
    }
}

#[test]
fn a_recording_becomes_stereo_in_range_with_its_ends_faded() {
    for (rate, frame, middle) in [
        (8000, &[0.5][..], [0.5, 0.5]),
        (192_000, &[0.5, -3.0], [0.5, -1.0]),
    ] {
        let mut recording = Recording::new(RecordingKind::Sound, rate, frame.len()).unwrap();
        recording.extend(&frame.repeat(500)).unwrap();
        recording.extend(&frame.repeat(1500)).unwrap();

        let hit = recording.finish().unwrap();
        assert_eq!((hit.rate, hit.frames.len()), (rate, 2000));
        assert_eq!(hit.frames[1000], middle);
        assert_eq!([hit.frames[0], hit.frames[1999]], [[0.0; 2]; 2]);
    }
}
