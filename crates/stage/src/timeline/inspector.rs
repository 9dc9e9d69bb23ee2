//! The screen on F12: a game's last turn, over its timeline.

use std::time::Duration;

use wallop::Time;

use super::{Lanes, Transport};
use crate::widgets::key_bar;
use crate::{Area, Canvas, Context, Input, Key, Next, Rect, Screen, Viewport};

/// A game's turn that can be drawn at any moment.
pub trait Scrubbable {
    fn lanes(&self) -> Lanes;
    fn draw(&self, canvas: &mut Canvas, view: Rect, at: Duration);
}

pub struct Inspector<Turn> {
    turn: Turn,
    lanes: Lanes,
    transport: Transport,
}

impl<Turn: Scrubbable> Inspector<Turn> {
    pub fn new(turn: Turn, now: Time) -> Self {
        let (lanes, mut transport) = (turn.lanes(), Transport::default());
        transport.restart(lanes.length, now);
        Inspector {
            turn,
            lanes,
            transport,
        }
    }

    /// The picture, the timeline and the keys.
    fn layout(&self, viewport: Viewport) -> [Area; 3] {
        let mut picture = viewport.area();
        let keys = picture.take_bottom(1).inset(1, 0);
        let timeline = picture.take_bottom(self.lanes.rows().clamp(4, (picture.rows / 2).max(4)));
        [picture, timeline, keys]
    }
}

impl<Turn: Scrubbable> Screen for Inspector<Turn> {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        self.transport
            .input(input, self.layout(context.viewport)[1], true, context);
        if matches!(input.fresh_key(), Some(Key::Esc | Key::F(12))) {
            Next::Pop
        } else {
            Next::Stay
        }
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        self.transport.next_wake(now)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let ([picture, timeline, keys], at) = (
            self.layout(context.viewport),
            self.transport.at(context.now),
        );
        let view = context.viewport.rect(picture);
        canvas.nested(view, |canvas| self.turn.draw(canvas, view, at));
        self.lanes.draw(canvas, timeline, at);
        key_bar(
            canvas,
            keys,
            &[
                &self.transport.keys(context.now)[..],
                &[(Key::Esc, "close")],
            ]
            .concat(),
        );
    }
}
