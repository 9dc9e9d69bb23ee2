//! Rounded, irregular patches: caverns, pools, chasms and thickets.

use grid::{Cell, Dice, Size};

const LOBES: usize = 3;
/// The most random noise taken off a cell's depth, which roughens the edge.
const EDGE_NOISE: i32 = 12;

/// A few overlapping ovals.
pub(super) struct Blob {
    centre: Cell,
    reach: Size,
    lobes: [Cell; LOBES],
}

impl Blob {
    /// A patch whose ovals have these radii, each shifted by up to half as much.
    pub fn new(centre: Cell, across: i32, down: i32, dice: &mut Dice) -> Self {
        let mut shift = |radius: i32| dice.range(-radius / 2, radius / 2);
        let mut lobes = [centre; LOBES];
        for lobe in &mut lobes[1..] {
            *lobe = centre + Cell::new(shift(across), shift(down));
        }
        Self {
            centre,
            reach: Size::new(across, down),
            lobes,
        }
    }

    /// Calls `paint` with each cell and its depth: 0 at the rim, and 100 at the heart.
    pub fn paint(&self, dice: &mut Dice, mut paint: impl FnMut(Cell, i32)) {
        let Size { width, height } = self.reach;
        let steepness = |radius: i32| (400 << 8) / (2 * radius + 1).pow(2);
        let (across, down) = (steepness(width), steepness(height));
        for y in -height * 3 / 2..=height * 3 / 2 {
            for x in -width * 3 / 2..=width * 3 / 2 {
                let cell = self.centre + Cell::new(x, y);
                let depth_in = |lobe: &Cell| {
                    let off = cell - *lobe;
                    100 - ((off.x * off.x * across + off.y * off.y * down) >> 8)
                };
                let mut depth = self.lobes.iter().map(depth_in).max().unwrap_or(0);
                if depth < 0 {
                    continue;
                }
                depth -= dice.range(0, EDGE_NOISE);
                if depth >= 0 {
                    paint(cell, depth);
                }
            }
        }
    }
}
