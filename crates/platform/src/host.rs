//! Showing a stack of screens in whatever there is: a window, or else a terminal.

use stage::Stack;

use crate::window::{self, WindowError};
use crate::{Options, Remote, Renderer, crash, terminal};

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

/// Shows the stack until it is over or is closed. Its clock starts at the first frame. What
/// `prepare` gives is kept for as long.
pub fn run<Kept>(
    stack: Stack,
    options: Options,
    prepare: impl FnOnce(Remote) -> Kept,
) -> Result<(), HostError> {
    let home = stack.setup().home.clone();
    crash::report_panics(&home);
    let prepare = |remote: Remote| {
        remote.wake_on_warnings(&home);
        #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
        crate::gamepad::listen(remote.clone());
        prepare(remote)
    };
    let no_window = match options.renderer {
        Renderer::Terminal => HostError::NoTerminal,
        renderer => match window::connect() {
            Ok(events) => {
                let _kept = prepare(window::remote(&events));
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
