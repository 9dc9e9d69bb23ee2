//! Has the browser decode a player's sound file, which keeps decoders out of the download.

use stage::sound::{MAX_RECORDING_SECONDS, Recording, RecordingError, SAMPLE_RATE, Sounds};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = decodeSound)]
    fn decode_sound(file: &[u8], rate: u32, most_frames: u32, then: JsValue);
}

/// Plays a file's contents in place of a sound, or tells `refuse` why not. Both come later, so it
/// is the page's own copy of the sound that is replaced.
pub fn use_recording(
    _sounds: &mut Sounds,
    name: &str,
    file: &[u8],
    refuse: impl FnOnce(RecordingError) + 'static,
) {
    let name = name.to_owned();
    let replace = move |channels: usize, interleaved: Option<Vec<f32>>| {
        let interleaved = interleaved.ok_or(RecordingError::Browser)?;
        let mut recording = Recording::new(SAMPLE_RATE, channels)?;
        recording.extend(&interleaved)?;
        let samples = recording.finish()?;
        super::add_sound(&name, samples.rate, samples.frames.as_flattened());
        Ok(())
    };
    let then = Closure::once_into_js(move |channels: usize, interleaved: Option<Vec<f32>>| {
        replace(channels, interleaved).unwrap_or_else(refuse);
    });
    let too_many_frames = SAMPLE_RATE * MAX_RECORDING_SECONDS + 1;
    decode_sound(file, SAMPLE_RATE, too_many_frames, then);
}
