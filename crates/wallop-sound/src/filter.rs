//! A two-pole state-variable filter, which stays stable while its cutoff moves.

use std::f32::consts::PI;

use crate::SAMPLE_RATE;

/// Which frequencies get through.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pass {
    Low,
    Band,
    High,
}

pub(crate) struct Filter {
    pass: Pass,
    damping: f32,
    step: f32,
    band: f32,
    low: f32,
}

impl Filter {
    pub fn new(pass: Pass, hz: f32, q: f32) -> Self {
        let mut filter = Self {
            pass,
            damping: 1.0 / q,
            step: 0.0,
            band: 0.0,
            low: 0.0,
        };
        filter.tune(hz);
        filter
    }

    pub fn tune(&mut self, hz: f32) {
        self.step = libm::tanf(PI * hz / SAMPLE_RATE as f32);
    }

    pub fn apply(&mut self, input: f32) -> f32 {
        let feedback = self.step + self.damping;
        let high = (input - feedback * self.band - self.low) / (1.0 + self.step * feedback);
        let band = self.band + self.step * high;
        let low = self.low + self.step * band;
        self.band = band + self.step * high;
        self.low = low + self.step * band;

        match self.pass {
            Pass::Low => low,
            Pass::Band => band,
            Pass::High => high,
        }
    }
}
