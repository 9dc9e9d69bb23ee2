//! From the caller's time to the scene's, through speed, pause and hit-stops.

use alloc::vec::Vec;

use super::{LONE, Serial};
use crate::time::Ticks;

/// A hit-stop: the scene's time stays at `at` while `length` goes by.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop {
    pub at: Ticks,
    pub length: Ticks,
    pub turn: Serial,
}

/// Always measured from one fixed moment, never from the last frame, so no rounding adds up.
#[derive(Clone, Debug)]
pub(crate) struct Clock {
    real_origin: Ticks,
    /// The scene's time at `real_origin`, before `stops` are taken off.
    origin: Ticks,
    /// Zero while paused.
    speed: f64,
    /// In order of time.
    stops: Vec<Stop>,
    /// A lone effect's stop is ignored before this.
    next_lone_stop: Ticks,
}

impl Clock {
    pub fn new() -> Clock {
        Clock {
            real_origin: 0,
            origin: 0,
            speed: 1.0,
            stops: Vec::new(),
            next_lone_stop: Ticks::MIN,
        }
    }

    fn unstopped(&self, real: Ticks) -> Ticks {
        self.origin + ((real - self.real_origin) as f64 * self.speed) as Ticks
    }

    pub fn scene_time(&self, real: Ticks) -> Ticks {
        let mut time = self.unstopped(real);
        for stop in &self.stops {
            if time <= stop.at {
                break;
            }
            time = (time - stop.length).max(stop.at);
        }
        time
    }

    /// When the scene will reach `time`, unless it is paused.
    pub fn real_time(&self, time: Ticks) -> Option<Ticks> {
        if self.speed == 0.0 {
            return None;
        }
        let stops = self.stops.iter().take_while(|stop| stop.at < time);
        let unstopped = time + stops.map(|stop| stop.length).sum::<Ticks>();
        let wait = libm::ceil((unstopped - self.origin) as f64 / self.speed) as Ticks;
        let real = self.real_origin.saturating_add(wait).min(Ticks::MAX / 128);
        Some(if self.unstopped(real) < unstopped {
            real + 1
        } else {
            real
        })
    }

    pub fn set_speed(&mut self, real: Ticks, speed: f64) {
        if speed != self.speed {
            self.origin = self.unstopped(real);
            self.real_origin = real;
            self.speed = speed;
        }
    }

    /// The most scene time that can go by in so much real time.
    pub fn scene_length(&self, real: Ticks) -> Ticks {
        (real as f64 * self.speed) as Ticks + 1
    }

    /// Takes away the stops of lone effects, so that they cost no turn any of its budget.
    pub fn drop_lone_stops(&mut self, real: Ticks) {
        if self.stops.iter().any(|stop| stop.turn == LONE) {
            self.edit_stops(real, |stop| stop.turn != LONE);
        }
    }

    pub fn add_stop(&mut self, stop: Stop) {
        if stop.turn == LONE {
            // However many there are, they take at most a quarter of the time, as a turn's does.
            if stop.at < self.next_lone_stop {
                return;
            }
            self.next_lone_stop = stop.at + 3 * stop.length;
        }
        let index = self.stops.partition_point(|other| other.at <= stop.at);
        self.stops.insert(index, stop);
    }

    pub fn forget_stops_before(&mut self, time: Ticks) {
        let over = self.stops.partition_point(|stop| stop.at < time);
        self.origin -= self
            .stops
            .drain(..over)
            .map(|stop| stop.length)
            .sum::<Ticks>();
    }

    /// Ends any stop that is on now, and lets `keep` move or drop those to come.
    pub fn edit_stops(&mut self, real: Ticks, mut keep: impl FnMut(&mut Stop) -> bool) {
        let now = self.scene_time(real);
        (self.real_origin, self.origin) = (real, now);
        self.stops.retain_mut(|stop| stop.at > now && keep(stop));
        self.stops.sort_by_key(|stop| stop.at);
    }
}
