//! Showing a stack of screens in whatever there is: a window, a terminal or a page.

use std::sync::Arc;

use stage::sound::Heard;
use stage::{PadEvent, Stack};

pub use crate::window::{DEFAULT_SIZE, WindowError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renderer {
    /// A real GPU if there is one, and otherwise the CPU. With no display, the terminal.
    Auto,
    Gpu,
    Cpu,
    Terminal,
}

pub struct Options {
    pub title: String,
    /// Of a window, in physical pixels.
    pub size: Option<(u32, u32)>,
    pub renderer: Renderer,
    pub speakers: Box<dyn Fn(Heard)>,
}

const WITH_NO_SCREEN: &str = "wallop amulet --seed 23 --capture picture.png";

#[derive(Debug, thiserror::Error)]
pub enum HostError {
    #[error(
        "There is no display ({0}), and no terminal to play in.\n\
         Run this from a desktop or a terminal, or with neither: {WITH_NO_SCREEN}"
    )]
    Nowhere(String),
    #[error(
        "There is no terminal to play in: the input or the output is redirected, or TERM is `dumb`.\n\
         To play with no screen: {WITH_NO_SCREEN}"
    )]
    NoTerminal,
    #[error("The terminal cannot be used")]
    Terminal(#[from] std::io::Error),
    #[error(transparent)]
    Window(#[from] WindowError),
}

/// What wakes the program from outside.
pub(crate) enum Message {
    Errand(Box<dyn FnOnce(&mut Stack) + Send>),
    #[cfg_attr(all(target_os = "linux", not(feature = "gamepad")), expect(dead_code))]
    Pad(PadEvent),
}

/// Lets another thread wake the program, and change what it shows.
#[derive(Clone)]
pub struct Remote(pub(crate) Arc<dyn Fn(Message) + Send + Sync>);

impl Remote {
    /// Once the program has ended, this does nothing.
    pub fn send(&self, errand: impl FnOnce(&mut Stack) + Send + 'static) {
        self.0(Message::Errand(Box::new(errand)));
    }

    /// Has news of the player's files, and a gamepad, wake the program.
    pub(crate) fn listen(&self, stack: &Stack) {
        let remote = self.clone();
        stack.setup().home.wake_with(move || remote.send(|_| {}));
        #[cfg(all(
            not(target_family = "wasm"),
            any(feature = "gamepad", not(target_os = "linux"))
        ))]
        crate::gamepad::listen(self.clone());
    }
}

/// Tells standard error some bad news: at once, or when the terminal has been given back.
pub fn report(news: &str) {
    let line = text::harmless(news) + "\n";
    #[cfg(not(target_family = "wasm"))]
    crate::terminal::print_when_free(line);
    #[cfg(target_family = "wasm")]
    crate::web::warn(&line);
}

/// Shows the stack until it is over or is closed. Its clock starts at the first frame. What
/// `prepare` gives is kept for as long.
#[cfg(not(target_family = "wasm"))]
pub fn run<Kept>(
    stack: Stack,
    options: Options,
    prepare: impl FnOnce(Remote) -> Kept,
) -> Result<(), HostError> {
    use crate::{crash, terminal, window};

    crash::report_panics(&stack.setup().home);
    let no_window = match options.renderer {
        Renderer::Terminal => HostError::NoTerminal,
        renderer => match window::connect() {
            Ok(events) => {
                let remote = window::remote(&events);
                remote.listen(&stack);
                let _kept = prepare(remote);
                return Ok(window::run(events, stack, options)?);
            }
            Err(WindowError::NoDisplay(why)) if renderer == Renderer::Auto => {
                HostError::Nowhere(why)
            }
            Err(error) => return Err(error.into()),
        },
    };
    match terminal::is_there() {
        true => Ok(terminal::run(stack, options, prepare)?),
        false => Err(no_window),
    }
}
