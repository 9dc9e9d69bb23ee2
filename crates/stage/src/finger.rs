//! A finger on a touch screen, as the input that screens already know.

use wallop::Point;

use crate::{Button, Input, Viewport};

/// Places are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Down(Point),
    Moved(Point),
    Lifted,
    /// The system has taken the gesture for itself.
    Cancelled,
}

/// In rows of text: how far a tap may stray, a swipe goes for a notch, and a stick goes to its end.
const SLACK: f32 = 1.0;
const NOTCH: f32 = 1.5;
const THROW: f32 = 3.0;

/// A tap is a click with no `Point` before it. A swipe is a drag with no `Click` before it, and
/// also turns the wheel and leans the stick.
#[derive(Default)]
pub(crate) struct Finger {
    start: Option<Point>,
    /// The notches that it has scrolled, once it is a swipe.
    scrolled: Option<i32>,
}

impl Finger {
    pub fn read(&mut self, touch: Touch, viewport: Viewport) -> Vec<Input> {
        match (touch, self.start) {
            (Touch::Down(at), _) => (self.start, self.scrolled) = (Some(at), None),
            (Touch::Moved(to), Some(start)) => {
                return self.moved(start, to, viewport.char_size().y);
            }
            (Touch::Lifted | Touch::Cancelled, Some(start)) => {
                self.start = None;
                return match self.scrolled {
                    None if touch == Touch::Lifted => vec![Input::Click(start, Button::Left)],
                    _ => vec![Input::Stick(Point::ZERO), Input::Point(None)],
                };
            }
            (_, None) => {}
        }
        Vec::new()
    }

    fn moved(&mut self, start: Point, to: Point, row: f32) -> Vec<Input> {
        let (by, mut inputs) = ((to - start) / row, Vec::new());
        if self.scrolled.is_none() && by.length() < SLACK {
            return inputs;
        }
        let notches = (-by.y / NOTCH) as i32;
        let before = self.scrolled.replace(notches);
        inputs.extend(before.is_none().then_some(Input::Drag(start)));
        inputs.push(Input::Drag(to));
        let turned = notches - before.unwrap_or(0);
        inputs.extend((turned != 0).then_some(Input::Scroll(turned)));
        inputs.push(Input::Stick(by / THROW.max(by.x.abs()).max(by.y.abs())));
        inputs
    }
}
