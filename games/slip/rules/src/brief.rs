//! What is wanted of a generated level.

use std::ops::RangeInclusive;

use grid::{Dice, Size};

use crate::{Goal, Tile, Trick};

/// The most moves that [`LevelSpec::of_length`] can be asked for.
pub const LONGEST_GENERATED: usize = 60;

/// Levels of these lengths turn on a trick. A shorter one has no room for it, and a longer one would
/// take too long to find.
const WITH_A_TRICK: RangeInclusive<usize> = 6..=20;
/// Fewer moves may be too few to play a trick and clear the room as well.
const FEWEST_TO_CLEAR: usize = 9;
/// So far under the 20% that a level must meet that a sample of 1,000 tries is under it too.
const MOST_CHANCE: f64 = 0.12;

/// Tricks that are quick to find, each with what it needs on the board.
const THEMES: [(&str, &str); 16] = [
    ("last-treasure", "$"),
    ("brink", "$o"),
    ("backstop", "="),
    ("leave-it", "="),
    ("smash", "=$"),
    ("fill", "=o"),
    ("cradle", "="),
    ("moved-brake", "g"),
    ("errand-boy", "g$"),
    ("porter", "g="),
    ("its-place", "^"),
    ("ram", "=^"),
    ("blind-it", "U"),
    ("cover-last", "U$"),
    ("dash", "_n"),
    ("weight", "_n="),
];

/// In any level that meets it, every piece, pit, plate and gate matters.
#[derive(Clone)]
pub struct LevelSpec {
    pub size: Size,
    pub goal: Goal,
    pub moves: RangeInclusive<usize>,
    /// What may be put down, facing any way. A tile that is listed twice is twice as likely.
    pub tiles: Vec<Tile>,
    /// What must be there.
    pub needed: Vec<Tile>,
    pub has_walls: bool,
    /// Of pieces, pits, plates and gates together.
    pub most_pieces: usize,
    /// Every solution must have each of them.
    pub tricks: Vec<Trick>,
    /// The chance that random play wins, if that matters.
    pub chance: Option<RangeInclusive<f64>>,
    /// Whether it must have only one shortest solution.
    pub is_exact: bool,
}

impl LevelSpec {
    /// Any level whose shortest solution has just so many moves.
    pub fn of_length(moves: usize, seed: u64) -> LevelSpec {
        let mut dice = Dice::stream(seed, "brief", 0);
        let tiles = |letters: &str| letters.chars().filter_map(Tile::of_letter).collect();
        let side = 5 + [9, 16, 23, 38].iter().filter(|it| moves > **it).count() as i32;
        let plain = LevelSpec {
            size: Size::new(side + dice.range(0, 1), side),
            goal: match moves >= FEWEST_TO_CLEAR && dice.one_in(4) {
                true => Goal::Clear,
                false => Goal::Loot,
            },
            moves: moves..=moves,
            tiles: tiles("##o$$g^U"),
            needed: Vec::new(),
            has_walls: true,
            most_pieces: 4 + moves / 3,
            tricks: Vec::new(),
            chance: None,
            is_exact: moves <= *WITH_A_TRICK.end(),
        };
        match dice.pick(&THEMES).filter(|_| WITH_A_TRICK.contains(&moves)) {
            None => plain,
            Some((trick, needed)) => LevelSpec {
                tiles: tiles(&format!("##o$${needed}")),
                needed: tiles(needed),
                most_pieces: 3 + moves / 4,
                tricks: Vec::from_iter(Trick::named(trick)),
                chance: Some(0.0..=MOST_CHANCE),
                ..plain
            },
        }
    }
}
