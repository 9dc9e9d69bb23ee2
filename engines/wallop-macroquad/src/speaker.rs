//! The recipes' sounds, through macroquad's audio.

use std::collections::HashMap;

use macroquad::audio::{PlaySoundParams, Sound, load_sound_from_bytes, play_sound};
use wallop::Playback;
use wallop_sound::Sounds;

/// After a stall, a sound this late is no longer about what is on show.
const LATEST_MS: f32 = 150.0;

/// Plays a playback's sounds. macroquad can neither pan a sound nor change its pitch.
#[derive(Debug)]
pub struct Speaker {
    /// Multiplies every sound's amplitude.
    pub volume: f32,
    sounds: HashMap<String, Sound>,
}

impl Speaker {
    /// With the sounds of the built-in recipes.
    pub async fn new() -> Speaker {
        Speaker::with(&Sounds::built_in()).await
    }

    /// With these. They are all synthesised now.
    pub async fn with(sounds: &Sounds) -> Speaker {
        let mut speaker = Speaker {
            volume: 1.0,
            sounds: HashMap::new(),
        };
        for (name, samples) in sounds
            .names()
            .filter_map(|it| Some((it, sounds.samples(it)?)))
        {
            let sound = load_sound_from_bytes(&samples.to_wav()).await;
            speaker.insert(name, sound.expect("macroquad reads a WAV file"));
        }
        speaker
    }

    /// Plays a sound of yours for a name.
    pub fn insert(&mut self, name: impl Into<String>, sound: Sound) {
        self.sounds.insert(name.into(), sound);
    }

    /// Plays what came due in the playback's last `advance`.
    pub fn play<Id: Ord + Clone, Cue>(&self, playback: &Playback<Id, Cue>) {
        for due in playback.sounds().iter().filter(|it| it.late_ms < LATEST_MS) {
            if let Some(sound) = self.sounds.get(&*due.name) {
                let (looped, volume) = (false, due.volume * self.volume);
                play_sound(sound, PlaySoundParams { looped, volume });
            }
        }
    }
}
