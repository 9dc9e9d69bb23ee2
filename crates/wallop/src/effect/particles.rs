//! Particles. Each one's place is a formula of its age, so none has any state.

use super::{Cast, Moment};
use crate::frame::Particle;
use crate::time::{Ticks, millis, ticks};
use crate::{Color, Point, Space, hash};

/// The most particles in one puff or trail.
const MOST: usize = 2048;

/// How many places a puff along a path has to each cell.
const PLACES_PER_CELL: f32 = 2.0;

/// What makes one particle differ from the next.
#[derive(Clone, Copy)]
struct Launch {
    /// Each axis from -1 to 1.
    velocity: Point,
    white: f32,
}

/// A puff reads a run of these from a place that its seed picks, and so hashes nothing per frame.
type Launches = [Launch; 2 * MOST];

static SQUARE: Launches = launches(false);
static ROUND: Launches = launches(true);

const fn launches(round: bool) -> Launches {
    let mut table = [Launch {
        velocity: Point::ZERO,

        white: 0.0,
    }; 2 * MOST];
    let (mut filled, mut tried) = (0, 0);
    while filled < table.len() {
        let (x, y) = (hash::signed(tried, 0), hash::signed(tried, 1));
        if !round || x * x + y * y <= 1.0 {
            let white = hash::share(tried, 2);
            table[filled] = Launch {
                velocity: Point::new(x, y),
                white,
            };
            filled += 1;
        }
        tried += 1;
    }
    table
}

fn run(table: &'static Launches, seed: u64) -> &'static [Launch] {
    &table[(seed % MOST as u64) as usize..][..MOST]
}

#[inline]
fn whitened(color: Color, by: f32) -> Color {
    let part = |part: f32| if part + by < 1.0 { part + by } else { 1.0 };
    Color {
        r: part(color.r),
        g: part(color.g),
        b: part(color.b),
        a: color.a,
    }
}

choice! {
    /// Where a [`Puff`] comes from.
    Scatter {
        /// Where the effect happens.
        Spot = "spot",
        /// Each cell of the beat's area.
        Area = "area",
        /// Every half cell of the way from the beat's actor to its target.
        Path = "path",
    }
}

effect! {
    /// A burst of additive particles, which all fade to nothing over its length.
    Puff(420.0, Impact) [color: None] {
        /// How many there are, at each place that it comes from.
        count: u32 = 14 => 0.0..=2048.0;
        /// How wide each is.
        size: f32 = 0.16 => 0.0..=16.0;
        /// The top speed, in cells a second.
        speed: f32 = 5.0 => 0.0..=256.0;
        /// Whether that is the top speed in any direction, or else on each axis.
        round: bool = true;
        /// A further speed that all share, along the line of the blow.
        push: f32 = 0.0 => -256.0..=256.0;
        /// How quickly they slow: speed falls by a factor of e, this many times a second.
        drag: f32 = 5.0 => 0.0..=100.0;
        /// How they fall, in cells a second each second. A negative gravity makes them rise.
        gravity: f32 = 0.0 => -256.0..=256.0;
        /// The shortest life of one.
        min_life_ms: f32 = 200.0 => 1.0..=60_000.0;
        /// The longest life of one.
        max_life_ms: f32 = 420.0 => 1.0..=60_000.0;
        /// The share of its size that each has lost by the end of its life.
        shrink: f32 = 0.7 => 0.0..=1.0;
        /// The most white that is added to one.
        whiten: f32 = 0.4 => 0.0..=1.0;
        /// How far from the middle the farthest one starts.
        radius: f32 = 0.0 => 0.0..=16.0;
        /// How far above the middle of its place it starts.
        above: f32 = 0.0 => -16.0..=16.0;
        /// Whether it comes from one spot, each cell of the beat's area, or all along its path.
        scatter: Scatter = Scatter::Spot;
        /// How much later a place puffs for each cell of its distance from where it begins.
        spread_ms: f32 = 0.0 => 0.0..=1000.0;
    }
}

impl Puff {
    pub(crate) fn scaled_count(&self, power: f32) -> usize {
        libm::ceilf(self.count as f32 * power) as usize
    }

    /// How far a particle that set off at one unit a second has come.
    pub(crate) fn travelled(&self, seconds: f32) -> f32 {
        if self.drag < 1e-3 {
            seconds
        } else {
            -libm::expm1f(-self.drag * seconds) / self.drag
        }
    }

    /// How many places it comes from. A vast area is thinned, to keep within [`MOST`] particles.
    pub(crate) fn place_count(&self, cast: &Cast, space: &Space) -> usize {
        let wanted = match self.scatter {
            Scatter::Spot => return 1,
            Scatter::Area => cast.area().len(),
            Scatter::Path => {
                libm::ceilf(PLACES_PER_CELL * (cast.to - cast.from).length() / space.cell) as usize
            }
        };
        wanted.min(MOST / self.count.max(1) as usize).max(1)
    }

    /// Each place that it comes from, and how many milliseconds that waits.
    #[inline]
    fn places<'a>(
        &'a self,
        cast: &'a Cast,
        space: &'a Space,
    ) -> impl Iterator<Item = (Point, f32)> + 'a {
        let count = self.place_count(cast, space);
        (0..count).map(move |index| {
            let (first, at) = match self.scatter {
                Scatter::Spot => return (cast.at, 0.0),
                Scatter::Area => (cast.at, cast.area()[index * cast.area().len() / count]),
                Scatter::Path => (
                    cast.from,
                    cast.from.lerp(cast.to, index as f32 / count as f32),
                ),
            };
            (at, self.spread_ms * (at - first).length() / space.cell)
        })
    }

    /// How long the last place waits.
    pub(crate) fn spreading(&self, cast: &Cast, space: &Space) -> Ticks {
        let waits = self.places(cast, space).map(|(_, wait_ms)| ticks(wait_ms));
        waits.max().unwrap_or(0)
    }

    #[inline]
    pub(crate) fn particles<'a>(&'a self, now: Moment<'a>) -> impl Iterator<Item = Particle> + 'a {
        let color = now.paint(self.color, 1.0);
        let cells = (now.cast.to - now.cast.from).length() / now.space.cell;
        let length_ms = millis(self.timing.length(cells));
        let places = self.places(now.cast, now.space).zip(0u64..);
        places
            .filter(move |((_, wait_ms), _)| (0.0..length_ms).contains(&(now.age_ms - wait_ms)))
            .flat_map(move |((at, wait_ms), index)| {
                let age_ms = now.age_ms - wait_ms;
                // Each place reads on from where the last one stopped, so that no two look alike.
                let seed = now.cast.seed.wrapping_add(index * u64::from(self.count));
                let color = color.faded(1.0 - age_ms / length_ms);
                self.burst(&Moment { age_ms, ..now }, at, seed, color)
            })
    }

    #[inline]
    fn burst(
        &self,
        now: &Moment,
        at: Point,
        seed: u64,
        color: Color,
    ) -> impl Iterator<Item = Particle> + use<> {
        let seconds = now.age_ms / 1000.0;
        let travelled = self.travelled(seconds);
        let spread = self.radius * now.space.cell + now.reach(self.speed) * travelled;
        let middle = at
            + now.cast.direction() * (now.reach(self.push) * travelled)
            + now
                .space
                .cells(0.0, self.gravity * seconds * seconds / 2.0 - self.above);
        // Lives are spread evenly, longest first, so the living are a run and need no test each.
        let count = self.scaled_count(now.cast.power);
        let longest = self.max_life_ms.max(self.min_life_ms);
        let shorter = (longest - self.min_life_ms) / count as f32;
        let living = if now.age_ms < longest {
            libm::ceilf((longest - now.age_ms) / shorter) as usize
        } else {
            0
        };
        let size = self.size * now.space.cell;
        let (lost, whiten) = (size * self.shrink * now.age_ms, self.whiten);
        let launches = run(if self.round { &ROUND } else { &SQUARE }, seed);
        launches[..living.min(count)]
            .iter()
            .zip(0i32..)
            .map(move |(launch, index)| Particle {
                at: middle + launch.velocity * spread,
                size: size - lost / (longest - shorter * index as f32),
                color: whitened(color, whiten * launch.white),
            })
    }
}

effect! {
    /// Additive sparks left along the beat's flight, each of which fades over `ms`.
    Trail(260.0, Start) [color: None] {
        /// The time between one spark and the next.
        every_ms: f32 = 8.0 => 1.0..=1000.0;
        /// How wide each is.
        size: f32 = 0.14 => 0.0..=16.0;
        /// How bright each is at first.
        opacity: f32 = 1.0 => 0.0..=1.0;
        /// The top speed at which one drifts away, in cells a second.
        drift: f32 = 0.0 => 0.0..=256.0;
        /// The share of its size that each has lost by the end.
        shrink: f32 = 0.7 => 0.0..=1.0;
        /// The most white that is added to one.
        whiten: f32 = 0.4 => 0.0..=1.0;
    }
}

impl Trail {
    pub(crate) fn particles<'a>(
        &'a self,
        now: Moment<'a>,
        length_ms: f32,
    ) -> impl Iterator<Item = Particle> + 'a {
        let color = now.paint(self.color, self.opacity);
        let (flight_ms, life_ms) = (now.lead_ms(), length_ms - now.lead_ms());
        let every_ms = self.every_ms.max(flight_ms / MOST as f32);
        let latest_ms = now.age_ms.min(now.skipped_ms);
        let sparks = run(&ROUND, now.cast.seed).iter().enumerate();
        sparks
            .map(move |(index, launch)| (index as f32 * every_ms, launch))
            .take_while(move |(born_ms, _)| *born_ms <= latest_ms && *born_ms < flight_ms)
            .filter_map(move |(born_ms, launch)| {
                let age_ms = now.age_ms - born_ms;
                let gone = age_ms / life_ms;
                let (ground, lift) = now.cast.flight(born_ms / flight_ms);
                let drifted = launch.velocity * (self.drift * now.space.cell * age_ms / 1000.0);
                (gone < 1.0).then(|| Particle {
                    at: ground + drifted + now.space.up(lift),
                    size: self.size * now.space.cell * (1.0 - self.shrink * gone),
                    color: whitened(color.faded(1.0 - gone), self.whiten * launch.white),
                })
            })
    }
}
