//! A sound that is ready to play.

use std::io::Cursor;

/// A sound, ready to play.
#[derive(Clone, Debug, PartialEq)]
pub struct Samples {
    /// Frames a second.
    pub rate: u32,
    /// Left and right, each from -1 to 1.
    pub frames: Vec<[f32; 2]>,
}

impl Samples {
    /// Left, right, left, right and so on, as most audio libraries take them.
    pub fn interleaved(&self) -> &[f32] {
        self.frames.as_flattened()
    }

    /// As a 16-bit WAV file, for a library that only loads files.
    ///
    /// # Panics
    /// If its rate is 0.
    pub fn to_wav(&self) -> Vec<u8> {
        let format = hound::WavSpec {
            channels: 2,
            sample_rate: self.rate,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut file = Cursor::new(Vec::new());
        let written = hound::WavWriter::new(&mut file, format).and_then(|mut wav| {
            let mut all = wav.get_i16_writer(self.interleaved().len() as u32);
            for sample in self.interleaved() {
                all.write_sample((sample * f32::from(i16::MAX)) as i16);
            }
            all.flush()?;
            wav.finalize()
        });
        written.expect("memory can be written to");
        file.into_inner()
    }

    /// The same, rising from silence and falling to it over so many frames. A step from or to
    /// silence is heard as a click.
    #[must_use]
    pub fn faded(mut self, fade_in: usize, fade_out: usize) -> Samples {
        for (index, frame) in self.frames.iter_mut().take(fade_in).enumerate() {
            *frame = frame.map(|sample| sample * index as f32 / fade_in as f32);
        }
        for (index, frame) in self.frames.iter_mut().rev().take(fade_out).enumerate() {
            *frame = frame.map(|sample| sample * index as f32 / fade_out as f32);
        }
        self
    }
}
