//! The parts of a frame that belong to subjects: poses, ghosts, numbers and gauges.

use super::{Frame, Ghost, Pose, Text};
use crate::effect::Kind;
use crate::scene::{Live, Track, Travel};
use crate::time::Ticks;
use crate::{Point, Space};

/// How long before a new number appears the older ones begin to make room for it.
const MAKING_ROOM: Ticks = 40_000;
/// Numbers on no subject stack by place, at this many places at once.
const PLACES_STACKED: usize = 8;

#[inline]
fn moved(travel: Travel, space: &Space) -> Pose {
    Pose {
        offset: travel.offset,
        travel: travel.offset,
        lift: space.up(travel.lift),
        ..Pose::REST
    }
}

impl<'a, Id: Ord> Frame<'a, Id> {
    /// How to draw a subject. Any subject has a pose; most of the time it is [`Pose::REST`].
    pub fn pose(self, id: &Id) -> Pose {
        self.track(id)
            .map_or(Pose::REST, |track| self.pose_of(track))
    }

    /// The pose of each subject that is [busy](Self::is_busy), in the order in which they became so.
    #[inline]
    pub fn poses(self) -> impl Iterator<Item = (&'a Id, Pose)> {
        let subjects = &self.scene.subjects;
        let (still, all) = (
            self.still(),
            subjects
                .ids
                .iter()
                .zip(&subjects.glides)
                .zip(&subjects.tracks),
        );
        all.filter_map(move |((id, glide), track)| {
            if let Some(glide) = glide.as_ref().filter(|_| !still)
                && let Some(travel) = glide.travel(self.time)
            {
                return Some((
                    id,
                    Pose {
                        position: Some(glide.to + travel.offset),
                        ..moved(travel, &self.scene.space)
                    },
                ));
            }
            (self.time < track.end).then(|| (id, self.pose_of(track)))
        })
    }

    /// Whether anything is happening to a subject, or has yet to.
    pub fn is_busy(self, id: &Id) -> bool {
        self.track(id).is_some()
    }

    /// The subjects that are gone from the game and still on show.
    pub fn ghosts(self) -> impl Iterator<Item = Ghost<'a, Id>> {
        self.all_ghosts(move |live| live.start <= self.time)
    }

    /// [`ghosts`](Self::ghosts), and the subjects whose ghost has yet to begin. A game that draws
    /// straight from its final world has lost those already, and so draws these instead.
    pub fn departed(self) -> impl Iterator<Item = Ghost<'a, Id>> {
        self.all_ghosts(|_| true)
    }

    /// A subject's eased bar or counter, while it is changing or has yet to. Otherwise draw the
    /// game's own value.
    pub fn gauge(self, id: &Id, name: &str) -> Option<f32> {
        let mut value: Option<f32> = None;
        for live in &self.track(id)?.effects {
            let (Kind::Gauge(gauge), Some(change)) = (live.kind(), live.cast.gauge(name)) else {
                continue;
            };
            if self.time < live.end {
                let t = live.progress(self.time);
                let done = if self.still() {
                    f32::from(self.time >= live.start)
                } else {
                    gauge.ease.at(t)
                };
                value =
                    Some(value.unwrap_or(change.before) + (change.after - change.before) * done);
            }
        }
        value
    }

    fn track(self, id: &Id) -> Option<&'a Track> {
        let subjects = &self.scene.subjects;
        Some(&subjects.tracks[subjects.place_of(id)?]).filter(|track| self.time < track.end)
    }

    fn tracks(self) -> impl Iterator<Item = (&'a Id, &'a Track)> {
        let subjects = &self.scene.subjects;
        subjects
            .ids
            .iter()
            .zip(&subjects.tracks)
            .filter(move |(_, track)| self.time < track.end)
    }

    #[inline(never)]
    fn pose_of(self, track: &'a Track) -> Pose {
        let mut pose = if self.still() {
            Pose::REST
        } else {
            moved(track.travel(self.time), &self.scene.space)
        };
        if !track.effects.is_empty() {
            self.react(&track.effects, &mut pose);
        }
        pose.position = Some(track.place(self.time) + pose.offset);
        pose
    }

    fn react(self, effects: &'a [Live], pose: &mut Pose) {
        let unlit = |kind: &'a Kind| (!kind.is_bright()).then_some(kind);
        for (live, kind, now) in self.playing(effects, unlit) {
            let bend = match kind {
                Kind::Lunge(lunge) => lunge.bend(&now, live.length_ms()),
                Kind::Recoil(recoil) => recoil.bend(&now),
                Kind::Shudder(shudder) => shudder.bend(&now),
                Kind::Squash(squash) => squash.bend(&now),
                Kind::Pop(pop) => pop.bend(&now),
                Kind::Tilt(tilt) => tilt.bend(&now),
                Kind::Fade(fade) => {
                    pose.opacity *= 1.0 - (1.0 - fade.opacity(now.t)) * now.weight;
                    continue;
                }
                _ => continue,
            };
            pose.offset += bend.offset * now.weight;
            pose.scale += bend.stretch * now.weight;
            pose.rotation += bend.rotation * now.weight;
        }
        pose.scale = Point::new(pose.scale.x.max(0.0), pose.scale.y.max(0.0));

        // A subject that is to fade in stays hidden until then, unless it fades out first.
        let first_fade = effects
            .iter()
            .filter(|live| self.time < live.end)
            .find_map(|live| match live.kind() {
                Kind::Fade(fade) => Some((live.start, fade)),
                _ => None,
            });
        if let Some((_, fade)) = first_fade.filter(|(start, _)| self.time < *start) {
            pose.opacity *= fade.opacity(0.0);
        }
        let flashes = self.playing(effects, |kind| match kind {
            Kind::Flash(flash) => Some(flash),
            _ => None,
        });
        pose.tint = self.layered(flashes.map(|(live, flash, now)| (live, flash.tint(&now))));
    }

    fn all_ghosts(
        self,
        wanted: impl Fn(&Live) -> bool + Copy,
    ) -> impl Iterator<Item = Ghost<'a, Id>> {
        self.tracks().filter_map(move |(id, track)| {
            let mut lives = track
                .effects
                .iter()
                .filter(|live| self.time < live.end && wanted(live));
            let (live, ghost) = lives.find_map(|live| match live.kind() {
                Kind::Ghost(ghost) => Some((live, ghost)),
                _ => None,
            })?;
            let gone = ghost.ease.at(live.progress(self.time));
            let mut pose = self.pose_of(track);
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
        })
    }

    /// The numbers among `effects`, each pushed up clear of the newer ones.
    pub(super) fn stacked(
        self,
        effects: &'a [Live],
        on_one_subject: bool,
    ) -> impl Iterator<Item = Text<'a>> {
        let numbers = effects
            .iter()
            .rev()
            .filter_map(move |live| match live.kind() {
                Kind::Number(number)
                    if (live.start - MAKING_ROOM..live.end).contains(&self.time) =>
                {
                    Some((live, number))
                }
                _ => None,
            });
        // For each of the latest places, the lowest height that is clear of the newer numbers.
        let mut places = [(Point::ZERO, f32::MIN); PLACES_STACKED];
        numbers.filter_map(move |(live, number)| {
            let place = if on_one_subject {
                Point::ZERO
            } else {
                live.cast.at
            };
            let known = places.iter().position(|(at, _)| *at == place);
            places[..=known.unwrap_or(PLACES_STACKED - 1)].rotate_right(1);
            places[0] = (
                place,
                if known.is_some() {
                    places[0].1
                } else {
                    f32::MIN
                },
            );
            let clear = &mut places[0].1;
            let own = number.height(if self.still() {
                0.0
            } else {
                live.progress(self.time)
            });
            let height = if number.stack { own.max(*clear) } else { own };
            let early = (live.start - self.time).max(0) as f32 / MAKING_ROOM as f32;
            if early == 0.0 || !self.still() {
                *clear = height + number.size * (1.0 - early);
            }
            Some(number.show(&self.moment(live)?, height, self.still()))
        })
    }
}
