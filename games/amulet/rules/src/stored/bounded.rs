//! Readers for fields that must stay small enough for any arithmetic done on them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::check;
use crate::{Creature, FLOORS, StatusLeft};

pub const MOST_DAMAGE: i32 = 1_000_000;
pub const STATS: RangeInclusive<i32> = -20_000..=20_000;
const MOST_TURNS: u32 = 100_000;
const LARGEST_TALLY: u32 = 1_000_000_000;

pub fn health<'de, D: Deserializer<'de>>(from: D) -> Result<i32, D::Error> {
    within(i32::deserialize(from)?, "health", 0..=Creature::MOST_HEALTH)
}

pub fn max_health<'de, D: Deserializer<'de>>(from: D) -> Result<i32, D::Error> {
    within(
        i32::deserialize(from)?,
        "maximum health",
        1..=Creature::MOST_HEALTH,
    )
}

pub fn damage<'de, D: Deserializer<'de>>(from: D) -> Result<i32, D::Error> {
    within(i32::deserialize(from)?, "damage", 0..=MOST_DAMAGE)
}

pub fn stat<'de, D: Deserializer<'de>>(from: D) -> Result<i32, D::Error> {
    within(i32::deserialize(from)?, "a stat", STATS)
}

pub fn floor<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    within(u32::deserialize(from)?, "a floor's number", 1..=FLOORS)
}

pub fn turns<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    within(u32::deserialize(from)?, "a number of turns", 0..=MOST_TURNS)
}

pub fn tally<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    within(u32::deserialize(from)?, "a tally", 0..=LARGEST_TALLY)
}

pub fn statuses<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<StatusLeft>, D::Error> {
    let statuses = Vec::<StatusLeft>::deserialize(from)?;
    for (place, left) in statuses.iter().enumerate() {
        within(left.turns, "what is left of a status", 1..=MOST_TURNS)?;
        if statuses[..place]
            .iter()
            .any(|other| other.status == left.status)
        {
            return Err(Error::custom("a creature has the same status twice"));
        }
    }
    Ok(statuses)
}

pub fn creature<'de, D: Deserializer<'de>>(from: D) -> Result<Creature, D::Error> {
    let creature = Creature::deserialize(from)?;
    check::health(&creature).map_err(Error::custom)?;
    Ok(creature)
}

fn within<T: PartialOrd + Display, E: Error>(
    value: T,
    what: &str,
    range: RangeInclusive<T>,
) -> Result<T, E> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (least, most) = range.into_inner();
    Err(E::custom(format!(
        "{what} is {value}, but must be from {least} to {most}"
    )))
}
