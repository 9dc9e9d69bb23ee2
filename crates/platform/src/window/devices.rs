//! Turns the window's keyboard, mouse and touch events into input.

use stage::{Button, Input, Key, Press, Touch};
use wallop::Point;
use winit::event::{
    ElementState, KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent,
};
use winit::keyboard::ModifiersState;

use super::keyboard;

/// How far a touchpad scrolls for one notch of a wheel.
const NOTCH_PIXELS: f32 = 40.0;

pub(super) enum Request {
    Input(Input),
    Drag(Point),
    Focus(bool),
    Touch(Touch),
    ToggleFullScreen,
}

#[derive(Default)]
pub(super) struct Devices {
    modifiers: ModifiersState,
    mouse: Option<Point>,
    dragging: bool,
    /// Some systems tell a new window that it has lost a keyboard that it never had.
    has_focus: bool,
    /// The first finger that is down. Any others are ignored.
    finger: Option<u64>,
    /// The part of a notch that has been scrolled so far.
    scrolled: f32,
}

impl Devices {
    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    pub fn read(&mut self, event: WindowEvent) -> Option<Request> {
        let input = match event {
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                return None;
            }
            // On gaining focus, some systems make up presses for the keys that are down.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: true,
                ..
            } if event.state.is_pressed() => return None,
            WindowEvent::KeyboardInput { event, .. } => return self.key(&event),
            WindowEvent::CursorMoved { position, .. } => {
                let before = self
                    .mouse
                    .replace(Point::new(position.x as f32, position.y as f32));
                let moved = self.mouse.filter(|_| before != self.mouse)?;
                if self.dragging {
                    return Some(Request::Drag(moved));
                }
                Input::Point(Some(moved))
            }
            WindowEvent::Touch(touch) => return self.touch(touch).map(Request::Touch),
            WindowEvent::CursorLeft { .. } => {
                self.mouse = None;
                Input::Point(None)
            }
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button,
                ..
            } => match button {
                MouseButton::Left => {
                    self.dragging = true;
                    Input::Click(self.mouse?, Button::Left)
                }
                MouseButton::Right => Input::Click(self.mouse?, Button::Right),
                _ => return None,
            },
            WindowEvent::MouseInput {
                button: MouseButton::Left,
                ..
            } => {
                self.dragging = false;
                return None;
            }
            WindowEvent::Focused(has_focus) => {
                let had_focus = std::mem::replace(&mut self.has_focus, has_focus);
                self.dragging &= has_focus;
                return (had_focus != has_focus).then_some(Request::Focus(has_focus));
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.scrolled -= match delta {
                    MouseScrollDelta::LineDelta(_, notches) => notches,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / NOTCH_PIXELS,
                };
                let notches = self.scrolled.trunc();
                self.scrolled -= notches;
                (notches != 0.0).then_some(Input::Scroll(notches as i32))?
            }
            _ => return None,
        };
        Some(Request::Input(input))
    }

    fn touch(&mut self, touch: winit::event::Touch) -> Option<Touch> {
        if touch.phase == TouchPhase::Started {
            self.finger.get_or_insert(touch.id);
        }
        self.finger.filter(|first| *first == touch.id)?;
        let at = Point::new(touch.location.x as f32, touch.location.y as f32);
        match touch.phase {
            TouchPhase::Started => Some(Touch::Down(at)),
            TouchPhase::Moved => Some(Touch::Moved(at)),
            TouchPhase::Ended => self.finger.take().and(Some(Touch::Lifted)),
            TouchPhase::Cancelled => self.finger.take().and(Some(Touch::Cancelled)),
        }
    }

    fn key(&self, event: &KeyEvent) -> Option<Request> {
        let (shift, ctrl) = (self.modifiers.shift_key(), self.modifiers.control_key());
        let key = keyboard::meaning(&event.logical_key, event.physical_key, shift)?;
        if !event.state.is_pressed() {
            return Some(Request::Input(Input::Release(key)));
        }
        // Alt belongs to the desktop, except where it is needed to type a sign.
        let is_sign = matches!(key, Key::Char(letter) if letter.is_ascii_punctuation());
        if self.modifiers.super_key() || (self.modifiers.alt_key() && !is_sign) {
            return (key == Key::Enter && self.modifiers.alt_key() && !event.repeat)
                .then_some(Request::ToggleFullScreen);
        }
        Some(Request::Input(Input::Press(Press {
            key,
            shift,
            ctrl,
            repeat: event.repeat,
            may_be_repeat: false,
        })))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_window_that_had_the_keyboard_loses_it() {
        let mut devices = Devices::default();
        let changes = [false, true, true, false, false].map(|has_focus| {
            match devices.read(WindowEvent::Focused(has_focus)) {
                Some(Request::Focus(has_focus)) => Some(has_focus),
                _ => None,
            }
        });
        assert_eq!(changes, [None, Some(true), None, Some(false), None]);
    }
}
