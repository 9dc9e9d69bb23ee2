//! Turns the window's keyboard and mouse events into input.

use stage::{Button, Input, Key, Press};
use wallop::Point;
use winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::ModifiersState;

use super::keyboard;

/// How far a touchpad scrolls for one notch of a wheel.
const NOTCH_PIXELS: f32 = 40.0;

pub(super) enum Request {
    Input(Input),
    Drag(Point),
    ToggleFullScreen,
}

#[derive(Default)]
pub(super) struct Devices {
    modifiers: ModifiersState,
    mouse: Option<Point>,
    dragging: bool,
    /// Some systems tell a new window that it has lost a keyboard that it never had.
    has_focus: bool,
    /// The part of a notch that has been scrolled so far.
    scrolled: f32,
}

impl Devices {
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
                (had_focus && !has_focus).then_some(Input::Blur)?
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
        })))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_window_that_had_the_keyboard_loses_it() {
        let mut devices = Devices::default();
        let blurs = [false, true, true, false, false]
            .map(|has_focus| devices.read(WindowEvent::Focused(has_focus)).is_some());
        assert_eq!(blurs, [false, false, false, true, false]);
    }
}
