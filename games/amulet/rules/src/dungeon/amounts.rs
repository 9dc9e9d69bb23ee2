//! How much of everything a floor holds.

use crate::{FLOORS, Span};

/// The rooms of a floor with a shop, of the first floor, and of a boss's. Any other has one fewer
/// than it would with a shop.
pub(super) const ROOMS: Span = Span::new(8, 9);
pub(super) const FIRST_ROOMS: usize = 8;
pub(super) const LAIR_ROOMS: usize = 7;
/// How many of them are ordinary set pieces.
pub(super) const SCENES: usize = 2;
pub(super) const SHOP_FLOORS: [u32; 5] = [2, 4, 5, 7, 8];

/// The traps on each floor, besides those of its set pieces.
pub(super) const TRAPS: [usize; FLOORS as usize] = [2, 2, 2, 3, 3, 3, 3, 4, 3];
