//! The device on Linux: a PulseAudio or PipeWire server.

mod stream;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use pulseaudio::protocol::ProtocolError;

use self::stream::Stream;
use super::mixer::{Mixer, frames_in};
use super::voice::Voice;
use super::{Asked, LINGER, Queue, RETRY_AFTER};

/// A server starts a stream by rewriting what it has already mixed, which a recording of its output
/// never sees. This much silence goes first, so that the part that is lost is not a sound's attack.
const LEAD_IN: Duration = Duration::from_millis(12);

/// Where a server listens, and the secret that admits a client.
struct Server {
    socket: PathBuf,
    cookie: Vec<u8>,
}

pub(super) fn run(queue: &Queue) {
    serve(queue, || {
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        Some(Server {
            socket: pulseaudio::socket_path_from_env()?,
            cookie: cookie.unwrap_or_default(),
        })
    });
}

fn serve(queue: &Queue, find: impl Fn() -> Option<Server>) {
    let mut corked: Option<Stream> = None;
    let mut retry_at = Instant::now();

    for first in queue.iter().filter(Asked::is_fresh) {
        // A server that went away during the silence is noticed only now.
        let mut awake = corked.take().and_then(uncorked);
        if awake.is_none() && Instant::now() >= retry_at {
            let stream = find().and_then(|server| Stream::open(&server).ok());
            awake = stream.and_then(uncorked);
            if awake.is_none() {
                retry_at = Instant::now() + RETRY_AFTER;
            }
        }

        if let Some(stream) = awake {
            corked = play_until_quiet(stream, first, queue).ok();
        }
    }
}

fn uncorked(mut stream: Stream) -> Option<Stream> {
    stream.uncork().ok().map(|()| stream)
}

/// Hands the stream back corked. If it fails, the sounds that were playing go with it.
fn play_until_quiet(
    mut stream: Stream,
    first: Asked<Voice>,
    queue: &Queue,
) -> Result<Stream, ProtocolError> {
    let mut mixer = Mixer::new();
    let mut first = Some(first);
    let mut frames_left = frames_in(LINGER);
    let mut bytes = Vec::new();

    mixer.render(frames_in(LEAD_IN), &mut bytes);
    stream.write(&bytes)?;

    while frames_left > 0 {
        let frames = stream.wait_for_request()?;

        let waiting = first.take().into_iter().chain(queue.try_iter());
        for Asked { sound, .. } in waiting.filter(Asked::is_fresh) {
            frames_left = frames_left.max(frames_in(sound.length + LINGER));
            mixer.play(sound);
        }

        bytes.clear();
        mixer.render(frames, &mut bytes);
        stream.write(&bytes)?;
        frames_left = frames_left.saturating_sub(frames);
    }

    stream.cork()?;
    Ok(stream)
}
