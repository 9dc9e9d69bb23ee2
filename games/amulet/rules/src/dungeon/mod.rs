//! Makes the floors. Each depends only on the data, the seed and its own number.

mod caves;
mod dressing;
mod rooms;
mod shapes;
mod stock;
#[cfg(test)]
mod tests;

use grid::{Cell, Dice, Size};
use serde::{Deserialize, Serialize};

use crate::world::Level;
use crate::{Data, Id, Mood};

/// How many floors there are. The Amulet lies on the last.
pub const FLOORS: u32 = 9;

const SIZE: Size = Size::new(64, 30);
const CAVE_FLOORS: [u32; 3] = [3, 6, 8];

/// How a floor was dug.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FloorStyle {
    #[default]
    Rooms,
    Caves,
}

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
}

pub(crate) fn generate(data: &Data, seed: u64, number: u32) -> Floor {
    let dice = &mut Dice::stream(seed, "terrain", number);
    let (style, mut terrain) = if CAVE_FLOORS.contains(&number) {
        (FloorStyle::Caves, caves::dig(SIZE, dice))
    } else {
        (FloorStyle::Rooms, rooms::dig(SIZE, dice))
    };
    dressing::dress(&mut terrain, style, dice);
    stock::stock(data, seed, Level::new(number, style, terrain))
}
