//! Marble's physics, files and levels.

mod features;
mod files;
mod levels;
mod medals;
mod physics;

use marble_rules::{Level, Run, Seen, Steering, Tilt};

fn level(text: &str) -> Level {
    Level::read(text.as_bytes(), "Test").unwrap()
}

fn seen_after(level: &Level, steering: &Steering) -> Seen {
    let mut seen = Seen::new(level);
    Run::new(level)
        .follow(steering)
        .iter()
        .for_each(|tick| seen.apply(tick));
    seen
}

fn holding(keys: (i32, i32), ticks: usize) -> Steering {
    Steering(vec![Tilt::of_keys(keys); ticks])
}
