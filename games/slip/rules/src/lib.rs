//! Internal: the rules, levels and solver of Slip. docs/slip.md has the rules and the file format.

mod board;
mod campaign;
mod direction;
mod event;
mod generate;
mod level;
mod piece;
mod puzzle;
mod rules;
mod sight;
mod solver;
mod text;
mod tricks;

pub use board::{Board, Status};
pub use campaign::{Chapter, campaign};
pub use direction::Direction;
pub use event::{Event, Stop};
pub use generate::{LONGEST_GENERATED, LevelSpec, Search};
pub use grid::{Cell, Size, line};
pub use level::{Goal, LARGEST_SIDE, Level, Tile};
pub use piece::{Kind, Piece};
pub use puzzle::{Puzzle, Step};
pub use solver::{Advice, Answer, HintSearch, Report, Review, Solution, Solver, solve};
pub use text::{LARGEST_FILE, Set};
pub use tricks::Trick;
