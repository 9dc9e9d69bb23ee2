//! Input from a finger or a gamepad, which reaches the screens as the mouse's or the keyboard's.

use wallop::Time;

use super::Stack;
use crate::pad::{self, Pad};
use crate::{Input, Key, Next, Notice, PadButton, PadEvent, Touch, Viewport};

impl Stack {
    pub fn touch(&mut self, touch: Touch, now: Time) {
        self.environment.is_touch = true;
        for input in self.finger.read(touch, self.viewport()) {
            self.input(input, now);
        }
        self.environment.is_touch = false;
    }

    pub fn pad(&mut self, event: PadEvent, now: Time) {
        if event == PadEvent::Down(PadButton::Start)
            && self.pad_key(PadButton::Start, now).is_none()
        {
            self.list_actions(now);
        } else {
            let pad_button = match event {
                PadEvent::Down(pad_button) => Some(pad_button),
                PadEvent::Up(_) | PadEvent::Stick(_) | PadEvent::Gone => None,
            };
            self.with_pad(pad_button, now, |pad, stack| {
                pad.read(event, now, |it| stack.pad_key(it, now))
            });
        }
        if let PadEvent::Down(pad_button) = event {
            self.pad.is_in_hand = true;
            if !std::mem::replace(&mut self.pad.has_been_used, true)
                && pad_button != PadButton::Start
            {
                self.notify(Notice::Good(pad::GUIDE.to_owned()));
            }
        }
    }

    pub(super) fn repeat_pad(&mut self, now: Time) {
        self.with_pad(None, now, |pad, stack| {
            pad.repeat(now, |it| stack.pad_key(it, now))
        });
    }

    /// The key that each button stands for just now.
    pub(super) fn pad_buttons(&self, now: Time) -> Vec<(Key, PadButton)> {
        let pad_buttons = PadButton::BUTTONS.into_iter();
        pad_buttons
            .filter_map(|it| Some((self.pad_key(it, now)?, it)))
            .collect()
    }

    fn list_actions(&mut self, now: Time) {
        self.notices.clear();
        // What runs in real time must pause.
        self.input(Input::Blur, now);
        // On a wide screen, no key is left out for want of room.
        let canvas = self.draw_on(crate::Canvas::new(Viewport::text(240, 50)), None, now);
        self.execute(
            Next::push(pad::actions(&canvas, &self.pad_buttons(now))),
            now,
        );
    }

    fn with_pad(
        &mut self,
        pad_button: Option<PadButton>,
        now: Time,
        read: impl FnOnce(&mut Pad, &Stack) -> Vec<Input>,
    ) {
        let mut pad = std::mem::take(&mut self.pad);
        let inputs = read(&mut pad, self);
        for input in inputs {
            self.receive(input, pad_button, now);
        }
        self.pad = pad;
    }

    fn pad_key(&self, pad_button: PadButton, now: Time) -> Option<Key> {
        let context = self.environment.context(now, true);
        self.screens
            .last()?
            .pad_key(pad_button, &context)
            .or(pad_button.usual_key())
    }
}
