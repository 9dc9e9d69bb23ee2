//! Keeps attached effects with their entities.

use bevy::prelude::*;
use wallop::{Attachment, Point};

use crate::subject::{Plane, in_the_world};
use crate::{Ghost, Wallop};

/// An effect that loops on a subject.
pub(crate) struct Attached {
    pub attachment: Attachment,
    /// The one that it follows, and then any others that its beat names.
    subjects: Vec<Entity>,
    /// Where its beat put it, and where its entity was then.
    place: Point,
    first: Option<Point>,
    /// Where its entity last was, unless a beat may have moved the effect since.
    last: Option<Point>,
}

impl Attached {
    pub fn new(attachment: Attachment, subjects: &[(Entity, Point)]) -> Option<Attached> {
        Some(Attached {
            attachment,
            place: subjects.first()?.1,
            subjects: subjects.iter().map(|it| it.0).collect(),
            first: None,
            last: None,
        })
    }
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
    let is_on_show = |id: &Entity| subjects.contains(*id) || ghosts.iter().any(|it| it.of == *id);
    wallop.attached.retain_mut(|it| {
        if !it.subjects.iter().all(is_on_show) {
            playback.detach(now, it.attachment);
            return false;
        }
        if let Ok((own, parent)) = subjects.get(it.subjects[0]) {
            let here = plane.place(in_the_world(own, parent, &parents).translation);
            let first = *it.first.get_or_insert_with(|| *it.last.insert(here));
            if playback.frame(now).is_busy(&it.subjects[0]) {
                it.last = None;
            } else if it.last.replace(here) != Some(here) {
                playback.set_place(&it.subjects[0], it.place + (here - first));
                wallop.is_changing = true;
            }
        }
        true
    });
}
