//! Internal: where a stack of screens meets a machine. The window, the renderers and captures.

pub mod capture;
pub mod disk;
mod render;
pub mod speakers;
pub mod watch;
pub mod window;

pub use render::{Image, Painter};
