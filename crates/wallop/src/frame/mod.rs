//! What to draw at one moment.

mod comfort;
mod items;
mod numbers;
mod quads;
mod subjects;

pub use items::{
    Action, Beam, Custom, Decal, Ghost, Light, Missile, Particle, Patch, Phase, Pose, Ring, Role,
    Rumble, Sign, SignKind, Sound, Text, View,
};
pub use quads::{Label, Layer, Quad, Stamp};

use crate::effect::{Kind, Moment};
use crate::scene::{Live, MOST_MARKS, Scene};
use crate::time::Ticks;
use crate::{Color, Point, Space};
use comfort::Tints;

/// Everything to draw at one moment. It works out each part as you ask for it, and allocates
/// nothing. Draw what your game has a use for, and ignore the rest.
///
/// ```
/// use wallop::{Beat, Feel, Playback, Time};
///
/// let mut playback: Playback<char, ()> = Playback::new(Feel::default());
/// playback.play(Time::ZERO, Beat::new("hit").at('o', (3, 1)).text("7"));
///
/// let frame = playback.frame(Time::from_millis(30));
/// assert!(frame.pose(&'o').tint.a > 0.5);
/// assert_eq!(frame.texts().next().unwrap().text, "7");
/// assert!(frame.particles().count() > 0);
/// ```
#[derive(Debug)]
pub struct Frame<'a, Id> {
    scene: &'a Scene<Id>,
    time: Ticks,
    /// Whether a move is all that there can be to a pose.
    is_plain: bool,
}

impl<Id> Clone for Frame<'_, Id> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Id> Copy for Frame<'_, Id> {}

/// Picks the effects of one kind.
macro_rules! only {
    ($kind:ident $(($effect:ident) if $guard:expr)?) => {
        |kind: &'a Kind| match kind {
            Kind::$kind(effect) $(if { let $effect = effect; $guard })? => Some(effect),
            _ => None,
        }
    };
}

impl<'a, Id: Ord> Frame<'a, Id> {
    pub(crate) fn new(scene: &'a Scene<Id>, time: Ticks) -> Self {
        let is_plain = !scene.comfort.reduced_motion && scene.attached.loops.is_empty();
        Frame {
            scene,
            time,
            is_plain,
        }
    }

    /// The effects on no subject that `pick` selects, that are playing, and that the player's comfort
    /// lets through. `pick` comes first, so that the flash guard is not looked up for the others.
    fn playing<T>(
        self,
        pick: impl Fn(&'a Kind) -> Option<T>,
    ) -> impl Iterator<Item = (&'a Live, T, Moment<'a>)> {
        let effects = self.scene.effects.open(self.time);
        effects.filter_map(move |live| Some((live, pick(live.kind())?, self.moment(live)?)))
    }

    /// The same, and those that are attached.
    fn playing_or_attached<T: Copy>(
        self,
        pick: impl Fn(&'a Kind) -> Option<T> + Copy,
    ) -> impl Iterator<Item = (&'a Live, T, Moment<'a>)> {
        self.playing(pick)
            .chain(self.looping(&self.scene.attached.loops, pick))
    }

    /// The same of those that stay on the ground. Under reduced motion they are there at once.
    fn marks<T>(
        self,
        pick: impl Fn(&'a Kind) -> Option<T>,
    ) -> impl Iterator<Item = (T, Moment<'a>)> {
        let marks = self.scene.marks.open(self.time);
        let older = marks.len().saturating_sub(MOST_MARKS);
        marks
            .skip(older)
            .filter(move |live| live.start <= self.time)
            .filter_map(move |live| {
                let (picked, now) = (pick(live.kind())?, self.guarded(live));
                Some((
                    picked,
                    if self.still() {
                        Moment {
                            age_ms: f32::MAX,
                            t: 1.0,
                            ..now
                        }
                    } else {
                        now
                    },
                ))
            })
    }

    /// What its places and sizes mean.
    pub fn space(self) -> Space {
        self.scene.space
    }

    /// How far to move the world. Leave panels, and the cell under the mouse, where they are.
    pub fn camera(self) -> Point {
        let mut total = Point::ZERO;
        self.playing(only!(Shake))
            .for_each(|(_, shake, now)| total += shake.offset(&now) * now.weight);
        self.playing(only!(Kick))
            .for_each(|(_, kick, now)| total += kick.offset(&now) * now.weight);
        total * self.scene.comfort.shake
    }

    /// Where to look and how closely, for a camera that would otherwise be on `centre`. That is
    /// what it gives, unless a [`Focus`](crate::effect::Focus) or a [`Zoom`](crate::effect::Zoom) is playing.
    pub fn view(self, centre: impl Into<Point>) -> View {
        let mut view = View {
            centre: centre.into().tamed(),
            zoom: 1.0,
        };
        self.playing(only!(Focus)).for_each(|(live, focus, now)| {
            focus.frame(&now, live.length_ms(), self.still(), &mut view)
        });
        let growths = self
            .playing(only!(Zoom))
            .map(|(live, zoom, now)| zoom.growth(&now, live.length_ms()));
        let (least, most) = growths.fold((0f32, 0f32), |(least, most), it| {
            (least.min(it), most.max(it))
        });
        let most = most * self.scene.comfort.shake;
        let allowed = self
            .playing(only!(Focus))
            .map(|(live, focus, now)| focus.allows(&now, live.length_ms(), view, most));
        let most = allowed.fold(most, f32::min);
        view.zoom *= (1.0 + least * self.scene.comfort.shake) * (1.0 + most);
        view
    }

    /// A colour to paint over the whole view.
    pub fn tint(self) -> Color {
        let mut tints = Tints::default();
        self.playing(only!(Tint))
            .for_each(|(_, tint, now)| tints.add(tint.tint(&now), &now));
        tints.color()
    }

    /// The marks on the ground, oldest first.
    pub fn decals(self) -> impl Iterator<Item = Decal<'a>> {
        self.marks(only!(Decal))
            .flat_map(|(decal, now)| decal.marks(now))
    }

    /// The cells that are flashing.
    pub fn patches(self) -> impl Iterator<Item = Patch> {
        self.playing_or_attached(only!(Area))
            .flat_map(|(_, area, now)| area.patches(now))
    }

    /// The lights that are on.
    pub fn lights(self) -> impl Iterator<Item = Light> {
        self.playing_or_attached(only!(Light))
            .flat_map(|(live, light, now)| light.lights(now, live.length_ms()))
    }

    /// The beams that are on.
    pub fn beams(self) -> impl Iterator<Item = Beam> {
        self.playing_or_attached(only!(Beam))
            .map(|(_, beam, now)| beam.show(&now))
    }

    /// The rings that are expanding.
    pub fn rings(self) -> impl Iterator<Item = Ring> {
        self.playing_or_attached(only!(Ring))
            .map(|(_, ring, now)| ring.show(&now))
    }

    /// The missiles in flight.
    pub fn missiles(self) -> impl Iterator<Item = Missile> {
        self.playing(only!(Missile))
            .map(|(_, missile, now)| missile.show(&now))
    }

    /// The particles of every puff and trail, and those that have stayed. With thousands of them,
    /// `for_each` is faster than a `for` loop.
    #[inline]
    pub fn particles(self) -> impl Iterator<Item = Particle> {
        let landing = self
            .playing_or_attached(only!(Puff(it) if it.comes_down()))
            .map(|(_, puff, now)| (puff, now));
        let landing = self
            .marks(only!(Puff))
            .chain(landing)
            .flat_map(|(puff, now)| puff.landing(now));
        let trails = self
            .playing(only!(Trail))
            .flat_map(|(live, trail, now)| trail.particles(now, live.length_ms()));
        let flying = self.playing_or_attached(only!(Puff(it) if !it.comes_down()));
        landing
            .chain(trails)
            .chain(flying.flat_map(|(_, puff, now)| puff.flying(now)))
    }

    /// The floating numbers and words.
    pub fn texts(self) -> impl Iterator<Item = Text<'a>> {
        let tracks = self.scene.subjects.affected(self.time);
        self.stacked(&self.scene.effects, false)
            .chain(tracks.flat_map(move |(_, track)| self.stacked(&track.effects, true)))
    }

    /// The game's own kinds of effect.
    pub fn customs(self) -> impl Iterator<Item = Custom<'a>> {
        self.playing_or_attached(only!(Custom))
            .map(|(_, custom, now)| Custom {
                name: &custom.name,
                progress: custom.ease.at(now.t),
                from: now.cast.from,
                at: now.at(),
                lift: now.lift,
                size: now.reach(custom.size * now.cast.bulk),
                count: custom.count,
                amount: custom.amount,
                color: now.paint(custom.color, 1.0),
                text: now.cast.text(),
                seed: now.cast.seed,
            })
    }
}
