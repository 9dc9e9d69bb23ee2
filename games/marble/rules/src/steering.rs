//! What the player does on each tick.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// No recording is longer: an hour.
const MOST_TICKS: usize = 360_000;

/// How hard each axis is held, from -100 to 100.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tilt(pub i8, pub i8);

impl Tilt {
    /// With keys, each part of a step being -1, 0 or 1.
    pub fn of_keys((x, y): (i32, i32)) -> Tilt {
        Tilt(100 * x.signum() as i8, 100 * y.signum() as i8)
    }

    pub(crate) fn shares(self) -> [f64; 2] {
        [self.0, self.1].map(|part| f64::from(part.clamp(-100, 100)) / 100.0)
    }
}

/// A tilt for each tick. It is written as words such as `40:100,0`: so many ticks of one tilt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Steering(pub Vec<Tilt>);

impl Steering {
    /// Ticks past the limit are dropped, so such a run keeps its time but no full recording.
    pub fn push(&mut self, tilt: Tilt) {
        self.0.extend((self.0.len() < MOST_TICKS).then_some(tilt));
    }
}

impl fmt::Display for Steering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let runs = self.0.chunk_by(|one, next| one == next);
        let words: Vec<_> = runs
            .map(|run| format!("{}:{},{}", run.len(), run[0].0, run[0].1))
            .collect();
        write!(f, "{}", words.join(" "))
    }
}

impl FromStr for Steering {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Steering, Self::Err> {
        let mut tilts = Vec::new();
        for word in text.split_whitespace() {
            let run = word.split_once(':').and_then(|(count, tilt)| {
                let (count, (x, y)) = (count.parse().ok()?, tilt.split_once(',')?);
                let tilt = Tilt(x.parse().ok()?, y.parse().ok()?);
                (count <= MOST_TICKS - tilts.len()).then_some(std::iter::repeat_n(tilt, count))
            });
            tilts.extend(run.ok_or("expected steering such as 40:100,0, for an hour at most")?);
        }
        Ok(Steering(tilts))
    }
}

impl From<Steering> for String {
    fn from(steering: Steering) -> String {
        steering.to_string()
    }
}

impl TryFrom<String> for Steering {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Steering, Self::Error> {
        text.parse()
    }
}
