//! Gives the stack the window's keyboard, mouse and touch events.

use stage::{Button, Edit, Input, Key, PadEvent, Press, Stack, Touch};
use wallop::{Point, Time};
use winit::dpi::PhysicalPosition;
use winit::event::{Ime, KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::ModifiersState;

use super::keyboard;

/// How far a touchpad scrolls for one notch of a wheel.
const NOTCH_PIXELS: f32 = 40.0;

/// What the window has to do after an event.
#[derive(Debug, PartialEq)]
pub(super) enum Outcome {
    Nothing,
    /// Draw, if that has changed anything.
    PointerMoved,
    Draw,
    ToggleFullScreen,
    Paste,
}

#[derive(Default)]
pub(super) struct Devices {
    modifiers: ModifiersState,
    mouse: Option<Point>,
    /// Some systems tell a new window that it has lost a keyboard that it never had.
    has_focus: bool,
    /// The first two fingers that are down. Any others are ignored.
    fingers: Vec<(u64, Point)>,
    /// The part of a notch that has been scrolled so far.
    scrolled: f32,
}

impl Devices {
    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    /// `shrink` turns the event's pixels into the canvas's.
    pub fn read(
        &mut self,
        event: WindowEvent,
        shrink: f32,
        stack: &mut Stack,
        now: Time,
    ) -> Outcome {
        let place = |at: PhysicalPosition<f64>| Point::new(at.x as f32, at.y as f32) * shrink;
        match event {
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                return Outcome::Nothing;
            }
            // On gaining focus, some systems make up presses for the keys that are down.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: true,
                ..
            } if event.state.is_pressed() => return Outcome::Nothing,
            WindowEvent::KeyboardInput { event, .. } => return self.key(&event, stack, now),
            WindowEvent::Ime(Ime::Commit(text)) => stack.edit(Edit::Insert(text), now),
            WindowEvent::CursorMoved { position, .. } => {
                if self.mouse.replace(place(position)) == self.mouse {
                    return Outcome::Nothing;
                }
                stack.move_mouse(place(position), now);
                return Outcome::PointerMoved;
            }
            WindowEvent::CursorLeft { .. } => {
                self.mouse = None;
                stack.input(Input::Point(None), now);
                return Outcome::PointerMoved;
            }
            WindowEvent::Touch(touch) => {
                match self.touch(touch.id, touch.phase, place(touch.location)) {
                    Some(touch) => stack.touch(touch, now),
                    None => return Outcome::Nothing,
                }
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let input = match (button, state.is_pressed(), self.mouse) {
                    (MouseButton::Left, true, Some(at)) => Input::Click(at, Button::Left),
                    (MouseButton::Right, true, Some(at)) => Input::Click(at, Button::Right),
                    (MouseButton::Left, false, _) => Input::Lift,
                    _ => return Outcome::Nothing,
                };
                stack.input(input, now);
            }
            WindowEvent::Focused(has_focus) => {
                // A page's own field takes the keyboard from the canvas.
                let is_for_a_field = cfg!(target_family = "wasm") && stack.is_typing();
                if is_for_a_field || std::mem::replace(&mut self.has_focus, has_focus) == has_focus
                {
                    return Outcome::Nothing;
                }
                if !has_focus {
                    stack.pad(PadEvent::Gone, now);
                }
                stack.set_focus(has_focus, now);
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.scrolled -= match delta {
                    MouseScrollDelta::LineDelta(_, notches) => notches,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / NOTCH_PIXELS,
                };
                let notches = self.scrolled.trunc();
                self.scrolled -= notches;
                if notches == 0.0 {
                    return Outcome::Nothing;
                }
                stack.input(Input::Scroll(notches as i32), now);
            }
            _ => return Outcome::Nothing,
        }
        Outcome::Draw
    }

    fn touch(&mut self, id: u64, phase: TouchPhase, at: Point) -> Option<Touch> {
        if phase == TouchPhase::Started && self.fingers.len() < 2 {
            self.fingers.push((id, at));
        }
        self.fingers.iter_mut().find(|it| it.0 == id)?.1 = at;
        let touch = match (phase, &self.fingers[..]) {
            (TouchPhase::Started | TouchPhase::Moved, [one, other]) => {
                Touch::Spread((one.1 - other.1).length().max(1.0))
            }
            (TouchPhase::Started, _) => Touch::Down(at),
            (TouchPhase::Moved, _) => Touch::Moved(at),
            (TouchPhase::Ended, _) => Touch::Lifted,
            (TouchPhase::Cancelled, _) => Touch::Cancelled,
        };
        if matches!(touch, Touch::Lifted | Touch::Cancelled) {
            self.fingers.retain(|it| it.0 != id);
        }
        Some(touch)
    }

    fn key(&self, event: &KeyEvent, stack: &mut Stack, now: Time) -> Outcome {
        let held = self.modifiers;
        let (shift, is_command) = (
            held.shift_key(),
            cfg!(target_os = "macos") && held.super_key(),
        );
        // Windows reports AltGr as Ctrl and Alt.
        let is_shortcut = is_command || (held.control_key() && !held.alt_key());
        let meaning = keyboard::meaning(&event.logical_key, event.physical_key, shift);
        let press = |key, ctrl| {
            Input::Press(Press {
                key,
                shift,
                ctrl,
                repeat: event.repeat,
                may_be_repeat: false,
            })
        };
        if stack.is_typing() && event.state.is_pressed() {
            let typed = event.text.as_deref().unwrap_or_default();
            if is_shortcut && meaning.map(Key::small) == Some(Key::Char('v')) {
                return Outcome::Paste;
            } else if !is_shortcut && !typed.is_empty() && !typed.contains(char::is_control) {
                for key in typed.chars().map(Key::Char) {
                    stack.input(press(key, false), now);
                    stack.input(Input::Release(key), now);
                }
                return Outcome::Draw;
            } else if matches!(meaning, Some(Key::Char(_) | Key::Space)) {
                return Outcome::Nothing;
            }
        }
        let Some(key) = meaning else {
            return Outcome::Nothing;
        };
        if !event.state.is_pressed() {
            stack.input(Input::Release(key), now);
            return Outcome::Draw;
        }
        // macOS keeps Ctrl and an arrow for itself, so Alt does as well.
        let is_arrow = matches!(key, Key::Left | Key::Right | Key::Up | Key::Down);
        if is_arrow && held.alt_key() && !held.super_key() {
            stack.input(press(key, true), now);
            return Outcome::Draw;
        }
        // Otherwise Alt belongs to the desktop, except where it is needed to type a sign.
        let is_sign = matches!(key, Key::Char(letter) if letter.is_ascii_punctuation());
        let is_letter = matches!(key, Key::Char(_));
        if (held.super_key() && !(is_command && is_letter)) || (held.alt_key() && !is_sign) {
            return match key == Key::Enter && held.alt_key() && !event.repeat {
                true => Outcome::ToggleFullScreen,
                false => Outcome::Nothing,
            };
        }
        if let (Key::Char(letter), Some(place), true) =
            (key, keyboard::place(event.physical_key), held.is_empty())
        {
            stack.learn_key(place, letter);
        }
        stack.input(press(key, held.control_key() || is_command), now);
        Outcome::Draw
    }
}

#[cfg(test)]
mod tests {
    use stage::{Setup, Viewport};

    use super::*;

    #[test]
    fn only_a_window_that_had_the_keyboard_loses_it() {
        let (mut devices, mut stack) = (
            Devices::default(),
            Stack::new(Setup::default(), Viewport::text(80, 24)),
        );
        let changes = [false, true, true, false, false].map(|has_focus| {
            devices.read(WindowEvent::Focused(has_focus), 1.0, &mut stack, Time::ZERO)
                == Outcome::Draw
        });
        assert_eq!(changes, [false, true, false, true, false]);
    }

    #[test]
    fn a_second_finger_pinches_and_a_third_is_ignored() {
        let mut devices = Devices::default();
        let mut touch = |id, phase, x| devices.touch(id, phase, Point::new(x, 0.0));
        assert_eq!(
            touch(7, TouchPhase::Started, 0.0),
            Some(Touch::Down(Point::ZERO))
        );
        assert_eq!(
            touch(8, TouchPhase::Started, 50.0),
            Some(Touch::Spread(50.0))
        );
        assert_eq!(touch(9, TouchPhase::Started, 70.0), None);
        assert_eq!(
            touch(7, TouchPhase::Moved, -30.0),
            Some(Touch::Spread(80.0))
        );
    }
}
