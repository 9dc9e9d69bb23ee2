//! Internal: cells, directions, lines, sight, paths and seeded dice.
//!
//! Everything here is integer arithmetic in a fixed order, so it gives the same
//! answers on every machine. `x` grows to the right and `y` grows downwards.

mod cell;
mod dice;
mod dir;
mod distance;
mod grid;
mod line;
mod path;
mod sight;
mod stored;

pub use cell::Cell;
pub use dice::Dice;
pub use dir::Dir;
pub use distance::{DistanceMap, path_to_nearest};
pub use grid::{Grid, Size};
pub use line::{line, line_avoiding};
pub use path::cheapest_path;
pub use sight::field_of_view;
