//! The shapes in which runs are stored, and the checks that they pass on being read.

pub(crate) mod bounded;
mod check;
pub(crate) mod pairs;
pub(crate) mod rows;
mod seen;
pub(crate) mod sightings;
mod world;

pub(crate) use seen::StoredSeen;
pub(crate) use world::StoredWorld;

/// The most monsters that one floor can be stored with.
pub(crate) const MOST_MONSTERS: usize = 1000;

/// A field that has its default is left out, and so a record that lacks it is stored as it was.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
