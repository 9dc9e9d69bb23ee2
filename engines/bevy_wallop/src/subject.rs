//! Subjects, and the children that take their poses.

use bevy::prelude::*;
use wallop::{Point, Pose};

use crate::ghost::Ghost;
use crate::{Wallop, bevy_color};

/// An entity that beats can name. Its own `Transform` stays yours: put it where the rules say, at
/// once or on a cue.
///
/// Its `Sprite` is drawn by a child that the plugin adds, and the entity's own `RenderLayers` move
/// there. Put anything else that is to be posed on a child with [`Body`].
#[derive(Component, Clone, Copy, Debug, Default)]
#[require(Transform, Visibility)]
pub struct Subject;

/// A child of a [`Subject`] whose `Transform` takes the whole pose, and goes back to what it was
/// afterward: a mesh, a scene, or a group of sprites and words.
///
/// A `Sprite` on it flashes and fades. Anything else shrinks as it would fade, and has the rest in
/// its [`Paint`].
///
/// Bodies and [`Follower`]s outlive a despawned subject, with all their components, until it has
/// been seen to go. Set a part of their `Transform` when you like, but do not add to it.
#[derive(Component, Clone, Copy, Debug, Default)]
#[require(Transform, Visibility, Paint, Resting)]
pub struct Body;

/// A child of a [`Subject`] that goes along with its moves, and with nothing else: a health bar, or
/// a shadow.
#[derive(Component, Clone, Copy, Debug, Default)]
#[require(Transform, Visibility, Resting)]
pub struct Follower;

/// The part of a [`Body`]'s pose that is not a transform, for a material of your own.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    /// To paint over it, as strongly as its alpha says.
    pub tint: Color,
    /// From 0 to 1.
    pub opacity: f32,
}

impl Default for Paint {
    fn default() -> Paint {
        Paint::of(&Pose::REST)
    }
}

impl Paint {
    fn of(pose: &Pose) -> Paint {
        Paint {
            tint: bevy_color(pose.tint),
            opacity: pose.opacity,
        }
    }
}

/// While a child is being posed: the transform that it has at rest, and the one that it was last given.
#[derive(Component, Clone, Copy, Debug, Default)]
pub(crate) struct Resting(Option<[Transform; 2]>);

impl Resting {
    /// Whatever the game has set in the meantime, such as a bar's length, is how it rests from now on.
    fn take_in(&mut self, now: &Transform) {
        if let Some([rest, given]) = &mut self.0 {
            let own = |now: Vec3, given, rest| Vec3::select(now.cmpne(given), now, rest);
            rest.translation = own(now.translation, given.translation, rest.translation);
            rest.scale = own(now.scale, given.scale, rest.scale);
            if now.rotation != given.rotation {
                rest.rotation = now.rotation;
            }
        }
    }
}

/// Where a beat's places lie in the world.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Plane {
    Screen,
    Ground,
}

impl Plane {
    #[inline]
    pub fn place(self, translation: Vec3) -> Point {
        match self {
            Plane::Screen => translation.xy().into(),
            Plane::Ground => translation.xz().into(),
        }
    }

    /// The transform in a pose of a child that rests at `rest`, under a subject that has this
    /// transform in the world.
    #[inline]
    fn posed(self, pose: &Pose, subject: &Transform, rest: &Transform) -> Transform {
        let here = self.place(subject.translation);
        let away = pose.position.map_or(pose.offset, |it| it - here);
        let (lift, scale) = (pose.lift, pose.scale);
        let (way, scale, turn) = match self {
            Plane::Screen => (
                Vec2::from(away + lift).extend(0.0),
                vec3(scale.x, scale.y, 1.0),
                pose.rotation,
            ),
            Plane::Ground => (
                vec3(away.x + lift.x, -lift.y, away.y),
                vec3(scale.x, scale.y, scale.x),
                -pose.rotation,
            ),
        };
        // Most of a crowd is only moving. Rotating it by nothing was a tenth of its cost.
        if turn == 0.0 && subject.rotation == Quat::IDENTITY && subject.scale == Vec3::ONE {
            return Transform {
                translation: way + scale * rest.translation,
                scale: scale * rest.scale,
                ..*rest
            };
        }
        let inward = subject.rotation.inverse();
        let translation = inward * way / subject.scale;
        let change = Transform {
            translation: Vec3::select(translation.is_finite_mask(), translation, Vec3::ZERO),
            rotation: Quat::from_axis_angle(inward * Vec3::Z, turn),
            scale,
        };
        change * *rest
    }
}

/// A subject's own `GlobalTransform` is a frame old, and the rules may just have moved it.
#[inline]
pub(crate) fn in_the_world(
    own: &Transform,
    parent: Option<&ChildOf>,
    parents: &Query<&GlobalTransform>,
) -> Transform {
    match parent.and_then(|it| parents.get(it.parent()).ok()) {
        Some(parent) => parent.mul_transform(*own).compute_transform(),
        None => *own,
    }
}

pub(crate) fn pose<C: Send + Sync + 'static>(
    wallop: Res<Wallop<C>>,
    plane: Res<Plane>,
    mut children: Query<(
        &ChildOf,
        &mut Transform,
        &mut Resting,
        Option<&mut Paint>,
        Has<Sprite>,
    )>,
    subjects: Query<(&Transform, Option<&ChildOf>, Option<&Ghost>), Without<Resting>>,
    parents: Query<&GlobalTransform>,
) {
    if !wallop.is_changing {
        return;
    }
    let frame = wallop.frame();
    for (child_of, mut transform, mut resting, paint, has_sprite) in &mut children {
        let Ok((own, parent, ghost)) = subjects.get(child_of.parent()) else {
            continue;
        };
        let mut pose = ghost.map_or_else(|| frame.pose(&child_of.parent()), |it| it.pose);
        match paint {
            Some(mut paint) => {
                if pose.tint.a > 0.0 || paint.tint.alpha() > 0.0 || pose.opacity != paint.opacity {
                    paint.set_if_neq(Paint::of(&pose));
                }
                pose.scale = pose.scale * if has_sprite { 1.0 } else { pose.opacity };
            }
            None => pose = only_its_moves(pose),
        }
        let resting = resting.bypass_change_detection();
        if transform.is_changed() {
            resting.take_in(&transform);
        }
        if pose.position.is_none() && is_unbent(&pose) {
            if let Some([rest, _]) = resting.0.take() {
                *transform = rest;
            }
        } else {
            let [rest, given] = resting.0.get_or_insert([*transform; 2]);
            *given = plane.posed(&pose, &in_the_world(own, parent, &parents), rest);
            *transform = *given;
        }
    }
}

#[inline]
fn is_unbent(pose: &Pose) -> bool {
    let parts = |it: &Pose| (it.offset, it.lift, it.scale, it.rotation);
    parts(pose) == parts(&Pose::REST)
}

/// It still comes in and goes with its subject.
fn only_its_moves(pose: Pose) -> Pose {
    let mut moved = Pose::REST;
    moved.position = pose.position.map(|it| it - pose.offset + pose.travel);
    moved.scale = moved.scale * pose.opacity;
    moved
}
