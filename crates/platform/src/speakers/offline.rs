//! The mix as a WAV file.

use std::time::Duration;

use stage::sound::{SAMPLE_RATE, SoundRequest, Sounds};

use super::limiter::LOOKAHEAD_FRAMES;
use super::mixer::{BYTES_PER_FRAME, CHANNELS, Mixer, frames_in};
use super::voice::Voices;

const HEADER_BYTES: usize = 44;

/// Sizes in a WAV file have 32 bits, which is a little over six hours.
const MAX_FRAMES: usize = (u32::MAX as usize - HEADER_BYTES) / BYTES_PER_FRAME;

/// What the speakers would play, given each sound at its time, as a 48 kHz 16-bit stereo WAV.
///
/// It lasts for `length`, or until the last sound ends if that is later. The same arguments always
/// give the same bytes.
pub fn wav(
    sounds: Sounds,
    sound_request: &[(Duration, SoundRequest)],
    length: Duration,
) -> Vec<u8> {
    let mut in_order: Vec<_> = sound_request.iter().collect();
    in_order.sort_by_key(|(at, _)| *at);

    let mut voices = Voices::new(sounds);
    let mut mixer = Mixer::new();
    let mut bytes = vec![0; HEADER_BYTES];
    let mut rendered = 0;
    let mut end = frames_in(length);

    for (at, sound_request) in in_order {
        let start = frames_in(*at);
        if start < MAX_FRAMES
            && let Some(voice) = voices.voice(sound_request)
        {
            mixer.render(start - rendered, &mut bytes);
            rendered = start;
            end = end.max(start + frames_in(voice.length) + 2 * LOOKAHEAD_FRAMES);
            mixer.play(voice);
        }
    }
    mixer.render(end.min(MAX_FRAMES) - rendered, &mut bytes);

    let header = header((bytes.len() - HEADER_BYTES) as u32);
    bytes[..HEADER_BYTES].copy_from_slice(&header);
    bytes
}

fn header(data_bytes: u32) -> Vec<u8> {
    const FORMAT_BYTES: u32 = 16;
    const PCM: u16 = 1;

    let fields: [&[u8]; 12] = [
        b"RIFF",
        &(data_bytes + (HEADER_BYTES as u32 - 8)).to_le_bytes(),
        b"WAVEfmt ",
        &FORMAT_BYTES.to_le_bytes(),
        &PCM.to_le_bytes(),
        &CHANNELS.to_le_bytes(),
        &SAMPLE_RATE.to_le_bytes(),
        &(SAMPLE_RATE * BYTES_PER_FRAME as u32).to_le_bytes(),
        &(BYTES_PER_FRAME as u16).to_le_bytes(),
        &(i16::BITS as u16).to_le_bytes(),
        b"data",
        &data_bytes.to_le_bytes(),
    ];
    fields.concat()
}
