//! Setting up, and the order of the systems.

use std::marker::PhantomData;
use std::path::PathBuf;

use bevy::camera::CameraUpdateSystems;
use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;
use bevy::text::detect_text_needs_rerender;
use bevy::time::TimeSystems;
use bevy::window::RequestRedraw;
use wallop::{Feel, Playback, Space};

use crate::playing::{self, Cue, Wallop};
use crate::subject::Plane;
use crate::{Looks, attached, camera, clips, effects, feel, ghost, sprite, subject, wake};

/// Shows the turns that are given to the [`Wallop`] resource. Add it after `DefaultPlugins`.
///
/// `C` is the type of your [cues](Self::cues), if you have any.
#[must_use]
pub struct WallopPlugin<C = ()> {
    cell: f32,
    plane: Plane,
    feel: Feel,
    feel_file: Option<String>,
    turns_file: Option<PathBuf>,
    cues: PhantomData<fn(C)>,
}

/// The systems that show a frame, in `PostUpdate`. Move subjects and cameras before these.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WallopSystems;

impl WallopPlugin {
    /// `cell` is about how wide one character is, in world units. Every effect is sized by it.
    pub fn new(cell: f32) -> Self {
        WallopPlugin {
            cell,
            plane: Plane::Screen,
            feel: Feel::default(),
            feel_file: None,
            turns_file: None,
            cues: PhantomData,
        }
    }
}

impl<C> WallopPlugin<C> {
    /// Sets the type of the beats' cues. The resource is then `Wallop<T>`, and each cue comes back
    /// as the message `Cue<T>`.
    pub fn cues<T>(self) -> WallopPlugin<T> {
        WallopPlugin {
            cell: self.cell,
            plane: self.plane,
            feel: self.feel,
            feel_file: self.feel_file,
            turns_file: self.turns_file,
            cues: PhantomData,
        }
    }

    /// The game's own feel, in place of the default.
    pub fn feel(self, feel: Feel) -> Self {
        Self { feel, ..self }
    }

    /// A feel file among the assets, to lay over that. With Bevy's `file_watcher` feature, it is
    /// loaded again each time that it is saved. After a mistake, the last good feel plays on.
    pub fn feel_file(self, asset_path: impl Into<String>) -> Self {
        let feel_file = Some(asset_path.into());
        Self { feel_file, ..self }
    }

    /// Keeps the last turns in a file, for `wallop lab FILE`. The lab saves to the
    /// [`feel_file`](Self::feel_file), which is `feel.toml` if none is named. In a browser nothing is kept.
    pub fn record(self, turns_file: impl Into<PathBuf>) -> Self {
        Self {
            feel_file: self.feel_file.or(Some("feel.toml".to_owned())),
            turns_file: Some(turns_file.into()),
            ..self
        }
    }

    /// For a 3D game, whose beats' places are `translation.xz()`, and whose heights go up the y
    /// axis. Bodies are posed, the camera shakes and sounds play, but no effect is drawn.
    pub fn in_3d(self) -> Self {
        let plane = Plane::Ground;
        Self { plane, ..self }
    }
}

impl<C: Send + Sync + 'static> Plugin for WallopPlugin<C> {
    fn build(&self, app: &mut App) {
        let space = match self.plane {
            Plane::Screen => Space::new().cell(self.cell).y_up(),
            Plane::Ground => Space::new().cell(self.cell),
        };
        let has_images = resource_exists::<Assets<Image>>;
        let is_flat = resource_equals(Plane::Screen);
        let showing = (
            playing::advance::<C>,
            ghost::keep::<C>,
            attached::follow::<C>,
            sprite::add_mirrors,
            clips::act::<C>,
            subject::pose::<C>,
            sprite::update_mirrors.run_if(has_images),
            camera::shake::<C>,
            effects::draw::<C>.run_if(has_images).run_if(is_flat),
            wake::ask_for_frames::<C>,
            playing::warn_of_unknown_recipes::<C>,
        );
        let showing_set = WallopSystems
            .before(TransformSystems::Propagate)
            .before(VisibilitySystems::VisibilityPropagate)
            .before(VisibilitySystems::CalculateBounds)
            .before(CameraUpdateSystems)
            .before(detect_text_needs_rerender);

        app.insert_resource(Wallop::<C>::new(
            Playback::new(self.feel.clone()).with_space(space),
        ))
        .insert_resource(self.plane)
        .init_resource::<Looks>()
        .add_message::<Cue<C>>()
        .add_message::<RequestRedraw>()
        .add_observer(ghost::leave)
        .add_systems(
            First,
            (playing::tick::<C>.after(TimeSystems), camera::steady),
        )
        .add_systems(PreUpdate, playing::advance::<C>)
        .configure_sets(PostUpdate, showing_set)
        .add_systems(PostUpdate, showing.chain().in_set(WallopSystems));

        if let Some(feel_file) = &self.feel_file {
            feel::add::<C>(app, &self.feel, feel_file, self.turns_file.as_deref());
        }
        #[cfg(feature = "picking")]
        app.add_systems(
            PostUpdate,
            sprite::pass_on_picking
                .in_set(WallopSystems)
                .after(sprite::add_mirrors),
        );
        #[cfg(feature = "audio")]
        crate::sound::add::<C>(app);
    }
}
