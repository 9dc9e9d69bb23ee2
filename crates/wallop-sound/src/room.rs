//! The echo of one small stone room, which makes all the sounds seem to come from one place.

use crate::frames_in;

/// An echo falls by 60 dB in this time.
pub(crate) const TAIL_MS: f32 = 700.0;

/// The two ears hear different walls, which gives the echo its width.
const WALLS_MS: [[f32; 6]; 2] = [
    [23.3, 28.9, 33.7, 39.1, 43.9, 49.7],
    [24.7, 27.1, 35.3, 37.9, 45.1, 51.1],
];
const SCATTER_MS: [f32; 3] = [7.3, 4.1, 1.7];
const SCATTER_GAIN: f32 = 0.6;

/// How much of its treble an echo keeps at each bounce.
const BRIGHTNESS: f32 = 0.45;

/// The echo alone, left and right, each as long as `dry`.
pub(crate) fn echo(dry: &[f32]) -> [Vec<f32>; 2] {
    WALLS_MS.map(|walls| {
        let mut wet = vec![0.0; dry.len()];
        for delay_ms in walls {
            bounce(dry, delay_ms, 1.0 / walls.len() as f32, &mut wet);
        }
        for delay_ms in SCATTER_MS {
            scatter(&mut wet, delay_ms);
        }
        wet
    })
}

/// A damped comb filter.
fn bounce(dry: &[f32], delay_ms: f32, gain: f32, wet: &mut [f32]) {
    let feedback = libm::powf(0.001, delay_ms / TAIL_MS);
    let mut line = vec![0.0; frames_in(delay_ms)];
    let mut dulled = 0.0;

    for ((input, output), slot) in dry.iter().zip(wet).zip((0..line.len()).cycle()) {
        dulled += BRIGHTNESS * (line[slot] - dulled);
        line[slot] = input + dulled * feedback;
        *output += dulled * gain;
    }
}

/// An all-pass filter, which smears separate echoes into a wash.
fn scatter(samples: &mut [f32], delay_ms: f32) {
    let mut line = vec![0.0; frames_in(delay_ms)];

    for (sample, slot) in samples.iter_mut().zip((0..line.len()).cycle()) {
        let delayed = line[slot];
        line[slot] = *sample + delayed * SCATTER_GAIN;
        *sample = delayed - line[slot] * SCATTER_GAIN;
    }
}
