//! Turns the mix down just before it would clip.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// -1 dB, which leaves room for a device's own resampling to overshoot.
pub(super) const CEILING: f32 = 0.89;

/// The mix is delayed by this much, a millisecond, so that the gain can slope down to meet a peak.
pub(super) const LOOKAHEAD_FRAMES: usize = 48;

const RELEASE_SECONDS: f32 = 0.12;

pub(super) struct Limiter {
    frames: [Frame; LOOKAHEAD_FRAMES],
    /// The highest gain at which each of `frames` fits.
    allowed: [f32; LOOKAHEAD_FRAMES],
    /// Recent values of `held`. Each was at most what the oldest frame allows, so their mean is too.
    gains: [f32; LOOKAHEAD_FRAMES],
    held: f32,
    slot: usize,
}

impl Limiter {
    pub fn new() -> Self {
        Self {
            frames: [Frame::ZERO; LOOKAHEAD_FRAMES],
            allowed: [1.0; LOOKAHEAD_FRAMES],
            gains: [1.0; LOOKAHEAD_FRAMES],
            held: 1.0,
            slot: 0,
        }
    }

    fn limit(&mut self, frame: Frame, release: f32) -> Frame {
        let peak = frame.left.abs().max(frame.right.abs());
        self.frames[self.slot] = frame;
        self.allowed[self.slot] = CEILING / peak.max(CEILING);

        let released = self.held + (1.0 - self.held) * release;
        self.held = self.allowed.into_iter().fold(released, f32::min);
        self.gains[self.slot] = self.held;

        self.slot = (self.slot + 1) % LOOKAHEAD_FRAMES;
        let gain = self.gains.iter().sum::<f32>() / LOOKAHEAD_FRAMES as f32;
        self.frames[self.slot] * gain
    }
}

impl Effect for Limiter {
    fn process(&mut self, input: &mut [Frame], dt: f64, _: &Info) {
        let release = dt as f32 / RELEASE_SECONDS;
        for frame in input {
            *frame = self.limit(*frame, release);
        }
    }
}
