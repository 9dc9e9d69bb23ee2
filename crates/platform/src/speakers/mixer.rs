//! The mix, which is the same for every device and for a file.

use std::convert::Infallible;
use std::time::Duration;

use kira::backend::{Backend, Renderer};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Capacities};
use stage::sound::SAMPLE_RATE;

use super::limiter::Limiter;
use super::voice::Voice;

/// Sounds beyond this many at once could not be told apart, and are dropped.
pub(super) const MAX_VOICES: usize = 64;

pub(super) const CHANNELS: u16 = 2;
pub(super) const BYTES_PER_FRAME: usize = CHANNELS as usize * size_of::<i16>();

pub(super) fn settings<B: Backend>(backend_settings: B::Settings) -> AudioManagerSettings<B> {
    let mut main_track_builder = MainTrackBuilder::new().sound_capacity(MAX_VOICES);
    main_track_builder.add_built_effect(Box::new(Limiter::new()));
    AudioManagerSettings {
        capacities: Capacities::default(),
        main_track_builder,
        internal_buffer_size: 128,
        backend_settings,
    }
}

pub(super) fn frames_in(time: Duration) -> usize {
    (time.as_secs_f64() * f64::from(SAMPLE_RATE)).ceil() as usize
}

/// A mix that advances only when it is asked for more.
pub(super) struct Mixer {
    manager: AudioManager<OnDemand>,
}

impl Mixer {
    pub fn new() -> Self {
        let Ok(manager) = AudioManager::new(settings::<OnDemand>(()));
        Self { manager }
    }

    pub fn play(&mut self, voice: Voice) {
        // Fails only past `MAX_VOICES`.
        let _ = self.manager.play(voice.data);
    }

    /// Appends the next frames, as 16-bit little-endian stereo.
    pub fn render(&mut self, frames: usize, bytes: &mut Vec<u8>) {
        const BLOCK_FRAMES: usize = 512;

        let Some(renderer) = &mut self.manager.backend_mut().renderer else {
            return;
        };
        let mut buffer = [0.0; BLOCK_FRAMES * CHANNELS as usize];
        for start in (0..frames).step_by(BLOCK_FRAMES) {
            let block = &mut buffer[..(frames - start).min(BLOCK_FRAMES) * CHANNELS as usize];
            renderer.on_start_processing();
            renderer.process(block, CHANNELS);
            for sample in block {
                let sample = (*sample * f32::from(i16::MAX)).round() as i16;
                bytes.extend(sample.to_le_bytes());
            }
        }
    }
}

/// A back end with no clock of its own: a sound server or a file sets the pace.
struct OnDemand {
    renderer: Option<Renderer>,
}

impl Backend for OnDemand {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _internal_buffer_size: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self { renderer: None }, SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.renderer = Some(renderer);
        Ok(())
    }
}
