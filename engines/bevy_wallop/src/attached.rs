//! Keeps attached effects with their entities.

use bevy::prelude::*;
use wallop::{Attachment, Point};

use crate::Wallop;
use crate::ghost::Ghost;
use crate::subject::{Plane, in_the_world};

/// An effect that loops on a subject, and where that entity last was.
pub(crate) struct Attached {
    pub attachment: Attachment,
    pub subject: Entity,
    pub place: Option<Point>,
}

/// One follows a subject that is moved with no beat, and goes when that has been seen to go.
pub(crate) fn follow<C: Send + Sync + 'static>(
    mut wallop: ResMut<Wallop<C>>,
    plane: Res<Plane>,
    subjects: Query<(&Transform, Option<&ChildOf>)>,
    parents: Query<&GlobalTransform>,
    ghosts: Query<&Ghost>,
) {
    let (now, wallop) = (wallop.now(), &mut *wallop);
    let playback = &mut wallop.playback;
    wallop.attached.retain_mut(|it| {
        let Ok((own, parent)) = subjects.get(it.subject) else {
            let has_a_ghost = ghosts.iter().any(|ghost| ghost.of == it.subject);
            if !has_a_ghost {
                playback.detach(now, it.attachment);
            }
            return has_a_ghost;
        };
        let place = plane.place(in_the_world(own, parent, &parents).translation);
        if !playback.frame(now).is_busy(&it.subject) && it.place.replace(place) != Some(place) {
            playback.set_place(&it.subject, place);
            wallop.is_changing = true;
        }
        true
    });
}
