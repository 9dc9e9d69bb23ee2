#![doc = include_str!("../README.md")]

mod painter;
mod scene;
#[cfg(feature = "audio")]
mod speaker;

use macroquad::prelude::{Color, get_time, screen_height, screen_width};
use wallop::{Playback, Space, Time};

pub use painter::Painter;
pub use scene::Scene;
#[cfg(feature = "audio")]
pub use speaker::Speaker;
pub use wallop;
#[cfg(feature = "audio")]
pub use wallop_sound;

/// All that most games need.
pub mod prelude {
    pub use wallop::{Beat, Comfort, Feel, Playback, Pose, Recipe, Space, SpriteClip, Turn};

    #[cfg(feature = "audio")]
    pub use crate::Speaker;
    pub use crate::{Painter, Scene, keep_awake, now, space, wallop_color};
}

/// The time to give a playback.
pub fn now() -> Time {
    Time::from_secs_f64(get_time())
}

/// The window, in pixels, for a game in which one character is about `cell` pixels wide.
pub fn space(cell: f32) -> Space {
    Space::new()
        .cell(cell)
        .view(screen_width(), screen_height())
}

/// With `blocking_event_loop` in the window's `Conf`, call this after each `advance`. It asks for
/// another frame until all is at rest, and then the game sleeps until there is input.
pub fn keep_awake<Id: Ord + Clone, Cue>(playback: &Playback<Id, Cue>) {
    if playback.next_wake(now()).is_some() {
        macroquad::miniquad::window::schedule_update();
    }
}

/// One of macroquad's colours, for a beat or an effect.
pub fn wallop_color(color: Color) -> wallop::Color {
    <[f32; 4]>::from(color).into()
}

fn macroquad_color(color: wallop::Color) -> Color {
    <[f32; 4]>::from(color).into()
}
