//! What a screen is, and what it is told.

use std::any::Any;
use std::hash::{DefaultHasher, Hash, Hasher};

use wallop::transition::Transition;
use wallop::{Comfort, Feel, Point, Time};

use crate::{Canvas, Input, Viewport};

/// What holds for the whole program.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub feel: Feel,
    pub comfort: Comfort,
    /// Where the seeds of new runs come from.
    pub entropy: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    pub now: Time,
    pub viewport: Viewport,
    pub setup: &'a Setup,
    /// Where the mouse is, if it is in the window and no key has been pressed since it moved.
    pub mouse: Option<Point>,
    /// Whether no other screen lies over this one.
    pub on_top: bool,
}

impl Context<'_> {
    /// A seed for a new run, short enough to read out to a friend.
    pub fn fresh_seed(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.setup.entropy, self.now).hash(&mut hasher);
        hasher.finish() % 1_000_000
    }

    /// A transition as the player wants it: one that has just begun, or with the `off` feel,
    /// one that is over.
    pub fn begin<T: Transition>(&self, make: impl FnOnce(Time, Comfort) -> T) -> T {
        let mut transition = make(self.now, self.setup.comfort);
        if self.setup.feel.is_instant() {
            transition.skip(self.now);
        }
        transition
    }
}

/// What a screen wants done with the stack.
pub enum Next {
    Stay,
    /// Opens screens, from the bottom up.
    Push(Vec<Box<dyn Screen>>),
    Replace(Box<dyn Screen>),
    Pop,
    /// Pops, and gives the screen below an answer.
    Answer(Box<dyn Any>),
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

    /// Whether it hides the screens below.
    fn is_opaque(&self) -> bool {
        true
    }
}

/// The first of several wakes.
pub fn earliest(wakes: impl IntoIterator<Item = Option<Time>>) -> Option<Time> {
    wakes.into_iter().flatten().min()
}
