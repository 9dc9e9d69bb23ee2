//! What a screen is.

use std::any::Any;
use std::rc::Rc;

use ui::{Action, Node};
use wallop::Time;

use crate::music::Music;
use crate::{Context, Input, Key, PadButton};

/// What a screen wants done with the stack.
pub enum Next {
    Stay,
    /// Opens screens, from the bottom up.
    Push(Vec<Box<dyn Screen>>),
    Replace(Box<dyn Screen>),
    Pop,
    /// Pops, and gives the screen below a command.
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
    /// What it shows, and what can be pressed.
    fn tree<'a>(&'a self, context: &'a Context) -> Node<'a>;

    /// Takes a command that a node of its tree has sent, or that a screen over it has answered with.
    fn command(&mut self, _command: Box<dyn Any>, _context: &Context) -> Next {
        Next::Stay
    }

    /// Whether a key is its own. Any other goes first to the tree's shortcuts and focus.
    fn reads(&self, _key: Key) -> bool {
        false
    }

    /// The letters that it takes with Ctrl. Any other belongs to the desktop.
    fn ctrl_letters(&self) -> &str {
        ""
    }

    /// Whether it has a field, and so wants letters as they are typed, and takes an [`Edit`].
    fn is_typing(&self) -> bool {
        false
    }

    /// Takes the input that the tree has left.
    fn input(&mut self, input: Input, _context: &Context) -> Next {
        match input.fresh_key() {
            Some(Key::Esc) => Next::Pop,
            _ => Next::Stay,
        }
    }

    /// It has become the top screen: by opening, or since the one over it has closed.
    fn come_to_top(&mut self, _context: &Context) {}

    /// Moves on to the context's time, before a frame. Only the top screen's answer counts.
    fn advance(&mut self, _context: &Context) -> Next {
        Next::Stay
    }

    /// When it next needs a frame, if there is no input before then.
    fn next_wake(&self, _now: Time) -> Option<Time> {
        None
    }

    /// Its theme, and whether there is danger. With none, it has the music of the screen below.
    fn music(&self) -> Option<Music> {
        None
    }

    /// The key that a gamepad's button stands for here, if that is not the usual one.
    fn pad_key(&self, _button: PadButton, _context: &Context) -> Option<Key> {
        None
    }

    /// While it pauses a game: the key that leaves that game.
    fn leaving_key(&self, _context: &Context) -> Option<Key> {
        None
    }

    /// The program is ending: this is its last chance to save.
    fn close(&mut self, _context: &Context) {}

    /// Whether it hides the screens below.
    fn is_opaque(&self) -> bool {
        true
    }
}

/// Text for a field, from something other than one key.
pub enum Edit {
    /// Pasted, or composed.
    Insert(String),
    /// A browser's own field now holds this, with the cursor after so many letters.
    Replace(String, usize),
}

/// A command that the stack carries out itself.
#[derive(Clone)]
pub(crate) struct Run(pub Rc<dyn Fn(&Context) -> Next>);

/// An action that needs nothing of the screen that it is on.
pub fn run(work: impl Fn(&Context) -> Next + 'static) -> Action {
    ui::send(Run(Rc::new(work)))
}

/// The first of several wakes.
pub fn earliest(wakes: impl IntoIterator<Item = Option<Time>>) -> Option<Time> {
    wakes.into_iter().flatten().min()
}
