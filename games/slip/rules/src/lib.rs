//! Internal: the rules, levels and solver of Slip. docs/slip.md has the rules and the file format.

mod board;
mod brief;
mod campaign;
mod direction;
mod event;
mod generate;
mod level;
mod piece;
mod puzzle;
mod random_play;
mod rules;
mod sight;
mod solver;
mod text;
mod tricks;

pub use board::{Board, Status};
pub use brief::{LONGEST_GENERATED, LevelSpec};
pub use campaign::{Chapter, campaign, practice};
pub use direction::Direction;
pub use event::{Event, Stop};
pub use generate::Search;
pub use grid::{Cell, Size, line};
pub use level::{Goal, LARGEST_SIDE, Level, Tile};
pub use piece::{Kind, Piece};
pub use puzzle::{Puzzle, Step};
pub use random_play::random_wins;
pub use solver::{Advice, Answer, Graph, HintSearch, Report, Review, Solution, Solver, solve};
pub use text::{LARGEST_FILE, Set};
pub use tricks::Trick;
