//! Where the player arrives.

use grid::{Cell, Dice, Dir, DistanceMap};

use super::{is_bare, safe_zone_around};
use crate::data::Sign;
use crate::dungeon::SIZE;
use crate::dungeon::layout::Layout;
use crate::dungeon::room_graph::ray;

/// The least distance of the start from a boss, as a percentage of the farthest cell's.
const FROM_BOSS_PERCENT: i32 = 65;
/// The starts that are checked for monsters nearby before the layout is given up.
const STARTS_TRIED: usize = 16;

/// The start, and the shrine that is in sight of it.
pub(in crate::dungeon) struct Entry {
    pub start: Cell,
    pub shrine: Cell,
}

impl Entry {
    /// A quiet spot with room for a shrine, if the layout has one.
    pub fn find(layout: &Layout, dice: &mut Dice) -> Option<Self> {
        let is_open = |cell: &Cell| is_bare(layout.terrain[*cell]) && !layout.fixed[*cell];
        let mut cells: Vec<Cell> = SIZE.cells().filter(is_open).collect();
        if let Some((boss, _)) = layout.signs.iter().find(|(_, sign)| *sign == Sign::Boss) {
            let walk = DistanceMap::new(SIZE, *boss, |cell| layout.terrain[cell].is_passable());
            let steps = |cell: &Cell| walk.get(*cell).unwrap_or(0);
            let least = cells.iter().map(steps).max()? * FROM_BOSS_PERCENT / 100;
            cells.retain(|cell| steps(cell) >= least);
        }
        dice.shuffle(&mut cells);

        let entries = cells
            .into_iter()
            .filter_map(|shrine| Self::beside(layout, shrine, dice));
        entries.take(STARTS_TRIED).find(|entry| {
            let near = safe_zone_around(layout, entry.start);
            let mut monsters = layout.signs.iter().filter(|(_, sign)| sign.is_monster());
            monsters.all(|(cell, _)| near.get(*cell).is_none())
        })
    }

    fn beside(layout: &Layout, shrine: Cell, dice: &mut Dice) -> Option<Self> {
        if !layout.is_clearing(shrine) {
            return None;
        }
        let way = *dice.pick(&Dir::ALL)?;
        let steps = dice.range(2, 3) as usize;
        let start = ray(shrine, way).nth(steps)?;
        let mut between = ray(shrine, way).take(steps + 1);
        let is_clear = between.all(|cell| layout.is_free(cell) && is_bare(layout.at(cell)));
        (is_clear && !layout.is_narrow(start)).then_some(Self { start, shrine })
    }
}
