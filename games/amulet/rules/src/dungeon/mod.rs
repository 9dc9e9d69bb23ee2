//! Makes the floors. The rooms of each depend only on the data, the seed and its own number.
//!
//! A [`FloorSpec`] lists the rooms, a [`RoomGraph`] joins each to one before it, and `stock` adds the
//! ways in and on, monsters, traps and loot.

mod amounts;
mod caves;
mod chamber;
mod crypt;
mod halls;
mod layout;
mod room_graph;
mod spec;
mod staging;
mod stock;
#[cfg(test)]
mod tests;

use grid::{Cell, Dice, Size};

use crate::world::Level;
use crate::{Arrival, Biome, Data, Difficulty, Id, Mood, Stack};
use chamber::Chamber;
use layout::{Layout, RoomKind};
use room_graph::RoomGraph;
use spec::FloorSpec;
use staging::Stagings;

const SIZE: Size = Size::new(56, 40);
/// The tries at a floor that has every set piece in its spec.
const STRICT_TRIES: u32 = 24;
/// The tries at a floor with set pieces at all, since changed data may have none that fit.
const LENIENT_TRIES: u32 = 48;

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

/// The way that the player comes `by`, and the difficulty, change only what is in the rooms.
pub(crate) fn generate(
    data: &Data,
    seed: u64,
    number: u32,
    by: Arrival,
    difficulty: Difficulty,
) -> Floor {
    stock::stock(
        data,
        seed,
        number,
        lay_out(data, seed, number),
        by,
        difficulty,
    )
}

fn lay_out(data: &Data, seed: u64, number: u32) -> Layout<'_> {
    let dice = &mut Dice::stream(seed, "terrain", number);
    // The master of a lair is drawn once, so that a large arena is as common as a small one.
    let arena = spec::arena(data, number, dice);
    let mut tries = 0;
    loop {
        tries += 1;
        let spec = match tries <= LENIENT_TRIES {
            true => FloorSpec::draw(data.rooms(), arena, number, dice),
            false => FloorSpec::draw(&[], None, number, dice),
        };
        if let Some(layout) = dig(&spec, Biome::of(number), tries <= STRICT_TRIES, dice) {
            return layout;
        }
    }
}

/// Unless it `is_strict`, a set piece that will not fit gives way to a plain room.
fn dig<'a>(
    spec: &FloorSpec<'a>,
    biome: Biome,
    is_strict: bool,
    dice: &mut Dice,
) -> Option<Layout<'a>> {
    let mut graph = RoomGraph::new(biome, &Chamber::start(biome), dice);
    let mut stagings = Stagings::new(biome, dice);
    for piece in &spec.rooms {
        let is_placed =
            piece.is_some_and(|room| graph.add(|dice| Chamber::drawn(room, dice), dice));
        if !is_placed {
            let may_give_way =
                piece.is_none_or(|it| !is_strict && RoomKind::of(it) != RoomKind::Arena);
            let chamber = stagings.room(dice);
            (may_give_way && graph.add(|_| chamber.clone(), dice)).then_some(())?;
        }
    }
    graph.add_loops(dice);
    Some(graph.layout)
}
