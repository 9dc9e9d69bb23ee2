//! The screen on F12: a game's last turn, over its timeline.

use std::any::Any;
use std::time::Duration;

use ui::{Length, Node, board, column, strip};
use wallop::Time;

use super::{Lanes, Seek, Transport};
use crate::widgets::{buttons, close_tile};
use crate::{Canvas, Context, Input, Key, Next, Rect, Screen};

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
}

impl<Turn: Scrubbable> Screen for Inspector<Turn> {
    fn tree<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let at = self.transport.at(context.now);
        let picture = board("The last turn", move |canvas, view| {
            self.turn.draw(canvas, view, at)
        });
        let close = close_tile("close", "Close").caption("Close");
        let tiles = buttons(self.transport.tiles(context.now))
            .with(close)
            .gap(5.0);
        let timeline =
            strip([self.lanes.clone().into_node(at), tiles]).max_height(Length::Share(0.45));
        column([picture, timeline]).safe()
    }

    fn reads(&self, _: Key) -> bool {
        true
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        match (input.fresh_key(), input) {
            (Some(Key::Esc | Key::F(12)), _) => return Next::Pop,
            (_, Input::Press(press)) => _ = self.transport.press(press, true, context.now),
            _ => {}
        }
        Next::Stay
    }

    fn command(&mut self, command: Box<dyn Any>, _: &Context) -> Next {
        if let Some(Seek(to)) = command.downcast_ref() {
            self.transport.seek(*to);
        }
        Next::Stay
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        self.transport.next_wake(now)
    }
}
