//! Makes the floors. Each depends only on the data, the seed and its own number.

mod caves;
mod dressing;
mod rooms;
mod shapes;
mod stock;

use grid::{Cell, Dice, Size};

use crate::world::Level;
use crate::{Biome, Data, Id, Mood, Stack};

const SIZE: Size = Size::new(64, 30);

/// A floor as the player first finds it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Floor {
    pub level: Level,
    pub start: Cell,
    pub spawns: Vec<Spawn>,
}

/// A monster that is on a floor from the start.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Spawn {
    pub kind: Id,
    pub cell: Cell,
    pub mood: Mood,
    /// What it drops when it dies.
    pub carries: Option<Stack>,
}

pub(crate) fn generate(data: &Data, seed: u64, number: u32) -> Floor {
    let dice = &mut Dice::stream(seed, "terrain", number);
    let biome = Biome::of(number);
    let mut terrain = match biome {
        Biome::Caves => caves::dig(SIZE, dice),
        _ => rooms::dig(SIZE, dice),
    };
    dressing::dress(&mut terrain, biome, dice);
    stock::stock(data, seed, Level::new(number, terrain))
}
