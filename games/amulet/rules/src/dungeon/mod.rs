//! Makes the floors. Each depends only on the data, the seed and its own number.
//!
//! A [`FloorSpec`] picks the set pieces, the biome's generator digs a [`Layout`] round them,
//! `connect` joins whatever is cut off, and `stock` adds the ways in and on, monsters, traps and
//! loot.

mod amounts;
mod blob;
mod caves;
mod chamber;
mod connect;
mod crypt;
mod halls;
mod layout;
mod room_graph;
mod spec;
mod stock;
#[cfg(test)]
mod tests;
mod vaults;

use grid::{Cell, Dice, Size};

use crate::world::Level;
use crate::{Biome, Data, Id, Mood, Stack};
use layout::Layout;
use spec::FloorSpec;

const SIZE: Size = Size::new(64, 30);

/// The fewest cells that can be walked on.
const LEAST_WALKABLE_CELLS: usize = 540;

/// The tries at a floor that has every set piece in its spec.
const STRICT_TRIES: u32 = 24;
/// The tries at a floor with set pieces at all, since changed data may have none that fit.
const LENIENT_TRIES: u32 = 32;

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
    let (layout, entry) = lay_out(data, seed, number);
    stock::stock(data, seed, number, layout, entry)
}

fn lay_out(data: &Data, seed: u64, number: u32) -> (Layout<'_>, stock::Entry) {
    let dice = &mut Dice::stream(seed, "terrain", number);
    let mut tries = 0;
    loop {
        tries += 1;
        let rooms = if tries <= LENIENT_TRIES {
            data.rooms()
        } else {
            &[]
        };
        let spec = FloorSpec::draw(data, rooms, number, dice);
        let layout = match Biome::of(number) {
            Biome::Halls => halls::dig(&spec, dice),
            Biome::Caves => Some(caves::dig(&spec, dice)),
            Biome::Crypt => Some(crypt::dig(&spec, dice)),
        };
        if let Some(mut layout) = layout
            && layout.walkable_cells() >= LEAST_WALKABLE_CELLS
            && (tries > STRICT_TRIES || spec.is_met_by(&layout))
            && connect::connect_regions(&mut layout)
            && let Some(entry) = stock::Entry::find(&layout, dice)
        {
            return (layout, entry);
        }
    }
}
