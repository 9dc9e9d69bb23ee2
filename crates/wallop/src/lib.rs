//! Plays a game turn back with feel, while the rules never wait.
//!
//! Your rules resolve a whole turn at once. You describe what happened as a [`Turn`] of
//! [`Beat`]s, and a [`Playback`] decides when each is shown and what moves meanwhile. It hands
//! your own values (*cues*) back at the moment they are seen, and gives you a [`Frame`] to draw.
//! It has no clock, window or renderer of its own.
//!
//! ```
//! use wallop::{Beat, Feel, Playback, Time, Turn};
//!
//! let mut playback = Playback::new(Feel::default());
//!
//! // A key was pressed, and the rules say that the archer shot the orc.
//! let mut turn = Turn::new();
//! let shot = Beat::new("shot").and("hit").by("archer", (0, 0)).at("orc", (5, 0));
//! turn.play(shot.text("7").cue("The orc is hit."));
//! playback.play(Time::ZERO, turn);
//!
//! // Each frame: take the cues that are due, draw, and sleep for as long as nothing moves.
//! let now = Time::from_millis(50);
//! assert_eq!(playback.advance(now).next(), None);
//! assert_eq!(playback.frame(now).missiles().count(), 1);
//!
//! let now = Time::from_millis(2_000);
//! assert_eq!(playback.advance(now).next(), Some("The orc is hit."));
//! assert_eq!(playback.next_wake(now), None);
//! ```

#![cfg_attr(feature = "toml", doc = include_str!("../README.md"))]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

mod beat;
mod clip;
mod color;
mod comfort;
mod convert;
#[cfg(feature = "serde")]
mod data;
mod ease;
pub mod effect;
mod feel;
pub mod frame;
mod hash;
mod keys;
mod lerp;
pub mod param;
mod playback;
pub mod recipes;
mod scene;
mod space;
mod sprite;
mod time;
pub mod transition;
mod turn;
#[cfg(any(feature = "mint", feature = "glam027", feature = "glam032"))]
mod vectors;

pub use beat::Beat;
pub use clip::{Clip, ClipBeat, ClipEffect};
pub use color::Color;
pub use comfort::Comfort;
pub use ease::Ease;
pub use feel::{Feel, Recipe};
#[cfg(feature = "toml")]
pub use feel::{FeelError, Mistake};
pub use frame::{Frame, Pose};
pub use keys::Keys;
pub use lerp::Lerp;
pub use playback::{Cues, Playback};
pub use scene::Attachment;
pub use space::{Point, Space};
pub use sprite::SpriteClip;
pub use time::Time;
pub use turn::{BeatId, Turn};
