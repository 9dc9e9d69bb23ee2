//! Plays sounds, on the speakers or into a WAV file.
//!
//! A sound passes through two threads. One synthesises it and the other feeds the device, so that a
//! long sound's first use cannot leave a gap in those already playing. Both sleep until there is a
//! sound to play.

#[cfg(not(target_os = "linux"))]
mod cpal;
mod decode;
mod limiter;
mod mixer;
mod offline;
#[cfg(target_os = "linux")]
mod pulse;
#[cfg(test)]
mod tests;
mod voice;

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use stage::sound::{SoundRequest, Sounds};

#[cfg(not(target_os = "linux"))]
use self::cpal as device;
pub use self::decode::use_recording;
pub use self::offline::wav;
#[cfg(target_os = "linux")]
use self::pulse as device;
use self::voice::{Voice, Voices};
use crate::threads::spawn_for_device;

/// A sound this late no longer seems to belong to its cause, and is dropped.
const STALE_AFTER: Duration = Duration::from_millis(200);

/// The device stays awake this long after a sound, since another usually follows.
const LINGER: Duration = Duration::from_secs(1);

/// After failing to open the device, sounds are dropped for this long without another try.
const RETRY_AFTER: Duration = Duration::from_secs(2);

/// The machine's speakers. Where there are none, or they stop answering, sounds are silent.
///
/// Dropping this waits for nothing. Sounds that have begun play to their ends if the process lives.
#[derive(Debug)]
pub struct Speakers {
    queue: SyncSender<QueuedSound<SoundRequest>>,
}

impl Speakers {
    /// Returns at once: the device is opened by the first sound.
    pub fn new(sounds: Sounds) -> Self {
        Self::feeding(sounds, device::run)
    }

    fn feeding(sounds: Sounds, mut device: impl FnMut(&Queue) + Send + 'static) -> Self {
        let (queue, sound_request) = sync_channel(mixer::MAX_VOICES);
        let (ready, voices) = sync_channel(mixer::MAX_VOICES);
        let mut bank = Voices::new(sounds);
        spawn_for_device("synthesis", move || {
            synthesise(&mut bank, &sound_request, &ready)
        });
        spawn_for_device("speakers", move || device(&voices));
        Self { queue }
    }

    /// Starts a sound, without waiting for anything.
    pub fn play(&self, sound_request: SoundRequest) {
        // A full queue means that the sound would be late, and a closed one that it has no device.
        let _ = self.queue.try_send(QueuedSound {
            sound: sound_request,
            at: Instant::now(),
        });
    }
}

/// A sound on its way to the device, and when the game asked for it.
struct QueuedSound<T> {
    sound: T,
    at: Instant,
}

impl<T> QueuedSound<T> {
    fn is_fresh(&self) -> bool {
        self.at.elapsed() < STALE_AFTER
    }
}

type Queue = Receiver<QueuedSound<Voice>>;

fn synthesise(
    voices: &mut Voices,
    sound_request: &Receiver<QueuedSound<SoundRequest>>,
    ready: &SyncSender<QueuedSound<Voice>>,
) {
    for QueuedSound { sound, at } in sound_request.iter().filter(QueuedSound::is_fresh) {
        if let Some(sound) = voices.voice(&sound) {
            let _ = ready.try_send(QueuedSound { sound, at });
        }
    }
}
