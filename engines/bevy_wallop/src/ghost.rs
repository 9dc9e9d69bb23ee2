//! Subjects that have been despawned, and still have something to show.

use bevy::camera::visibility::RenderLayers;
use bevy::ecs::entity::EntityHashMap;
use bevy::ecs::lifecycle::Despawn;
use bevy::prelude::*;
use bevy::sprite::Anchor;
use wallop::Pose;

use crate::sprite::{MirrorOf, Mirrored};
use crate::subject::{Resting, in_the_world};
use crate::{Clips, FacesRight, Subject, Wallop};

/// Stands in for a despawned subject. It has that one's sprite, bodies and followers.
#[derive(Component, Debug)]
pub struct Ghost {
    /// The subject, as beats and gauges still name it.
    pub of: Entity,
    pub(crate) name: Option<Name>,
    pub(crate) pose: Pose,
    /// Whether a beat has told of its end.
    has_an_end: bool,
}

/// Every subject leaves one, since its turn may be played later in the frame.
pub(crate) fn leave(
    despawn: On<Despawn, Subject>,
    mut subjects: Query<(
        &Transform,
        &Visibility,
        Option<&ChildOf>,
        Option<&Name>,
        Option<&mut Children>,
    )>,
    sprites: Query<(
        &Sprite,
        &Anchor,
        Option<&Clips>,
        Has<FacesRight>,
        Option<&Mirrored>,
    )>,
    layers: Query<&RenderLayers>,
    bodies: Query<(), (With<Resting>, Without<MirrorOf>)>,
    parents: Query<&GlobalTransform>,
    mut commands: Commands,
) {
    let of = despawn.entity;
    let Ok((own, visibility, parent, name, children)) = subjects.get_mut(of) else {
        return;
    };
    let ghost = Ghost {
        of,
        name: name.cloned(),
        pose: Pose::REST,
        has_an_end: false,
    };
    let mut ghost = commands.spawn((ghost, in_the_world(own, parent, &parents), *visibility));
    if let Ok((sprite, anchor, clips, faces_right, mirrored)) = sprites.get(of) {
        let layers = layers.get(mirrored.map_or(of, Mirrored::mirror)).ok();
        ghost.insert((sprite.clone(), *anchor, layers.cloned().unwrap_or_default()));
        ghost.insert_if(FacesRight, || faces_right);
        if let Some(clips) = clips {
            ghost.insert(clips.clone());
        }
    }
    // Those that are still listed once this returns are despawned with their parent.
    if let Some(mut children) = children {
        let is_a_body = |child: &mut Entity| bodies.contains(*child);
        let kept: Vec<_> = children
            .collection_mut_risky()
            .extract_if(.., is_a_body)
            .collect();
        ghost.add_children(&kept);
    }
}

pub(crate) fn keep<C: Send + Sync + 'static>(
    mut wallop: ResMut<Wallop<C>>,
    mut ghosts: Query<(Entity, &mut Ghost)>,
    mut commands: Commands,
) {
    if ghosts.is_empty() {
        return;
    }
    wallop.is_changing = true;
    let frame = wallop.frame();
    let ends: EntityHashMap<Pose> = frame.departed().map(|it| (*it.id, it.pose)).collect();
    for (entity, mut ghost) in &mut ghosts {
        match ends.get(&ghost.of) {
            Some(pose) => (ghost.pose, ghost.has_an_end) = (*pose, true),
            None if !ghost.has_an_end && frame.is_busy(&ghost.of) && wallop.is_playing() => {
                ghost.pose = frame.pose(&ghost.of);
            }
            None => commands.entity(entity).despawn(),
        }
    }
}
