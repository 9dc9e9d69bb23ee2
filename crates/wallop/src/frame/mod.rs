//! What to draw at one moment.

mod comfort;
mod items;
mod subjects;

pub use items::{
    Beam, Custom, Ghost, Light, Missile, Particle, Patch, Pose, Ring, Sign, SignKind, Sound, Text,
};

use crate::effect::{Kind, Moment};
use crate::scene::{Live, Scene};
use crate::time::Ticks;
use crate::{Color, Point};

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
}

impl<Id> Clone for Frame<'_, Id> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Id> Copy for Frame<'_, Id> {}

/// The playing effects of one kind that are on no subject, each with its settings and moment.
macro_rules! playing {
    ($frame:expr, $kind:ident) => {
        $frame.playing(&$frame.scene.effects, |kind| match kind {
            Kind::$kind(effect) => Some(effect),
            _ => None,
        })
    };
}

impl<'a, Id: Ord> Frame<'a, Id> {
    pub(crate) fn new(scene: &'a Scene<Id>, time: Ticks) -> Self {
        Frame { scene, time }
    }

    /// Those of `effects` that `pick` selects, that are playing, and that the player's comfort lets
    /// through. `pick` comes first, so that the flash guard is not looked up for the others.
    fn playing<T>(
        self,
        effects: &'a [Live],
        pick: impl Fn(&'a Kind) -> Option<T>,
    ) -> impl Iterator<Item = (&'a Live, T, Moment<'a>)> {
        effects
            .iter()
            .filter_map(move |live| Some((live, pick(live.kind())?, self.moment(live)?)))
    }

    /// How far to move the world. Leave panels, and the cell under the mouse, where they are.
    pub fn camera(self) -> Point {
        let mut total = Point::ZERO;
        let is_camera = |kind: &&Kind| matches!(kind, Kind::Shake(_) | Kind::Kick(_));
        for (_, kind, now) in self.playing(&self.scene.effects, |kind| Some(kind).filter(is_camera))
        {
            match kind {
                Kind::Shake(shake) => total += shake.offset(&now) * now.weight,
                Kind::Kick(kick) => total += kick.offset(&now) * now.weight,
                _ => {}
            }
        }
        total * self.scene.comfort.shake
    }

    /// A colour to paint over the whole view.
    pub fn tint(self) -> Color {
        self.layered(playing!(self, Tint).map(|(live, tint, now)| (live, tint.tint(&now))))
    }

    /// The cells that are flashing.
    pub fn patches(self) -> impl Iterator<Item = Patch> {
        playing!(self, Area).flat_map(|(_, area, now)| area.patches(now))
    }

    /// The lights that are on.
    pub fn lights(self) -> impl Iterator<Item = Light> {
        playing!(self, Light).flat_map(|(live, light, now)| light.lights(now, live.length_ms()))
    }

    /// The beams that are on.
    pub fn beams(self) -> impl Iterator<Item = Beam> {
        playing!(self, Beam).map(|(_, beam, now)| beam.show(&now))
    }

    /// The rings that are expanding.
    pub fn rings(self) -> impl Iterator<Item = Ring> {
        playing!(self, Ring).map(|(_, ring, now)| ring.show(&now))
    }

    /// The missiles in flight.
    pub fn missiles(self) -> impl Iterator<Item = Missile> {
        playing!(self, Missile).map(|(_, missile, now)| missile.show(&now))
    }

    /// The particles of every puff and trail. With thousands of them, `for_each` is faster than
    /// a `for` loop.
    #[inline]
    pub fn particles(self) -> impl Iterator<Item = Particle> {
        let trails = playing!(self, Trail)
            .flat_map(|(live, trail, now)| trail.particles(now, live.length_ms()));
        let puffs = playing!(self, Puff).flat_map(|(_, puff, now)| puff.particles(now));
        trails.chain(puffs)
    }

    /// The floating numbers and words.
    pub fn texts(self) -> impl Iterator<Item = Text<'a>> {
        let tracks = self.scene.subjects.tracks.iter();
        self.stacked(&self.scene.effects, false)
            .chain(tracks.flat_map(move |track| self.stacked(&track.effects, true)))
    }

    /// The game's own kinds of effect.
    pub fn customs(self) -> impl Iterator<Item = Custom<'a>> {
        playing!(self, Custom).map(|(_, custom, now)| Custom {
            name: &custom.name,
            progress: custom.ease.at(now.t),
            from: now.cast.from,
            at: now.cast.at,
            size: now.reach(custom.size),
            count: custom.count,
            amount: custom.amount,
            color: now.paint(custom.color, 1.0),
            text: now.cast.text(),
            seed: now.cast.seed,
        })
    }
}
