//! A gamepad, as the keys that screens already know.

mod actions;

use std::f32::consts::FRAC_PI_4;
use std::time::Duration;

use wallop::{Point, Time};

pub(crate) use actions::{Pressed, actions};

use crate::{Input, Key, Press};

pub(crate) const GUIDE: &str =
    "Gamepad: A confirms, B goes back, and Start lists all that you can do.";

const DEAD_ZONE: f32 = 0.15;
/// A stick points once it leans this far, and until it is back within the second.
const LEANS: (f32, f32) = (0.7, 0.4);
const FIRST_REPEAT: Duration = Duration::from_millis(320);
const REPEAT: Duration = Duration::from_millis(110);

/// Named as on an Xbox pad, where A is the lowest of the four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    LB,
    RB,
    LT,
    RT,
    Start,
    /// The D-pad, or the stick in one of eight directions.
    Toward(i32, i32),
}

impl PadButton {
    pub(crate) const BUTTONS: [PadButton; 8] = [
        PadButton::A,
        PadButton::B,
        PadButton::X,
        PadButton::Y,
        PadButton::LB,
        PadButton::RB,
        PadButton::LT,
        PadButton::RT,
    ];

    /// What it means on a screen that gives it no meaning of its own.
    pub(crate) fn usual_key(self) -> Option<Key> {
        Some(match self {
            PadButton::A => Key::Enter,
            PadButton::B => Key::Esc,
            PadButton::X => Key::Tab,
            PadButton::LT => Key::PageUp,
            PadButton::RT => Key::PageDown,
            PadButton::Toward(-1, 0) => Key::Left,
            PadButton::Toward(1, 0) => Key::Right,
            PadButton::Toward(0, -1) => Key::Up,
            PadButton::Toward(0, 1) => Key::Down,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Down(PadButton),
    Up(PadButton),
    /// Each part is from -1 to 1, with y downward.
    Stick(Point),
    /// It has been unplugged, or the window has lost the focus.
    Gone,
}

#[derive(Default)]
pub(crate) struct Pad {
    /// What is down, with the key that it meant when it went down. The stick is no button.
    held: Vec<(Option<PadButton>, Key)>,
    next_repeat: Option<Time>,
    stick: Point,
    /// Where the stick was when it last pressed a key.
    pressed_at: Point,
    pub has_been_used: bool,
    /// Whether it has been used since a key, the mouse or a finger was.
    pub is_in_hand: bool,
}

impl Pad {
    pub fn read(
        &mut self,
        event: PadEvent,
        now: Time,
        key_of: impl Fn(PadButton) -> Option<Key>,
    ) -> Vec<Input> {
        match event {
            PadEvent::Down(pad_button) => self.hold(Some(pad_button), key_of(pad_button), now),
            PadEvent::Up(pad_button) => self.hold(Some(pad_button), None, now),
            PadEvent::Stick(lean) => self.lean(lean, now, key_of),
            PadEvent::Gone => {
                self.stick = Point::ZERO;
                let releases = self.held.drain(..).map(|(_, key)| Input::Release(key));
                releases.chain([Input::Stick(Point::ZERO)]).collect()
            }
        }
    }

    pub fn next_wake(&self) -> Option<Time> {
        self.next_repeat.filter(|_| !self.held.is_empty())
    }

    /// What was last pressed repeats, as a key does. A stick repeats where it now points.
    pub fn repeat(&mut self, now: Time, key_of: impl Fn(PadButton) -> Option<Key>) -> Vec<Input> {
        let Some(&(pad_button, key)) = self
            .held
            .last()
            .filter(|_| self.next_repeat.is_some_and(|at| at <= now))
        else {
            return Vec::new();
        };
        // Another screen may have other keys for the same direction, which is no turn of the stick.
        let old = pointed(self.pressed_at, &key_of);
        match pointed(self.stick, &key_of).filter(|new| pad_button.is_none() && Some(*new) != old) {
            Some(new) => self.hold(None, Some(new), now),
            None => {
                self.next_repeat = Some(now + REPEAT);
                vec![Input::Press(Press {
                    repeat: true,
                    ..key.into()
                })]
            }
        }
    }

    fn hold(&mut self, pad_button: Option<PadButton>, key: Option<Key>, now: Time) -> Vec<Input> {
        let old = self.held.extract_if(.., |held| held.0 == pad_button);
        let mut inputs: Vec<Input> = old.map(|(_, key)| Input::Release(key)).collect();
        self.held.extend(key.map(|key| (pad_button, key)));
        if pad_button.is_none() {
            self.pressed_at = self.stick;
        }
        self.next_repeat = key.map(|_| now + FIRST_REPEAT).or(self.next_repeat);
        inputs.extend(key.map(Input::from));
        inputs
    }

    fn lean(
        &mut self,
        lean: Point,
        now: Time,
        key_of: impl Fn(PadButton) -> Option<Key>,
    ) -> Vec<Input> {
        let far = lean.length();
        let stick = match far > DEAD_ZONE {
            true => lean * ((far - DEAD_ZONE) / (1.0 - DEAD_ZONE) / far),
            false => Point::ZERO,
        };
        if std::mem::replace(&mut self.stick, stick) == stick {
            return Vec::new();
        }
        let mut inputs = match self.held.iter().any(|held| held.0.is_none()) {
            false if far > LEANS.0 => self.hold(None, pointed(stick, key_of), now),
            true if far < LEANS.1 => self.hold(None, None, now),
            _ => Vec::new(),
        };
        inputs.push(Input::Stick(stick));
        inputs
    }
}

/// The nearest of eight directions, or of four where a diagonal means nothing.
fn pointed(stick: Point, key_of: impl Fn(PadButton) -> Option<Key>) -> Option<Key> {
    [FRAC_PI_4, 2.0 * FRAC_PI_4].into_iter().find_map(|step| {
        let (y, x) = ((stick.y.atan2(stick.x) / step).round() * step).sin_cos();
        key_of(PadButton::Toward(x.round() as i32, y.round() as i32))
    })
}
