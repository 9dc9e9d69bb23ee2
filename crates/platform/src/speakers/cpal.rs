//! The device on macOS and Windows.

use std::sync::mpsc::RecvTimeoutError;
use std::thread;
use std::time::Instant;

use kira::{AudioManager, DefaultBackend};

use super::voice::Voice;
use super::{LINGER, Queue, QueuedSound, RETRY_AFTER, mixer};

/// kira cannot pause a cpal stream, so each run of sounds opens the device and closes it after.
pub(super) fn run(queue: &Queue) {
    for first in queue.iter().filter(QueuedSound::is_fresh) {
        match AudioManager::new(mixer::settings::<DefaultBackend>(Default::default())) {
            Ok(manager) => play_until_quiet(manager, first, queue),
            Err(_) => thread::sleep(RETRY_AFTER),
        }
    }
}

fn play_until_quiet(mut manager: AudioManager, first: QueuedSound<Voice>, queue: &Queue) {
    let mut close_at = Instant::now();
    let mut asked = first;
    loop {
        if asked.is_fresh() {
            close_at = close_at.max(Instant::now() + asked.sound.length + LINGER);
            // Fails only past `MAX_VOICES`.
            let _ = manager.play(asked.sound.data);
        }

        let left = || close_at.saturating_duration_since(Instant::now());
        asked = match queue.recv_timeout(left()) {
            Ok(next) => next,
            Err(RecvTimeoutError::Timeout) => return,
            Err(RecvTimeoutError::Disconnected) => return thread::sleep(left()),
        };
    }
}
