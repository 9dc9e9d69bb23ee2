//! The way of each input to the top screen.

use wallop::Time;

use super::Stack;
use super::strays::Gesture;
use crate::canvas::Hotspot;
use crate::sound::SoundRequest;
use crate::{Button, Input, Key, Next, PadButton, Press};

/// In rows of text: how far apart the halves of a double click may be, and of a double tap.
const MOUSE_SLACK: f32 = 1.0;
const FINGER_SLACK: f32 = 2.0;

impl Stack {
    pub fn input(&mut self, input: Input, now: Time) {
        self.receive(input, None, now);
    }

    /// The window has gained the keyboard, or lost it. The click that gives it back does nothing else.
    pub fn set_focus(&mut self, has_focus: bool, now: Time) {
        self.strays.set_focus(has_focus, now);
        if !has_focus {
            self.input(Input::Blur, now);
        }
    }

    /// Takes the next input as meant, however soon it comes.
    pub(crate) fn trust_next_input(&mut self) {
        self.strays.forget();
    }

    /// `pad_button` is the gamepad's button that the input comes from.
    pub(super) fn receive(&mut self, input: Input, pad_button: Option<PadButton>, now: Time) {
        if let Some(press) = self.strays.overtaken_by(input) {
            self.deliver(Input::Press(press), now);
        }
        self.environment.follow_keys(input);
        let hotspot = match input {
            Input::Point(Some(point)) | Input::Click(point, _) => self.draw(now).hotspot_at(point),
            _ => None,
        };
        if !self.over && self.is_meant(input, pad_button, hotspot, now) {
            let input = self.follow_mouse(input, hotspot);
            self.deliver(input, now);
        }
    }

    fn is_meant(
        &mut self,
        input: Input,
        pad_button: Option<PadButton>,
        hotspot: Option<Hotspot>,
        now: Time,
    ) -> bool {
        let gesture = match input {
            // Shortcuts that belong to the desktop must not act as their bare letters.
            Input::Press(Press {
                key: Key::Char(_),
                ctrl: true,
                ..
            }) => return false,
            Input::Press(press) if press.repeat => return self.strays.admits_repeat(),
            Input::Press(press) => pad_button.map_or(Gesture::Key(press), Gesture::PadButton),
            Input::Click(at, button) => {
                let rows = match self.environment.is_touch {
                    true => FINGER_SLACK,
                    false => MOUSE_SLACK,
                };
                Gesture::Click {
                    at,
                    button,
                    slack: rows * self.viewport().char_size().y,
                    hotspot: hotspot.and_then(Hotspot::key),
                }
            }
            Input::Release(_)
            | Input::Point(_)
            | Input::Drag(_)
            | Input::Scroll(_)
            | Input::Stick(_)
            | Input::Blur => return true,
        };
        self.strays.admits(gesture, now)
    }

    /// Notes where the mouse is, and turns a click on a hotspot into what that stands for.
    fn follow_mouse(&mut self, input: Input, hotspot: Option<Hotspot>) -> Input {
        match input {
            Input::Press(_) | Input::Point(None) => self.environment.mouse = None,
            Input::Point(Some(point)) | Input::Click(point, _) => {
                let point = match hotspot {
                    Some(Hotspot::Alias(other)) => other,
                    Some(Hotspot::Key(_) | Hotspot::Dead) | None => point,
                };
                self.environment.mouse = Some(point);
                return match (input, hotspot) {
                    (Input::Click(_, Button::Left), Some(Hotspot::Key(key))) => key.into(),
                    (Input::Click(_, button), _) => Input::Click(point, button),
                    _ => Input::Point(Some(point)),
                };
            }
            Input::Release(_)
            | Input::Drag(_)
            | Input::Scroll(_)
            | Input::Stick(_)
            | Input::Blur => {}
        }
        input
    }

    pub(super) fn deliver(&mut self, input: Input, now: Time) {
        if input.is_fresh() {
            self.notices.clear();
            self.pad.is_in_hand = false;
        }
        let Some(top) = self.screens.last_mut() else {
            return;
        };
        let next = top.input(input, &self.environment.context(now, true));
        match next {
            Next::Push(_) | Next::Replace(_) => self.sound(SoundRequest::new("confirm")),
            Next::Pop => self.sound(SoundRequest::new("back")),
            Next::Stay | Next::Answer(_) | Next::PassOn(_) | Next::Quit => {}
        }
        self.execute(next, now);
    }
}
