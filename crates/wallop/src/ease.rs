//! Easing curves.

use core::f32::consts::{FRAC_PI_2, TAU};
use core::fmt;

use libm::{cosf, exp2f, expf, sinf, sqrtf};

use crate::param::{Field, Refused, Value};
use crate::space::tame;

/// Declares [`Ease`] with the three forms of each family, from the family's "in" curve.
macro_rules! eases {
    ($($curve:ident $name:literal: $in:ident $out:ident $both:ident;)*) => {
        /// How progress runs from 0 to 1: the 30 Penner curves, CSS's cubic Bézier, or a spring.
        ///
        /// The Penner curves have the constants that d3-ease gives them.
        ///
        /// ```
        /// use wallop::Ease;
        ///
        /// assert_eq!(Ease::QuadOut.at(0.5), 0.75);
        /// assert!(Ease::Spring { bounce: 0.6 }.at(0.2) > 1.0);
        /// ```
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        #[non_exhaustive]
        pub enum Ease {
            /// A steady pace.
            #[default]
            Linear,
            $(
                #[doc = concat!("The ", $name, " curve at the start.")]
                $in,
                #[doc = concat!("The ", $name, " curve at the end.")]
                $out,
                #[doc = concat!("The ", $name, " curve at both ends.")]
                $both,
            )*
            /// CSS's `cubic-bezier(x1, y1, x2, y2)`. Each x is held to 0..1; each y may leave it.
            Bezier(f32, f32, f32, f32),
            /// A damped spring, timed to have settled at the end.
            Spring {
                /// From 0, which does not overshoot, to 0.9, which rings.
                bounce: f32,
            },
        }

        impl Ease {
            /// Every curve without parameters, and its name in a feel file.
            pub(crate) const NAMED: &[(&str, Ease)] = &[
                ("linear", Ease::Linear),
                $(
                    (concat!($name, "_in"), Ease::$in),
                    (concat!($name, "_out"), Ease::$out),
                    (concat!($name, "_in_out"), Ease::$both),
                )*
            ];

            fn inside(self, t: f32) -> f32 {
                match self {
                    Ease::Linear => t,
                    $(
                        Ease::$in => $curve(t),
                        Ease::$out => 1.0 - $curve(1.0 - t),
                        Ease::$both if t <= 0.5 => $curve(2.0 * t) / 2.0,
                        Ease::$both => 1.0 - $curve(2.0 - 2.0 * t) / 2.0,
                    )*
                    Ease::Bezier(x1, y1, x2, y2) => bezier([x1, x2], [y1, y2], t),
                    Ease::Spring { bounce } => spring(bounce, t),
                }
            }
        }
    };
}

eases! {
    sine "sine": SineIn SineOut SineInOut;
    quad "quad": QuadIn QuadOut QuadInOut;
    cubic "cubic": CubicIn CubicOut CubicInOut;
    quart "quart": QuartIn QuartOut QuartInOut;
    quint "quint": QuintIn QuintOut QuintInOut;
    expo "expo": ExpoIn ExpoOut ExpoInOut;
    circ "circ": CircIn CircOut CircInOut;
    back "back": BackIn BackOut BackInOut;
    elastic "elastic": ElasticIn ElasticOut ElasticInOut;
    bounce "bounce": BounceIn BounceOut BounceInOut;
}

impl Ease {
    /// The progress at time `t`: exactly 0 up to 0 (and for NaN), and exactly 1 from 1 on.
    pub fn at(self, t: f32) -> f32 {
        if t >= 1.0 {
            1.0
        } else if t > 0.0 {
            self.inside(t)
        } else {
            0.0
        }
    }

    /// Its nearest kin that never turns back once held to 0..1. Brightness follows this, so that
    /// one flash cannot be made into several.
    pub(crate) fn steady(self) -> Ease {
        match self {
            Ease::ElasticIn | Ease::BounceIn => Ease::ExpoIn,
            Ease::ElasticOut | Ease::BounceOut => Ease::ExpoOut,
            Ease::ElasticInOut | Ease::BounceInOut => Ease::ExpoInOut,
            Ease::Bezier(x1, y1, x2, y2) => {
                Ease::Bezier(x1, y1.clamp(0.0, 1.0), x2, y2.clamp(0.0, 1.0))
            }
            Ease::Spring { .. } => Ease::Spring { bounce: 0.0 },
            other => other,
        }
    }

    /// Reads what `Display` writes.
    pub(crate) fn parse(text: &str) -> Option<Ease> {
        let Some((name, rest)) = text.split_once('(') else {
            let named = Ease::NAMED.iter().find(|(name, _)| *name == text);
            return named.map(|(_, ease)| *ease);
        };
        let mut parts = rest.strip_suffix(')')?.split(',');
        let mut next = |min: f32, max: f32| {
            let number: f32 = parts.next()?.trim().parse().ok()?;
            (min..=max).contains(&number).then_some(number)
        };
        let ease = match name.trim() {
            "spring" => Ease::Spring {
                bounce: next(0.0, BOUNCIEST)?,
            },
            "cubic_bezier" => Ease::Bezier(
                next(0.0, 1.0)?,
                next(-TALLEST, TALLEST)?,
                next(0.0, 1.0)?,
                next(-TALLEST, TALLEST)?,
            ),
            _ => return None,
        };
        parts.next().is_none().then_some(ease)
    }
}

/// Reads a name as a feel file has it: `quad_out`, `spring(0.5)`, `cubic_bezier(0.4, 0, 0.2, 1)`.
impl core::str::FromStr for Ease {
    type Err = Refused;

    fn from_str(text: &str) -> Result<Ease, Refused> {
        let mut ease = Ease::Linear;
        ease.read(&Value::Text(text.into()), &(0.0..=0.0))
            .map(|()| ease)
    }
}

impl fmt::Display for Ease {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ease::Bezier(x1, y1, x2, y2) => write!(f, "cubic_bezier({x1}, {y1}, {x2}, {y2})"),
            Ease::Spring { bounce } => write!(f, "spring({bounce})"),
            _ => {
                let named = Ease::NAMED.iter().find(|(_, ease)| ease == self);
                f.write_str(named.map_or("linear", |(name, _)| name))
            }
        }
    }
}

/// The largest y of a Bézier control point.
const TALLEST: f32 = 100.0;
const BOUNCIEST: f32 = 0.9;

fn sine(t: f32) -> f32 {
    1.0 - cosf(t * FRAC_PI_2)
}

fn quad(t: f32) -> f32 {
    t * t
}

fn cubic(t: f32) -> f32 {
    t * t * t
}

fn quart(t: f32) -> f32 {
    quad(quad(t))
}

fn quint(t: f32) -> f32 {
    quart(t) * t
}

/// Stretched a little from Penner's, which starts with a jump of 1/1024.
fn expo(t: f32) -> f32 {
    (exp2f(10.0 * t) - 1.0) / 1023.0
}

fn circ(t: f32) -> f32 {
    1.0 - sqrtf(1.0 - t * t)
}

fn back(t: f32) -> f32 {
    const OVERSHOOT: f32 = 1.70158;
    t * t * (t + OVERSHOOT * (t - 1.0))
}

fn elastic(t: f32) -> f32 {
    const PERIOD: f32 = 0.3;
    expo(t) * cosf((1.0 - t) * TAU / PERIOD)
}

fn bounce(t: f32) -> f32 {
    // Four parabolas of one curvature, measured in elevenths of the time from the end.
    let x = (1.0 - t) * 11.0;
    let (middle, height) = match x {
        ..4.0 => (0.0, 1.0),
        4.0..8.0 => (6.0, 1.0 / 4.0),
        8.0..10.0 => (9.0, 1.0 / 16.0),
        _ => (10.5, 1.0 / 64.0),
    };
    height - quad(x - middle) / 16.0
}

fn bezier(xs: [f32; 2], ys: [f32; 2], x: f32) -> f32 {
    // In f64, since x can be so flat that f32 cannot tell where on the curve it is.
    let xs = xs.map(|x| f64::from(tame(x, 0.0, 1.0, 0.5)));
    let ys = ys.map(|y| f64::from(tame(y, -TALLEST, TALLEST, 0.5)));
    let along =
        |[a, b]: [f64; 2], s: f64| 3.0 * (1.0 - s) * s * ((1.0 - s) * a + s * b) + s * s * s;
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..24 {
        let middle = (low + high) / 2.0;
        if along(xs, middle) < f64::from(x) {
            low = middle;
        } else {
            high = middle;
        }
    }
    along(ys, (low + high) / 2.0) as f32
}

/// A spring's swing has shrunk by a factor of e this many times when it counts as settled.
pub(crate) const DECAY: f32 = 10.0;

pub(crate) fn damping(bounce: f32) -> f32 {
    1.0 - tame(bounce, 0.0, BOUNCIEST, 0.0)
}

fn spring(bounce: f32, t: f32) -> f32 {
    let damping = damping(bounce);
    let left = |t| swing(DECAY / damping, damping, 1.0, 0.0, t).0;
    (1.0 - left(t)) / (1.0 - left(1.0))
}

/// Where a damped spring is, and how fast it goes, `t` after it had `offset` and `velocity`.
/// `stiffness` is its undamped angular frequency, and `damping` its ratio, above 0 and up to 1.
pub(crate) fn swing(
    stiffness: f32,
    damping: f32,
    offset: f32,
    velocity: f32,
    t: f32,
) -> (f32, f32) {
    let decay = stiffness * damping;
    let ring = stiffness * sqrtf(1.0 - damping * damping);
    let cos = cosf(ring * t);
    // At critical damping this is the limit of sin(ring t) / ring.
    let sin = if ring > 1e-4 {
        sinf(ring * t) / ring
    } else {
        t
    };
    let envelope = expf(-decay * t);
    (
        envelope * (offset * cos + (velocity + decay * offset) * sin),
        envelope * (velocity * cos - (stiffness * stiffness * offset + decay * velocity) * sin),
    )
}
