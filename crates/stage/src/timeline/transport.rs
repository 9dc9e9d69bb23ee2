//! Play, pause, slow motion, frame step and scrubbing.

use std::time::Duration;

use wallop::Time;

use super::lanes::track;
use crate::{Area, Button, Context, Input, Key};

const FRAME: Duration = Duration::from_millis(10);
const SPEEDS: [(f32, &str); 3] = [(1.0, "speed 1"), (0.25, "speed 1/4"), (0.1, "speed 1/10")];

/// A place in a clip, which may be moving.
#[derive(Clone, Copy, Debug, Default)]
pub struct Transport {
    length: Duration,
    from: Duration,
    /// When it set off from there, if it is playing.
    since: Option<Time>,
    speed: usize,
}

impl Transport {
    /// Plays a clip of that length from its start.
    pub fn restart(&mut self, length: Duration, now: Time) {
        (self.length, self.from, self.since) = (length, Duration::ZERO, Some(now));
    }

    /// Goes to a place, and pauses there.
    pub fn seek(&mut self, to: Duration) {
        (self.from, self.since) = (to.min(self.length), None);
    }

    pub fn at(&self, now: Time) -> Duration {
        let played = self.since.map_or(Duration::ZERO, |since| {
            now.since(since).mul_f64(self.speed().into())
        });
        (self.from + played).min(self.length)
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed].0
    }

    fn is_playing(&self, now: Time) -> bool {
        self.since.is_some() && self.at(now) < self.length
    }

    pub fn has_just_begun(&self, now: Time) -> bool {
        self.since == Some(now) && self.from.is_zero()
    }

    pub fn paused_midway(&self, now: Time) -> Option<Duration> {
        Some(self.at(now)).filter(|at| self.since.is_none() && *at < self.length)
    }

    pub fn next_wake(&self, now: Time) -> Option<Time> {
        self.is_playing(now).then_some(now)
    }

    /// Follows input that is meant for it, and says whether this was. `area` is the timeline's,
    /// and with `arrows`, Left and Right step too.
    pub fn input(&mut self, input: Input, area: Area, arrows: bool, context: &Context) -> bool {
        let (now, at) = (context.now, self.at(context.now));
        match input {
            Input::Click(pixel, Button::Left) | Input::Drag(pixel)
                if area.contains(context.viewport.char_at(pixel)) =>
            {
                let track = context.viewport.rect(track(area));
                self.seek(
                    self.length
                        .mul_f32(((pixel.x - track.x) / track.width.max(1.0)).clamp(0.0, 1.0)),
                );
            }
            Input::Press(press) => match (press.key, arrows) {
                (Key::Char(','), _) | (Key::Left, true) => self.seek(at.saturating_sub(FRAME)),
                (Key::Char('.'), _) | (Key::Right, true) => self.seek(at + FRAME),
                _ if press.repeat => return false,
                (Key::Home, _) => self.seek(Duration::ZERO),
                (Key::End, _) => self.seek(self.length),
                (Key::Space, _) if self.is_playing(now) => self.seek(at),
                (Key::Space, _) if at == self.length => self.restart(self.length, now),
                (Key::Space, _) => self.since = Some(now),
                (Key::Char('s'), _) => {
                    self.speed = (self.speed + 1) % SPEEDS.len();
                    self.restart(self.length, now);
                }
                _ => return false,
            },
            _ => return false,
        }
        true
    }

    pub fn keys(&self, now: Time) -> [(Key, &'static str); 4] {
        [
            (
                Key::Space,
                if self.is_playing(now) {
                    "pause"
                } else {
                    "play "
                },
            ),
            (Key::Char(','), "step back"),
            (Key::Char('.'), "step"),
            (Key::Char('s'), SPEEDS[self.speed].1),
        ]
    }
}
