//! One voice of a sound: a wave, shaped by filters and an envelope.

use std::f32::consts::{PI, TAU};

use crate::filter::{Filter, Pass};
use crate::{SAMPLE_RATE, frames_in};

/// Pitch, cutoffs and wobble move once in this many frames, which saves a `powf` and a `tanf` on
/// all the others.
const CONTROL_FRAMES: usize = 16;

/// The decay is exponential, and would reach `e` to the minus this as it is brought to zero.
const DECAY_DEPTH: f32 = 4.5;

/// Off the harmonic series, as the overtones of a struck bar are.
const BELL_OVERTONES: [f32; 2] = [2.76, 5.4];

#[derive(Clone, Copy, Debug)]
pub(crate) enum Wave {
    Sine,
    Saw,
    /// A string: harmonics that mellow as it fades.
    Pluck,
    /// Metal or glass: overtones that die before the note does.
    Bell,
    Noise,
    /// Crackle: ticks at random moments, as many a second as the pitch.
    Grit,
}

/// A frequency that glides, evenly to the ear, over the length of a note.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sweep {
    pub from_hz: f32,
    pub to_hz: f32,
}

impl Sweep {
    fn hz_at(self, progress: f32) -> f32 {
        self.from_hz * libm::powf(self.to_hz / self.from_hz, progress)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub wave: Wave,
    pub notes: Vec<Sweep>,
    pub every_ms: f32,
    pub at_ms: f32,
    pub attack_ms: f32,
    pub hold_ms: f32,
    pub decay_ms: f32,
    pub gain: f32,
    pub filters: Vec<(Pass, Sweep)>,
    pub q: f32,
    pub drive: f32,
    pub wobble_hz: f32,
    pub vibrato: f32,
    pub tremolo: f32,
}

impl Layer {
    pub fn new(wave: Wave) -> Self {
        Self {
            wave,
            notes: vec![Sweep {
                from_hz: 440.0,
                to_hz: 440.0,
            }],
            every_ms: 0.0,
            at_ms: 0.0,
            attack_ms: 1.0,
            hold_ms: 0.0,
            decay_ms: 100.0,
            gain: 1.0,
            filters: Vec::new(),
            q: 0.7,
            drive: 0.0,
            wobble_hz: 6.0,
            vibrato: 0.0,
            tremolo: 0.0,
        }
    }

    /// Adds each note to `mix`, which grows to hold them.
    pub fn add_to(&self, mix: &mut Vec<f32>, noise: &mut Noise) {
        for (index, &pitch) in self.notes.iter().enumerate() {
            let start = frames_in(self.at_ms + self.every_ms * index as f32);
            let note = self.note(pitch, noise);

            // Filters change the level a great deal. Measuring it lets `gain` mean one thing.
            let peak = note.iter().fold(f32::EPSILON, |peak, s| s.abs().max(peak));

            mix.resize(mix.len().max(start + note.len()), 0.0);
            for (sum, sample) in mix[start..].iter_mut().zip(note) {
                *sum += sample * self.gain / peak;
            }
        }
    }

    fn note(&self, pitch: Sweep, noise: &mut Noise) -> Vec<f32> {
        let mut note = self.envelope();
        let length = note.len() as f32;
        let mut oscillator = Oscillator::default();
        let mut filters: Vec<Filter> = (self.filters.iter())
            .map(|&(pass, cutoff)| Filter::new(pass, cutoff.from_hz, self.q))
            .collect();

        for (index, block) in note.chunks_mut(CONTROL_FRAMES).enumerate() {
            let frame = (index * CONTROL_FRAMES) as f32;
            let wobble = libm::cosf(TAU * self.wobble_hz * frame / SAMPLE_RATE as f32);
            let hz = pitch.hz_at(frame / length) * (1.0 + self.vibrato * wobble);
            let swell = 1.0 - self.tremolo * (0.5 - 0.5 * wobble);
            for (filter, (_, cutoff)) in filters.iter_mut().zip(&self.filters) {
                filter.tune(cutoff.hz_at(frame / length));
            }

            for level in block {
                let mut sample = oscillator.next(self.wave, hz, *level, noise) * swell;
                if self.drive > 0.0 {
                    sample = libm::tanhf(sample * (1.0 + self.drive * *level));
                }
                for filter in &mut filters {
                    sample = filter.apply(sample);
                }
                *level *= sample;
            }
        }
        note
    }

    fn envelope(&self) -> Vec<f32> {
        let attack = frames_in(self.attack_ms);
        let decay = frames_in(self.decay_ms);
        let floor = libm::expf(-DECAY_DEPTH);

        let rise = (0..attack).map(|i| 0.5 - 0.5 * libm::cosf(PI * i as f32 / attack as f32));
        let hold = std::iter::repeat_n(1.0, frames_in(self.hold_ms));
        let fall = (1..=decay).map(|i| {
            let level = libm::expf(-DECAY_DEPTH * i as f32 / decay as f32);
            (level - floor) / (1.0 - floor)
        });
        rise.chain(hold).chain(fall).collect()
    }
}

#[derive(Default)]
struct Oscillator {
    /// In turns. Overtones that are not harmonic need it unwrapped, and so need the precision.
    phase: f64,
}

impl Oscillator {
    fn next(&mut self, wave: Wave, hz: f32, level: f32, noise: &mut Noise) -> f32 {
        let step = hz / SAMPLE_RATE as f32;
        self.phase += f64::from(step);

        let partial = |ratio: f32| {
            if step * ratio >= 0.45 {
                return 0.0;
            }
            let turns = self.phase * f64::from(ratio);
            libm::sinf(TAU * (turns - (turns as u64) as f64) as f32)
        };

        match wave {
            Wave::Sine => partial(1.0),
            Wave::Saw => saw(self.phase.fract() as f32, step),
            Wave::Pluck => {
                let upper = 0.3 * partial(3.0) + 0.2 * level * partial(4.0);
                partial(1.0) + level * (0.55 * partial(2.0) + level * upper)
            }
            Wave::Bell => {
                let [second, third] = BELL_OVERTONES.map(partial);
                partial(1.0) + level * (0.4 * second + 0.2 * level * third)
            }
            Wave::Noise => noise.next(),
            Wave::Grit if noise.next().abs() < step => {
                let size = noise.next();
                0.5 * (size + size.signum())
            }
            Wave::Grit => 0.0,
        }
    }
}

/// A ramp whose jump is rounded over two frames, so that its harmonics do not alias.
fn saw(phase: f32, step: f32) -> f32 {
    let rounding = if phase < step {
        let after = 1.0 - phase / step;
        after * after
    } else if phase > 1.0 - step {
        let before = 1.0 + (phase - 1.0) / step;
        -before * before
    } else {
        0.0
    };
    2.0 * phase - 1.0 + rounding
}

/// White noise that is the same on every run.
pub(crate) struct Noise(u32);

impl Noise {
    pub fn new() -> Self {
        Self(0x9E37_79B9)
    }

    /// From -1 to 1.
    pub fn next(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0.cast_signed() as f32 / i32::MAX as f32
    }
}
