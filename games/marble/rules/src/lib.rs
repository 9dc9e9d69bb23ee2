//! Internal: the physics and levels of Marble. docs/marble.md has the rules and the file format.
//!
//! It uses only arithmetic and square roots, which give the same result on every machine.

mod ball;
mod course;
mod level;
mod marks;
mod platform;
mod player;
mod run;
mod seen;
mod steering;
mod tile;

pub use ball::{Ball, RADIUS, WallHit, stopping_distance};
pub use course::{Course, Medal, SPRINTS, courses, daily_course};
pub use grid::{Cell, Size};
pub use level::{LARGEST_FILE, LARGEST_SIDE, Level, TILE};
pub use marks::{CRUMBLING_TICKS, Flight, Marks, RETURN_TICKS};
pub use platform::Platform;
pub use player::{Line, Try};
pub use run::{Event, Run, TICKS_A_SECOND, Tick};
pub use seen::{COIN_SCORE, FINISH_SCORE, Fate, SECOND_SCORE, Seen};
pub use steering::{Steering, Tilt};
pub use tile::Tile;

/// Goes up whenever the same level and steering would give another run.
pub const RULES_VERSION: u32 = 1;
