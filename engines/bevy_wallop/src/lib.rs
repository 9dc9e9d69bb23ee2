#![doc = include_str!("../README.md")]
// A system's parameters are its queries.
#![allow(clippy::type_complexity)]

mod attached;
mod camera;
mod clips;
mod effects;
mod feel;
mod ghost;
mod playing;
mod plugin;
#[cfg(feature = "audio")]
mod sound;
mod sprite;
mod subject;
mod wake;

use bevy::color::{ColorToComponents, Srgba};

pub use camera::WallopCamera;
pub use clips::{Clips, FacesRight};
pub use effects::Looks;
pub use ghost::Ghost;
pub use playing::{Cue, Wallop};
pub use plugin::{WallopPlugin, WallopSystems};
#[cfg(feature = "audio")]
pub use sound::SoundBank;
pub use subject::{Body, Follower, Paint, Subject};
pub use wallop;

/// All that most games need.
pub mod prelude {
    pub use wallop::{Beat, Comfort, Feel, Recipe, SpriteClip, Turn};

    #[cfg(feature = "audio")]
    pub use crate::SoundBank;
    pub use crate::{Body, Clips, Cue, FacesRight, Follower, Ghost, Looks, Paint, Subject};
    pub use crate::{Wallop, WallopCamera, WallopPlugin, WallopSystems, wallop_color};
}

/// One of Bevy's colours, for a beat or an effect.
pub fn wallop_color(color: impl Into<Srgba>) -> wallop::Color {
    color.into().to_f32_array().into()
}

fn bevy_color(color: wallop::Color) -> bevy::color::Color {
    Srgba::from_f32_array(color.into()).into()
}
