//! Reads a player's WAV file.

use hound::{SampleFormat, WavReader};

use super::{Samples, fade_ends};

/// The longest recording that can replace a sound.
pub const MAX_WAV_SECONDS: u32 = 10;

/// The largest file, which holds the longest recording at the highest quality. Whoever reads a file
/// need take only one byte more than this.
pub const MAX_WAV_BYTES: usize = 16 << 20;

const MIN_RATE: u32 = 8000;
const MAX_RATE: u32 = 192_000;

/// Why a WAV file cannot replace a sound, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WavError {
    #[error("there is no sound called \"{name}\"; name the file after one of: {names}")]
    NoSuchSound { name: String, names: String },
    #[error("it is not a WAV file, or it is damaged; export it again as a 16-bit WAV")]
    Damaged,
    #[error("it ends before its sound does; copy or export it again")]
    CutShort,
    #[error("it is compressed, or in an unusual format; export it as a 16-bit PCM WAV")]
    Encoding,
    #[error("it has {0} channels; export it as mono or stereo")]
    Channels(u16),
    #[error("its sample rate is {0} Hz; export it at a rate from {MIN_RATE} to {MAX_RATE} Hz")]
    Rate(u32),
    #[error("it is longer than {MAX_WAV_SECONDS} seconds; trim it")]
    TooLong,
    #[error("it is larger than {} MiB; trim it to {MAX_WAV_SECONDS} seconds", MAX_WAV_BYTES >> 20)]
    TooLarge,
    #[error("it holds no sound; export it again, or remove it")]
    Empty,
}

pub(super) fn decode(wav: &[u8]) -> Result<Samples, WavError> {
    if wav.len() > MAX_WAV_BYTES {
        return Err(WavError::TooLarge);
    }
    if wav.is_empty() {
        return Err(WavError::Empty);
    }

    let wav = with_true_length(wav);
    let reader = WavReader::new(&wav[..]).map_err(explain)?;
    let spec = reader.spec();
    if !(1..=2).contains(&spec.channels) {
        return Err(WavError::Channels(spec.channels));
    }
    if !(MIN_RATE..=MAX_RATE).contains(&spec.sample_rate) {
        return Err(WavError::Rate(spec.sample_rate));
    }
    if ![8, 16, 24, 32].contains(&spec.bits_per_sample) {
        return Err(WavError::Encoding);
    }
    if reader.duration() > spec.sample_rate * MAX_WAV_SECONDS {
        return Err(WavError::TooLong);
    }

    let mut frames: Vec<[f32; 2]> = interleaved(reader)?
        .chunks_exact(spec.channels.into())
        .map(|frame| [frame[0], frame[frame.len() - 1]])
        .collect();
    if frames.is_empty() {
        return Err(WavError::Empty);
    }

    let millisecond = spec.sample_rate as usize / 1000;
    fade_ends(&mut frames, millisecond / 2, millisecond * 4);
    Ok(Samples {
        rate: spec.sample_rate,
        frames,
    })
}

/// A program that writes to a pipe cannot go back to fill in the length, and leaves a huge one.
fn with_true_length(wav: &[u8]) -> std::borrow::Cow<'_, [u8]> {
    /// A whole number of frames, whatever their size.
    const FRAMES: usize = 24;
    let is_open_ended =
        |head: &[u8]| head.starts_with(b"data") && head[7] >= 0x7f && head[6] == 0xff;
    let Some(at) = wav.windows(8).take(4096).position(is_open_ended) else {
        return wav.into();
    };
    let (mut mended, length) = (wav.to_vec(), (wav.len() - at - 8) / FRAMES * FRAMES);
    mended[at + 4..at + 8].copy_from_slice(&(length as u32).to_le_bytes());
    mended.into()
}

fn interleaved(reader: WavReader<&[u8]>) -> Result<Vec<f32>, WavError> {
    let spec = reader.spec();
    match spec.sample_format {
        SampleFormat::Int => {
            let full_scale = (1_u32 << (spec.bits_per_sample - 1)) as f32;
            let scale = |sample: i32| (sample as f32 / full_scale).clamp(-1.0, 1.0);
            let samples = reader.into_samples();
            samples.map(|s| s.map(scale).map_err(explain)).collect()
        }
        SampleFormat::Float => (reader.into_samples::<f32>())
            .map(|sample| match sample.map_err(explain)? {
                sample if sample.is_finite() => Ok(sample.clamp(-1.0, 1.0)),
                _ => Err(WavError::Damaged),
            })
            .collect(),
    }
}

fn explain(error: hound::Error) -> WavError {
    match error {
        // Reading from memory fails only by running out.
        hound::Error::IoError(_) => WavError::CutShort,
        hound::Error::FormatError(_) | hound::Error::UnfinishedSample => WavError::Damaged,
        hound::Error::TooWide | hound::Error::Unsupported | hound::Error::InvalidSampleFormat => {
            WavError::Encoding
        }
    }
}
