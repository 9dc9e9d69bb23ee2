//! Input from a finger or a gamepad, which reaches the screens as the mouse's or the keyboard's.

use wallop::Time;

use super::Stack;
use crate::pad::{self, Pad};
use crate::{Input, Key, Knob, Next, Notice, PadEvent, Touch, Viewport};

impl Stack {
    pub fn touch(&mut self, touch: Touch, now: Time) {
        self.surroundings.is_touch = true;
        for input in self.finger.read(touch, self.viewport()) {
            self.input(input, now);
        }
        self.surroundings.is_touch = false;
    }

    pub fn pad(&mut self, event: PadEvent, now: Time) {
        if event == PadEvent::Down(Knob::Start) && self.pad_key(Knob::Start, now).is_none() {
            self.list_actions(now);
        } else {
            let knob = match event {
                PadEvent::Down(knob) => Some(knob),
                PadEvent::Up(_) | PadEvent::Stick(_) | PadEvent::Gone => None,
            };
            self.with_pad(knob, now, |pad, stack| {
                pad.read(event, now, |it| stack.pad_key(it, now))
            });
        }
        if let PadEvent::Down(knob) = event {
            self.pad.is_in_hand = true;
            if !std::mem::replace(&mut self.pad.has_been_used, true) && knob != Knob::Start {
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
    pub(super) fn knobs(&self, now: Time) -> Vec<(Key, Knob)> {
        let knobs = Knob::BUTTONS.into_iter();
        knobs
            .filter_map(|it| Some((self.pad_key(it, now)?, it)))
            .collect()
    }

    fn list_actions(&mut self, now: Time) {
        self.notices.clear();
        // What runs in real time must pause.
        self.input(Input::Blur, now);
        // On a wide screen, no key is left out for want of room.
        let canvas = self.draw_on(crate::Canvas::new(Viewport::text(240, 50)), None, now);
        self.obey(Next::push(pad::actions(&canvas, &self.knobs(now))), now);
    }

    fn with_pad(
        &mut self,
        knob: Option<Knob>,
        now: Time,
        read: impl FnOnce(&mut Pad, &Stack) -> Vec<Input>,
    ) {
        let mut pad = std::mem::take(&mut self.pad);
        let inputs = read(&mut pad, self);
        for input in inputs {
            self.receive(input, knob, now);
        }
        self.pad = pad;
    }

    fn pad_key(&self, knob: Knob, now: Time) -> Option<Key> {
        let context = self.surroundings.context(now, true);
        self.screens
            .last()?
            .pad_key(knob, &context)
            .or(knob.usual_key())
    }
}
