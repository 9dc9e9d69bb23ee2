//! What a screen is.

use std::any::Any;

use wallop::Time;

use crate::{Canvas, Context, Input, Key, PadButton};

/// What a screen wants done with the stack.
pub enum Next {
    Stay,
    /// Opens screens, from the bottom up.
    Push(Vec<Box<dyn Screen>>),
    Replace(Box<dyn Screen>),
    Pop,
    /// Pops, and gives the screen below an answer.
    Answer(Box<dyn Any>),
    /// Pops, and gives the screen below an input that was meant for it.
    PassOn(Input),
    Quit,
}

impl Next {
    pub fn push(screen: impl Screen + 'static) -> Next {
        Next::Push(vec![Box::new(screen)])
    }

    pub fn replace(screen: impl Screen + 'static) -> Next {
        Next::Replace(Box::new(screen))
    }

    pub fn answer(answer: impl Any) -> Next {
        Next::Answer(Box::new(answer))
    }
}

/// One layer of the program. The top one gets input, and each that can be seen is drawn.
pub trait Screen {
    fn input(&mut self, input: Input, context: &Context) -> Next;

    fn draw(&self, canvas: &mut Canvas, context: &Context);

    /// Moves on to the context's time, before a frame. Only the top screen's answer counts.
    fn advance(&mut self, _context: &Context) -> Next {
        Next::Stay
    }

    /// Takes the answer of the screen that this one pushed.
    fn answered(&mut self, _answer: Box<dyn Any>, _context: &Context) -> Next {
        Next::Stay
    }

    /// When it next needs a frame, if there is no input before then.
    fn next_wake(&self, _now: Time) -> Option<Time> {
        None
    }

    /// The key that a gamepad's button stands for here, if that is not the usual one.
    fn pad_key(&self, _knob: PadButton, _context: &Context) -> Option<Key> {
        None
    }

    /// The program is ending: this is its last chance to save.
    fn close(&mut self, _context: &Context) {}

    /// Whether it hides the screens below.
    fn is_opaque(&self) -> bool {
        true
    }
}

/// The first of several wakes.
pub fn earliest(wakes: impl IntoIterator<Item = Option<Time>>) -> Option<Time> {
    wakes.into_iter().flatten().min()
}
