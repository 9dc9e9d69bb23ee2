//! Walking distances round the player. Each row is a bit mask, which makes a flood fill from every
//! monster on every turn cheap enough.

use grid::Cell;

use super::situation::Situation;

const RADIUS: i32 = 12;
const SIDE: usize = 2 * RADIUS as usize + 1;
/// Whatever is more steps away than this is out of reach.
const MOST_STEPS: usize = 16;
/// The distance to assume when there is no short path.
pub(super) const FAR: i32 = 20;
/// A flood goes this far past the player, to cover wherever one action could take them.
const STEPS_BEYOND: usize = 3;

type Rows = [u32; SIDE];

/// The cells round the player that are fit to walk on.
pub(super) struct Nearby {
    corner: Cell,
    open: Rows,
}

/// The steps from one cell to those round it.
pub(super) struct Steps {
    corner: Cell,
    /// The cells reached in no steps, in one or fewer, and so on.
    within: Vec<Rows>,
}

impl Nearby {
    pub fn new(situation: &Situation) -> Self {
        let corner = situation.here - Cell::new(RADIUS, RADIUS);
        let mut open = [0; SIDE];
        for (row, y) in open.iter_mut().zip(0..) {
            for x in 0..SIDE as i32 {
                *row |= u32::from(situation.has_footing(corner + Cell::new(x, y))) << x;
            }
        }

        let traps = situation.seen.traps().map(|(cell, _)| cell);
        let fumes = situation.seen.air().iter().map(|(cell, _)| *cell);
        for cell in traps.chain(fumes) {
            if let Some((y, bit)) = place(corner, cell)
                && cell != situation.here
                && !situation.is_open(cell)
            {
                open[y] &= !bit;
            }
        }
        Self { corner, open }
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        place(self.corner, cell).is_some_and(|(y, bit)| self.open[y] & bit != 0)
    }

    pub fn steps_from(&self, source: Cell) -> Steps {
        let mut reached = [0; SIDE];
        if let Some((y, bit)) = place(self.corner, source) {
            reached[y] = bit;
        }

        let mut within = Vec::with_capacity(MOST_STEPS + 1);
        let mut spare = STEPS_BEYOND;
        within.push(reached);
        while within.len() <= MOST_STEPS && spare > 0 {
            spare -= (reached[RADIUS as usize] >> RADIUS & 1) as usize;
            reached = self.spread(&reached);
            within.push(reached);
        }
        let corner = self.corner;
        Steps { corner, within }
    }

    fn spread(&self, rows: &Rows) -> Rows {
        std::array::from_fn(|y| {
            let column = rows[y.saturating_sub(1)] | rows[y] | rows[(y + 1).min(SIDE - 1)];
            rows[y] | ((column | column << 1 | column >> 1) & self.open[y])
        })
    }
}

impl Steps {
    /// None if there is no short way there.
    pub fn to(&self, cell: Cell) -> Option<i32> {
        let (y, bit) = place(self.corner, cell)?;
        let steps = self.within.iter().position(|rows| rows[y] & bit != 0)?;
        Some(steps as i32)
    }
}

/// A cell's row, and its bit in that row.
fn place(corner: Cell, cell: Cell) -> Option<(usize, u32)> {
    let (offset, side) = (cell - corner, 0..SIDE as i32);
    (side.contains(&offset.x) && side.contains(&offset.y))
        .then(|| (offset.y as usize, 1 << offset.x))
}
