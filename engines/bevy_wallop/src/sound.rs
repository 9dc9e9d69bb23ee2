//! The recipes' sounds, through Bevy's audio.

use std::sync::Arc;
use std::time::Duration;

use bevy::audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source, Volume};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use wallop_sound::{DefinitionError, Samples, Sounds};

use crate::subject::Plane;
use crate::{Wallop, WallopCamera, WallopSystems, playing};

/// After a stall, a sound this late is no longer about what is on show.
const LATEST_MS: f32 = 150.0;
/// How much quieter the far ear is, for a sound at the edge of the view.
const WIDEST_PAN: f32 = 0.6;

/// The sound for each name that a recipe or a beat gives. It begins with the built-in ones.
#[derive(Resource, Clone, Debug)]
pub struct SoundBank {
    /// Multiplies every sound's amplitude. At 0 nothing plays.
    pub volume: f32,
    synthesised: Arc<Sounds>,
    files: HashMap<String, Handle<AudioSource>>,
}

impl Default for SoundBank {
    fn default() -> SoundBank {
        SoundBank {
            volume: 1.0,
            synthesised: Arc::new(Sounds::built_in()),
            files: HashMap::new(),
        }
    }
}

impl SoundBank {
    /// Plays a file of yours for a name. Bevy needs the feature for its format.
    pub fn insert(&mut self, name: impl Into<String>, file: Handle<AudioSource>) {
        self.files.insert(name.into(), file);
    }

    /// Adds sounds that are defined in [`wallop_sound`]'s notation.
    ///
    /// # Errors
    /// Names the first faulty line, and adds nothing.
    pub fn define(&mut self, text: &str) -> Result<(), DefinitionError> {
        Arc::make_mut(&mut self.synthesised).read(text)
    }
}

/// One playing of a sound.
#[derive(Asset, TypePath, Clone)]
struct Voice {
    samples: Arc<Samples>,
    /// For the left and the right.
    gains: [f32; 2],
    next: usize,
}

impl Iterator for Voice {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let sample = self.samples.interleaved().get(self.next)? * self.gains[self.next % 2];
        self.next += 1;
        Some(sample)
    }
}

impl Source for Voice {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(wallop_sound::SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Decodable for Voice {
    type Decoder = Voice;

    fn decoder(&self) -> Voice {
        self.clone()
    }
}

#[derive(Component)]
struct Playing;

pub(crate) fn add<C: Send + Sync + 'static>(app: &mut App) {
    app.init_resource::<SoundBank>();
    if app.is_plugin_added::<AudioPlugin>() {
        let systems = (synthesise.run_if(resource_changed::<SoundBank>), play::<C>);
        let systems = systems
            .in_set(WallopSystems)
            .after(playing::warn_of_unknown_recipes::<C>);
        app.add_audio_source::<Voice>()
            .add_systems(PostUpdate, systems);
    }
}

/// Ahead of time, so that the first blow waits for nothing. In Bevy's own pool it would hold up the
/// compiling of shaders. Where there are no threads, each sound is made as it first plays.
fn synthesise(bank: Res<SoundBank>) {
    let sounds = Arc::clone(&bank.synthesised);
    let work = move || sounds.names().for_each(|name| _ = sounds.samples(name));
    _ = std::thread::Builder::new().spawn(work);
}

fn play<C: Send + Sync + 'static>(
    wallop: Res<Wallop<C>>,
    (bank, plane): (Res<SoundBank>, Res<Plane>),
    mut voices: ResMut<Assets<Voice>>,
    cameras: Query<&GlobalTransform, With<WallopCamera>>,
    unheard: Query<Entity, (With<Playing>, Without<AudioSink>)>,
    mut commands: Commands,
) {
    // With no speakers, or a file that has not loaded, Bevy would keep these for ever.
    unheard.iter().for_each(|it| commands.entity(it).despawn());

    let listener = cameras
        .iter()
        .next()
        .map(|it| plane.place(it.translation()));
    let sounds = wallop.playback.sounds().iter();
    for sound in sounds.filter(|it| it.late_ms < LATEST_MS && bank.volume > 0.0) {
        let volume = Volume::Linear(sound.volume * bank.volume);
        let settings = PlaybackSettings::DESPAWN
            .with_volume(volume)
            .with_speed(sound.pitch.max(0.01));
        if let Some(file) = bank.files.get(&*sound.name) {
            commands.spawn((Playing, AudioPlayer(file.clone()), settings));
        } else if let Some(samples) = bank.synthesised.samples(&sound.name) {
            let aside = listener.map_or(0.0, |it| sound.at.x - it.x);
            let pan = (2.0 * aside / wallop.playback.space().view_size().x).clamp(-1.0, 1.0);
            let voice = voices.add(Voice {
                samples: Arc::clone(samples),
                gains: [pan, -pan].map(|away| 1.0 - WIDEST_PAN * away.max(0.0)),
                next: 0,
            });
            commands.spawn((Playing, AudioPlayer(voice), settings));
        }
    }
}
