#![doc = include_str!("../README.md")]

mod board;
mod effects;
mod pixels;
mod screen;
mod subject;

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use wallop::{Playback, Time};

pub use board::Board;
pub use pixels::Pixels;
pub use wallop;

/// All that most games need.
pub mod prelude {
    pub use wallop::{Beat, Comfort, Feel, Playback, Pose, Recipe, Space, Turn};

    pub use crate::{Board, Pixels, now, timeout, wallop_color};
}

const FRAME: Duration = Duration::from_millis(16);
/// Not for ever, which some systems cannot be asked to wait for.
const AT_REST: Duration = Duration::from_secs(24 * 60 * 60);

/// The time to give a playback.
pub fn now() -> Time {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().into()
}

/// How long to poll for input before drawing again: a frame while anything moves, and at rest a day.
pub fn timeout<Id: Ord + Clone, Cue>(playback: &Playback<Id, Cue>) -> Duration {
    let now = now();
    (playback.next_wake(now)).map_or(AT_REST, |wake| (wake - now).max(FRAME))
}

/// One of ratatui's colours, for a beat or an effect. A named one is taken to be as on a VGA
/// screen, and `Reset` to be white.
pub fn wallop_color(color: ratatui::style::Color) -> wallop::Color {
    screen::known(color).unwrap_or(wallop::Color::WHITE)
}
