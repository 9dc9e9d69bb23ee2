//! How the program is to be shown.

use stage::sound::SoundRequest;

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
    pub speakers: Box<dyn Fn(SoundRequest)>,
}
