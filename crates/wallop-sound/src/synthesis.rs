//! Turns a definition into samples: mixes its layers, adds the room and sets the level.

use crate::definition::Definition;
use crate::filter::{Filter, Pass};
use crate::layer::Noise;
use crate::{SAMPLE_RATE, Samples, frames_in, room};

/// Below this is only offset and rumble, which would use up headroom unheard.
const RUMBLE_HZ: f32 = 35.0;

/// Time for the rumble filter to come to rest.
const SETTLE_MS: f32 = 30.0;

/// The tail is cut where it stays under this share of the peak: -60 dB.
const INAUDIBLE: f32 = 0.001;
const FADE_OUT_MS: f32 = 8.0;

pub(crate) fn synthesise(definition: &Definition) -> Samples {
    let dry = mix_layers(definition);
    let mut frames = place_in_room(dry, definition.room);

    let loudness = |frame: &[f32; 2]| frame[0].abs().max(frame[1].abs());
    let peak = frames.iter().map(loudness).fold(f32::EPSILON, f32::max);
    let last_heard = frames.iter().rposition(|f| loudness(f) > peak * INAUDIBLE);
    frames.truncate(last_heard.unwrap_or(0) + frames_in(FADE_OUT_MS));

    let gain = libm::powf(10.0, definition.peak_db / 20.0) / peak;
    for sample in frames.as_flattened_mut() {
        *sample *= gain;
    }
    let rate = SAMPLE_RATE;
    Samples { rate, frames }.faded(0, frames_in(FADE_OUT_MS))
}

fn mix_layers(definition: &Definition) -> Vec<f32> {
    let mut mix = Vec::new();
    let mut noise = Noise::new();
    for layer in &definition.layers {
        layer.add_to(&mut mix, &mut noise);
    }

    mix.resize(mix.len() + frames_in(SETTLE_MS), 0.0);
    let mut rumble = Filter::new(Pass::High, RUMBLE_HZ, 0.7);
    mix.into_iter().map(|sample| rumble.apply(sample)).collect()
}

fn place_in_room(mut dry: Vec<f32>, amount: f32) -> Vec<[f32; 2]> {
    if amount == 0.0 {
        return dry.into_iter().map(|sample| [sample; 2]).collect();
    }

    dry.resize(dry.len() + frames_in(room::TAIL_MS), 0.0);
    let [left, right] = room::echo(&dry);
    let echoes = left.into_iter().zip(right);
    (dry.into_iter().zip(echoes))
        .map(|(dry, (left, right))| [dry + left * amount, dry + right * amount])
        .collect()
}
