//! Makes the floors. Each depends only on the data, the seed and its own number.
//!
//! A [`Bill`] picks the set pieces, the biome's generator digs a [`Site`] round them, `mend`
//! joins whatever is cut off, and `stock` adds the ways in and on, monsters, traps and loot.

mod amounts;
mod bill;
mod blot;
mod caves;
mod chamber;
mod crypt;
mod halls;
mod mend;
mod site;
mod stock;
#[cfg(test)]
mod tests;
mod vaults;
mod warren;

use grid::{Cell, Dice, Size};

use crate::world::Level;
use crate::{Biome, Data, Id, Mood, Stack};
use bill::Bill;
use site::Site;

const SIZE: Size = Size::new(64, 30);

/// The fewest cells that can be walked on.
const LEAST_EXTENT: usize = 540;

/// The tries at a floor that has every set piece on its bill.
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
    let (site, entry) = lay_out(data, seed, number);
    stock::stock(data, seed, number, site, entry)
}

fn lay_out(data: &Data, seed: u64, number: u32) -> (Site<'_>, stock::Entry) {
    let dice = &mut Dice::stream(seed, "terrain", number);
    let mut tries = 0;
    loop {
        tries += 1;
        let rooms = if tries <= LENIENT_TRIES {
            data.rooms()
        } else {
            &[]
        };
        let bill = Bill::draw(data, rooms, number, dice);
        let site = match Biome::of(number) {
            Biome::Halls => halls::dig(&bill, dice),
            Biome::Caves => Some(caves::dig(&bill, dice)),
            Biome::Crypt => Some(crypt::dig(&bill, dice)),
        };
        if let Some(mut site) = site
            && site.extent() >= LEAST_EXTENT
            && (tries > STRICT_TRIES || bill.is_met_by(&site))
            && mend::join_up(&mut site)
            && let Some(entry) = stock::Entry::find(&site, dice)
        {
            return (site, entry);
        }
    }
}
