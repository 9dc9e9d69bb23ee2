//! The parts of a frame that belong to subjects: poses, actions, ghosts and gauges.

use super::comfort::Tints;
use super::{Action, Frame, Ghost, Pose};
use crate::effect::{Bend, Home, Kind, Moment};
use crate::scene::{Brief, Facing, Live, Reacting, Track, Travel};
use crate::{Color, Point, Space};

#[inline]
fn moved(place: Point, travel: Travel, facing: Facing, space: &Space) -> Pose {
    Pose {
        position: Some(place + travel.offset),
        offset: travel.offset,
        travel: travel.offset,
        lift: space.up(travel.lift),
        ..turned(facing)
    }
}

#[inline]
fn turned(facing: Facing) -> Pose {
    Pose {
        facing: facing.way,
        faces_left: facing.is_left,
        ..Pose::REST
    }
}

/// The same pose. Copied part by part, it lets the caller keep a plain move's in registers, and
/// leave out what it does not read.
#[inline(always)]
fn by_parts(pose: Pose) -> Pose {
    let point = |it: Point| Point::new(it.x, it.y);
    Pose {
        position: pose.position.map(point),
        offset: point(pose.offset),
        travel: point(pose.travel),
        scale: point(pose.scale),
        lift: point(pose.lift),
        tint: pose.tint.faded(1.0),
        facing: point(pose.facing),
        ..pose
    }
}

/// A pose that effects are being added to.
struct Posing {
    pose: Pose,
    /// Where it would be with no offset.
    place: Option<Point>,
    stretch: Point,
    tints: Tints,
    is_still: bool,
}

impl Posing {
    #[inline]
    fn bend(&mut self, bend: Bend, share: f32) {
        self.pose.offset += bend.offset * share;
        self.pose.rotation += bend.rotation * share;
        self.stretch += bend.stretch * share;
    }

    fn add(&mut self, live: &Live, now: &Moment) {
        match live.kind() {
            _ if let Some(own) = live.reaction => {
                self.bend(own.bend, own.swing.at(now.t) * now.weight)
            }
            Kind::Lunge(lunge) => self.bend(lunge.bend(now, live.length_ms()), now.weight),
            Kind::Flash(flash) => self.tints.add(flash.tint(now), now),
            Kind::Fade(fade) => self.pose.opacity *= 1.0 - (1.0 - fade.opacity(now.t)) * now.weight,
            Kind::Keyframes(keyframes) => {
                keyframes.apply(now, live.length_ms(), self.is_still, &mut self.pose);
                self.tints.add(keyframes.color(now, live.length_ms()), now);
            }
            _ => {}
        }
    }

    #[inline]
    fn finish(self) -> Pose {
        let Posing { pose, stretch, .. } = self;
        let scaled = |scale: f32, stretch: f32| (scale * (1.0 + stretch).max(0.0)).clamp(0.0, 1e9);
        Pose {
            position: self.place.map(|place| place + pose.offset),
            scale: Point::new(
                scaled(pose.scale.x, stretch.x),
                scaled(pose.scale.y, stretch.y),
            ),
            tint: if pose.tint.a > 0.0 {
                pose.tint.over(self.tints.color())
            } else {
                self.tints.color()
            },
            ..pose
        }
    }
}

impl<'a, Id: Ord> Frame<'a, Id> {
    /// How to draw a subject. Any subject has a pose; most of the time it is [`Pose::REST`].
    ///
    /// It is quickest when subjects are asked for in the same order on each frame, whichever that is.
    #[inline(always)]
    pub fn pose(self, id: &Id) -> Pose {
        let found = self.scene.subjects.find(id);
        match found {
            Some((_, brief)) if let Some(pose) = self.brief_pose(brief) => pose,
            _ => by_parts(self.any_pose(id, found.map(|it| it.0))),
        }
    }

    /// The pose of each subject that is [busy](Self::is_busy), in the order in which they became so.
    #[inline]
    pub fn poses(self) -> impl Iterator<Item = (&'a Id, Pose)> {
        let subjects = &self.scene.subjects;
        let all = subjects
            .entries
            .iter()
            .map(|it| (&it.id, &it.brief))
            .enumerate();
        all.filter_map(move |(place, (id, brief))| {
            let is_busy = || self.time < subjects.tracks[place].end;
            let pose = self
                .brief_pose(brief)
                .or_else(|| is_busy().then(|| by_parts(self.any_pose(id, Some(place)))))?;
            Some((id, pose))
        })
    }

    /// What a subject or its ghost is doing. If it is in several beats at once, its end comes first,
    /// then its own contact frame, then a beat that has only just landed, then a wind-up, and then
    /// the last to have landed.
    pub fn action(self, id: &Id) -> Option<Action<'a>> {
        let acts = self.track(id)?.acts.open(self.time);
        let acts = acts.filter(|act| (act.start..act.end).contains(&self.time));
        Some(
            acts.max_by_key(|act| act.rank(self.time, self.scene.hold))?
                .action(self.time, self.scene.hold),
        )
    }

    /// Whether anything is happening to a subject, or has yet to. What is attached does not count.
    pub fn is_busy(self, id: &Id) -> bool {
        self.track(id).is_some()
    }

    /// The subjects that are gone from the game and still on show.
    pub fn ghosts(self) -> impl Iterator<Item = Ghost<'a, Id>> {
        let tracks = self.scene.subjects.affected(self.time);
        tracks.filter_map(move |(id, track)| self.ghost(id, track, self.playing_ghost(track)?))
    }

    /// [`ghosts`](Self::ghosts), and the subjects whose ghost has yet to begin, unless they come back.
    /// A game that draws straight from its final world has lost those already, and so draws these instead.
    pub fn departed(self) -> impl Iterator<Item = Ghost<'a, Id>> {
        let subjects = &self.scene.subjects;
        subjects
            .entries
            .iter()
            .map(|it| &it.id)
            .zip(&subjects.tracks)
            .filter_map(move |(id, track)| {
                let last = || {
                    track
                        .presence
                        .all()
                        .rfind(|it| matches!(it.kind(), Kind::Ghost(_)))
                };
                let coming = || {
                    track
                        .gone_in
                        .and_then(|_| last())
                        .filter(|it| self.time < it.end)
                };
                self.ghost(id, track, self.playing_ghost(track).or_else(coming)?)
            })
    }

    /// A subject's eased bar or counter, while it is changing or has yet to. Otherwise draw the
    /// game's own value.
    pub fn gauge(self, id: &Id, name: &str) -> Option<f32> {
        let (_, changes) = self
            .track(id)?
            .gauges
            .iter()
            .find(|gauge| gauge.0 == name)?;
        let mut value: Option<f32> = None;
        for live in changes.all().skip_while(|live| live.end <= self.time) {
            let (Kind::Gauge(gauge), Some(change)) = (live.kind(), live.cast.gauge(name)) else {
                continue;
            };
            let done = match self.still() {
                true => f32::from(self.time >= live.start),
                false => gauge.ease.at(live.progress(self.time)),
            };
            value = Some(value.unwrap_or(change.before) + (change.after - change.before) * done);
            if live.opens > self.time {
                break;
            }
        }
        value
    }

    fn track(self, id: &Id) -> Option<&'a Track> {
        let subjects = &self.scene.subjects;
        Some(&subjects.tracks[subjects.find(id)?.0]).filter(|track| self.time < track.end)
    }

    /// Where a subject is and its lift, if it is busy.
    pub(super) fn whereabouts(self, id: &Id) -> Option<(Point, Point)> {
        let pose = self.own_pose(self.track(id)?);
        Some((pose.position?, pose.lift))
    }

    /// The pose of a track whose brief tells all.
    #[inline(always)]
    fn brief_pose(self, brief: &Brief) -> Option<Pose> {
        match brief {
            Brief::Glide(glide) if !glide.reacts && self.is_plain => Some(moved(
                glide.to,
                glide.travel(self.time)?,
                glide.facing(),
                &self.scene.space,
            )),
            Brief::Reacting(own) if self.is_plain => self.reacting_move(own),
            Brief::Glide(_) | Brief::Reacting(_) | Brief::Other | Brief::Over => None,
        }
    }

    /// The pose of a track that has one move and a few reactions, unless the guard softens one.
    #[inline(always)]
    fn reacting_move(self, own: &Reacting) -> Option<Pose> {
        let (glide, scene) = (&own.glide, self.scene);
        let pose = moved(
            glide.to,
            glide.travel(self.time)?,
            glide.facing(),
            &scene.space,
        );
        let mut posing = self.posing(pose, Some(glide.to));
        for (span, reaction) in own.bends.iter().flatten() {
            if let Some(t) = span.progress(self.time) {
                posing.bend(reaction.bend, reaction.swing.at(t));
            }
        }
        let mut pose = posing.finish();
        if let Some((span, tinge)) = &own.flash
            && let Some(t) = span.progress(self.time)
        {
            (!scene.comfort.flash_guard || scene.guard.lets_through(span.start)).then_some(())?;
            let tint = tinge
                .color
                .faded(tinge.opacity_at(t))
                .faded(scene.comfort.flash);
            pose.tint = if tint.a > 0.0 { tint } else { Color::CLEAR };
        }
        Some(pose)
    }

    #[inline(never)]
    fn any_pose(self, id: &Id, place: Option<usize>) -> Pose {
        let subjects = &self.scene.subjects;
        let mut pose = match place
            .map(|place| (&subjects.entries[place].brief, &subjects.tracks[place]))
        {
            Some((Brief::Glide(glide), track))
                if !self.still()
                    && let Some(travel) = glide.travel(self.time) =>
            {
                self.shown(
                    track,
                    self.reacting(track, glide.to, travel, glide.facing()),
                )
            }
            Some((_, track)) if self.time < track.end => self.shown(track, self.own_pose(track)),
            Some(_) | None => turned(
                self.scene
                    .facings
                    .as_ref()
                    .and_then(|all| all.get(id).copied())
                    .unwrap_or_default(),
            ),
        };
        if !self.scene.attached.loops.is_empty() {
            pose = self.with_attached(id, pose);
        }
        pose
    }

    /// Hidden, if it has yet to come in.
    #[inline]
    fn shown(self, track: &Track, mut pose: Pose) -> Pose {
        if !track.presence.is_empty() {
            pose.opacity *= track.opacity_before_entrance(self.time);
        }
        pose
    }

    #[inline(never)]
    fn own_pose(self, track: &'a Track) -> Pose {
        let travel = if self.still() {
            Travel::default()
        } else {
            track.path.travel(self.time)
        };
        self.reacting(
            track,
            track.path.place(self.time),
            travel,
            track.facing(self.time),
        )
    }

    #[inline]
    fn posing(self, pose: Pose, place: Option<Point>) -> Posing {
        Posing {
            pose,
            place,
            stretch: Point::ZERO,
            tints: Tints::default(),
            is_still: self.still(),
        }
    }

    #[inline(always)]
    fn reacting(self, track: &'a Track, place: Point, travel: Travel, facing: Facing) -> Pose {
        let mut posing = self.posing(moved(place, travel, facing, &self.scene.space), Some(place));
        for live in track
            .effects
            .open(self.time)
            .filter(|live| live.is_playing(self.time))
        {
            match live
                .reaction
                .filter(|_| live.skipped.is_none() && !self.still())
            {
                Some(own) => posing.bend(own.bend, own.swing.at(live.progress(self.time))),
                None => self.add_to(&mut posing, live),
            }
        }
        if !track.presence.is_empty() {
            track
                .presence
                .open(self.time)
                .for_each(|live| self.add_to(&mut posing, live));
        }
        posing.finish()
    }

    #[inline(never)]
    fn add_to(self, posing: &mut Posing, live: &'a Live) {
        if let Some(now) = self.moment(live) {
            posing.add(live, &now);
        }
    }

    #[inline(never)]
    fn with_attached(self, id: &Id, pose: Pose) -> Pose {
        let loops = self.scene.attached.of(id);
        if loops.is_empty() {
            return pose;
        }
        let mut posing = self.posing(pose, pose.position.map(|at| at - pose.offset));
        let is_a_pose = |kind: &Kind| (kind.home() == Home::Subject).then_some(());
        self.looping(loops, is_a_pose)
            .for_each(|(live, (), now)| posing.add(live, &now));
        posing.finish()
    }

    fn playing_ghost(self, track: &'a Track) -> Option<&'a Live> {
        let mut lives = track.presence.open(self.time);
        lives.find(|live| matches!(live.kind(), Kind::Ghost(_)) && live.is_playing(self.time))
    }

    fn ghost(self, id: &'a Id, track: &'a Track, live: &'a Live) -> Option<Ghost<'a, Id>> {
        let Kind::Ghost(ghost) = live.kind() else {
            return None;
        };
        let gone = ghost.ease.at(live.progress(self.time));
        let mut pose = self.own_pose(track);
        if live.is_left_behind {
            let Pose {
                tint,
                facing,
                faces_left,
                ..
            } = pose;
            pose = Pose {
                position: Some(live.cast.at),
                tint,
                facing,
                faces_left,
                ..Pose::REST
            };
        } else {
            pose = self.shown(track, pose);
        }
        pose.opacity *= (1.0 - ghost.fade * gone).clamp(0.0, 1.0);
        if !self.still() {
            pose.scale = pose.scale * (1.0 + (ghost.scale - 1.0) * gone).max(0.0);
            pose.lift += self.scene.space.cells(0.0, -ghost.rise * gone);
            pose.rotation += ghost.degrees.to_radians() * gone * self.scene.space.down;
        }
        Some(Ghost {
            id,
            look: live.cast.look,
            at: pose.position_or(live.cast.at),
            pose,
        })
    }
}
