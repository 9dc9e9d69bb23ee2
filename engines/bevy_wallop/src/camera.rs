//! Shake, zoom and focus.

use bevy::prelude::*;

use crate::Wallop;
use crate::subject::Plane;

/// The camera that shakes, zooms and turns to a beat. Its `Transform` is put back before each
/// `Update`, so your own code can move it as before.
///
/// Sounds are panned from it, and the flash guard judges what is large by its view.
#[derive(Component, Clone, Copy, Debug, Default)]
#[require(Shaken)]
pub struct WallopCamera;

/// Its transform before this frame's shake, and after.
#[derive(Component, Clone, Copy, Debug, Default)]
pub(crate) struct Shaken(Option<[Transform; 2]>);

pub(crate) fn steady(mut cameras: Query<(&mut Transform, &mut Shaken)>) {
    for (mut transform, mut shaken) in &mut cameras {
        if let Some([before, after]) = shaken.0.take() {
            // Whatever else has moved it since then still counts.
            transform.translation =
                before.translation + (transform.translation - after.translation);
            transform.scale = before.scale * (transform.scale / after.scale);
        }
    }
}

pub(crate) fn shake<C: Send + Sync + 'static>(
    mut wallop: ResMut<Wallop<C>>,
    plane: Res<Plane>,
    mut cameras: Query<(&mut Transform, &mut Shaken, Option<&Projection>), With<WallopCamera>>,
) {
    for (index, (mut transform, mut shaken, projection)) in cameras.iter_mut().enumerate() {
        if let (0, Some(Projection::Orthographic(projection))) = (index, projection) {
            let size = projection.area.size() * transform.scale.xy().abs();
            let space = wallop.playback.space().view(size.x, size.y);
            wallop.playback.set_space(space);
        }
        let (frame, before) = (wallop.frame(), *transform);
        let (shake, mut after) = (frame.camera(), before);
        match *plane {
            Plane::Screen => {
                let view = frame.view(before.translation.xy());
                after.translation = Vec2::from(view.centre - shake).extend(before.translation.z);
                after.scale = (before.scale.xy() / view.zoom.max(0.01)).extend(before.scale.z);
            }
            Plane::Ground => after.translation += before.rotation * vec3(-shake.x, shake.y, 0.0),
        }
        if after != before {
            (*transform, shaken.0) = (after, Some([before, after]));
        }
    }
}
