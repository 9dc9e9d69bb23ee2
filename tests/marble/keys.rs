//! A recorded run as a player's keys.

use marble_rules::{Steering, Tilt};
use stage::{Input, Key};
use wallop::Time;

/// When the clock starts, after the entry and the ready.
pub const START_MS: u64 = 1500;

/// Each change of keys comes in the middle of the time before the tick that it is for.
pub fn inputs(steering: &Steering) -> Vec<(Time, Input)> {
    let key = |part: i8, [less, more]: [Key; 2]| {
        (part != 0).then_some(if part < 0 { less } else { more })
    };
    let keys = |Tilt(x, y)| {
        [
            key(x, [Key::Left, Key::Right]),
            key(y, [Key::Up, Key::Down]),
        ]
    };
    let (mut inputs, mut held) = (Vec::new(), [None; 2]);
    for (tilt, tick) in steering.0.iter().zip(0..) {
        let when = Time::from_millis(START_MS + 10 * tick + 5);
        for (old, new) in held
            .into_iter()
            .zip(keys(*tilt))
            .filter(|(old, new)| old != new)
        {
            inputs.extend(old.map(|key| (when, Input::Release(key))));
            inputs.extend(new.map(|key| (when, key.into())));
        }
        held = keys(*tilt);
    }
    inputs
}
