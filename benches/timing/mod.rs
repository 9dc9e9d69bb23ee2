//! Timing one frame on the CPU renderer.

use std::time::{Duration, Instant};

use platform::Painter;
use stage::{Input, Stack};
use wallop::Time;

pub const FRAME_MS: usize = 16;
/// Each frame is drawn so often, and its median is taken.
const TRIES: usize = 3;

pub struct Timer {
    painter: Painter,
    pixels: Vec<u32>,
}

impl Timer {
    pub fn new() -> Timer {
        Timer {
            painter: Painter::default(),
            pixels: Vec::new(),
        }
    }

    /// The time to take the inputs, advance to `now`, build the canvas and paint it.
    pub fn frame(
        &mut self,
        stack: &mut Stack,
        inputs: impl Iterator<Item = (Time, Input)>,
        now: Time,
    ) -> Duration {
        let (width, height) = (stack.viewport().width, stack.viewport().height);
        self.pixels.resize((width * height) as usize, 1);
        let start = Instant::now();
        inputs.for_each(|(when, input)| stack.input(input, when));
        stack.advance(now);
        let advancing = start.elapsed();
        let mut tries = [(); TRIES].map(|()| {
            let start = Instant::now();
            self.painter.paint(&stack.draw(now), &mut self.pixels);
            start.elapsed()
        });
        tries.sort();
        advancing + tries[TRIES / 2]
    }
}
