//! How much of everything a floor holds.

use crate::{FLOORS, Span};

/// The monsters on each floor, with those of its set pieces. The last band may add one more.
pub(super) const MONSTERS: [usize; FLOORS as usize] = [13, 16, 16, 18, 19, 16, 20, 20, 18];
/// The traps on each floor, besides those of its set pieces.
pub(super) const TRAPS: [usize; FLOORS as usize] = [3, 4, 4, 5, 5, 6, 6, 7, 7];
/// The share of those that lie by a den.
pub(super) const DEN_TRAP_PERCENT: i32 = 70;
/// Random loot, with that of the set pieces.
pub(super) const RANDOM_LOOT: Span = Span::new(6, 8);
/// What a secret closet holds, on top of that.
pub(super) const SECRET_LOOT: usize = 2;
pub(super) const SECRET_CLOSET_PERCENT: i32 = 75;
pub(super) const SECRET_SHORT_CUT_PERCENT: i32 = 50;
pub(super) const SCENES: Span = Span::new(2, 3);
pub(super) const SHOP_FLOORS: [u32; 5] = [2, 4, 5, 7, 8];
/// No monster starts within this many steps of the player.
pub(super) const SAFE_RADIUS: i32 = 10;
