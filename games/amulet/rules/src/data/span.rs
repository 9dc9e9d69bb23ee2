//! Ranges of numbers.

use std::fmt;

use grid::Dice;
use serde::de::{Error, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// The numbers from `min` to `max`, both included. Written `[min, max]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(into = "[i32; 2]")]
pub struct Span {
    pub min: i32,
    pub max: i32,
}

impl Span {
    /// The numbers from `min` to `max`.
    pub const fn new(min: i32, max: i32) -> Self {
        Self { min, max }
    }

    /// Whether the number is in the span.
    pub fn contains(self, number: i32) -> bool {
        (self.min..=self.max).contains(&number)
    }

    pub(crate) const fn one() -> Self {
        Self::new(1, 1)
    }

    pub(crate) fn plus(self, bonus: i32) -> Self {
        Self::new(self.min + bonus, self.max + bonus)
    }

    pub(crate) fn roll(self, dice: &mut Dice) -> i32 {
        dice.range(self.min, self.max)
    }
}

/// By hand, since TOML would read `[1, 2, 3]` as an array of two and say nothing of the third.
impl<'de> Deserialize<'de> for Span {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_tuple(2, Ends)
    }
}

struct Ends;

impl<'de> Visitor<'de> for Ends {
    type Value = Span;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("two numbers, such as [2, 5]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut ends: A) -> Result<Span, A::Error> {
        let mut next =
            |read| (ends.next_element()?).ok_or_else(|| Error::invalid_length(read, &self));
        let span = Span::from([next(0)?, next(1)?]);
        match ends.next_element::<IgnoredAny>()? {
            Some(_) => Err(Error::invalid_length(3, &self)),
            None => Ok(span),
        }
    }
}

impl From<[u16; 2]> for Span {
    fn from([min, max]: [u16; 2]) -> Self {
        Self::new(min.into(), max.into())
    }
}

impl From<Span> for [i32; 2] {
    fn from(span: Span) -> Self {
        [span.min, span.max]
    }
}

/// Shows as `2-5`, or as `3` when both ends are the same.
impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.min == self.max {
            write!(f, "{}", self.min)
        } else {
            write!(f, "{}-{}", self.min, self.max)
        }
    }
}
