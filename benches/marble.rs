//! How long Marble's frames take on the CPU renderer.
//!
//! Run it with `cargo bench --bench marble`. Each level's recorded run is played with keys at 60
//! frames a second, from its entry to its result, and every frame is timed.

use std::time::Duration;

use marble_ui::{Courses, Play, Records};
use stage::{Setup, Stack, Viewport};
use timing::{FRAME_MS, Timer};
use wallop::Time;

#[path = "../tests/marble/keys.rs"]
mod keys;
mod timing;

fn main() {
    let mut timer = Timer::new();
    let mut times: Vec<(Duration, usize, u64)> = Vec::new();
    for (index, course) in marble_rules::courses().iter().enumerate() {
        let setup = Setup::default();
        let records = Records::open(&setup.home);
        let mut stack = Stack::new(setup, Viewport::window(1280, 720, 1.0));
        stack.open(Time::ZERO, |context| {
            vec![Box::new(Play::new(
                &Courses::default(),
                index,
                &records,
                context,
            ))]
        });
        let record = course.record.clone().unwrap_or_default();
        let mut inputs = keys::inputs(&record).into_iter().peekable();

        for ms in (0..keys::START_MS + 10 * record.0.len() as u64 + 1500).step_by(FRAME_MS) {
            let now = Time::from_millis(ms);
            let due = std::iter::from_fn(|| inputs.next_if(|(when, _)| *when <= now));
            times.push((timer.frame(&mut stack, due, now), index + 1, ms));
        }
    }
    times.sort();
    let (worst, level, ms) = times[times.len() - 1];
    println!("{} frames at 1280x720", times.len());
    println!("Median: {:.1?}", times[times.len() / 2].0);
    println!("Worst: {worst:.1?} (level {level}, at {ms} ms)");
}
