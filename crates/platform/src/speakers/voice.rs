//! Turns what a game asks for into something that the mixer can play.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use kira::{Decibels, Frame, Panning, PlaybackRate};
use stage::sound::{SoundRequest, Sounds};

const MAX_VOLUME: f32 = 4.0;

/// Two octaves, up or down.
const MAX_PITCH: f32 = 4.0;

/// One playing of a sound, with its volume, pitch and pan.
#[derive(Clone)]
pub(super) struct Voice {
    pub data: StaticSoundData,
    pub length: Duration,
}

pub(super) struct Voices {
    sounds: Sounds,
    /// Each sound is converted to the mixer's frames once, and shared by all its playings.
    frames: HashMap<String, Arc<[Frame]>>,
}

impl Voices {
    pub fn new(sounds: Sounds) -> Self {
        Self {
            sounds,
            frames: HashMap::new(),
        }
    }

    /// `None` if there would be nothing to hear.
    pub fn voice(&mut self, sound_request: &SoundRequest) -> Option<Voice> {
        let numbers = [sound_request.volume, sound_request.pitch, sound_request.pan];
        if sound_request.volume <= 0.0 || numbers.into_iter().any(f32::is_nan) {
            return None;
        }

        let samples = self.sounds.samples(&sound_request.name)?;
        let frames = (self.frames.entry(sound_request.name.to_string())).or_insert_with(|| {
            let frames = samples.frames.iter();
            frames.map(|&[left, right]| Frame { left, right }).collect()
        });

        let pitch = f64::from(sound_request.pitch.clamp(1.0 / MAX_PITCH, MAX_PITCH));
        let data = StaticSoundData {
            sample_rate: samples.rate,
            frames: Arc::clone(frames),
            settings: StaticSoundSettings::new()
                .volume(Decibels(
                    20.0 * sound_request.volume.min(MAX_VOLUME).log10(),
                ))
                .playback_rate(PlaybackRate(pitch))
                .panning(Panning(sound_request.pan.clamp(-1.0, 1.0))),
            slice: None,
        };
        let length = data.duration().div_f64(pitch);
        Some(Voice { data, length })
    }
}
