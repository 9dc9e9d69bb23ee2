//! Internal: where a stack of screens meets a machine. The window, the terminal, the browser and
//! captures.

#[cfg(not(target_family = "wasm"))]
pub mod capture;
#[cfg(not(target_family = "wasm"))]
mod crash;
pub mod disk;
#[cfg(all(
    not(target_family = "wasm"),
    any(feature = "gamepad", not(target_os = "linux"))
))]
mod gamepad;
pub mod host;
pub mod icon;
mod render;
#[cfg(not(target_family = "wasm"))]
pub mod speakers;
#[cfg(not(target_family = "wasm"))]
mod terminal;
mod threads;
pub mod watch;
#[cfg(target_family = "wasm")]
pub mod web;
mod window;

pub use render::{Image, Painter};
