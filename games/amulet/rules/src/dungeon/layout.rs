//! A floor while it is being dug.

use grid::{Cell, Dice, Grid};

use super::SIZE;
use super::blob::Blob;
use super::chamber::Chamber;
use crate::data::Sign;
use crate::{Room, Terrain};

/// The depth in a thicket at which short grass gives way to tall.
const THICKET_DEPTH: i32 = 42;

/// The ground of a floor, and its set pieces.
pub(super) struct Layout<'a> {
    pub terrain: Grid<Terrain>,
    /// The cells of set pieces and of their walls, which nothing else may change.
    pub fixed: Grid<bool>,
    pub pieces: Vec<Piece<'a>>,
    /// What the set pieces want put where.
    pub signs: Vec<(Cell, Sign<'a>)>,
}

/// A set piece that has been placed.
pub(super) struct Piece<'a> {
    pub room: &'a Room,
    /// A cell just inside a doorway, from which all of it can be reached.
    pub threshold: Cell,
}

impl<'a> Layout<'a> {
    /// Solid rock.
    pub fn new() -> Self {
        Self {
            terrain: Grid::new(SIZE, Terrain::Wall),
            fixed: Grid::new(SIZE, false),
            pieces: Vec::new(),
            signs: Vec::new(),
        }
    }

    pub fn at(&self, cell: Cell) -> Terrain {
        self.terrain.get(cell).copied().unwrap_or(Terrain::Wall)
    }

    /// How many cells can be walked on.
    pub fn walkable_cells(&self) -> usize {
        let cells = self.terrain.iter();
        cells.filter(|(_, terrain)| terrain.is_passable()).count()
    }

    pub fn is_rock(&self, cell: Cell) -> bool {
        self.at(cell) == Terrain::Wall
    }

    /// Whether a generator may change a cell.
    pub fn is_free(&self, cell: Cell) -> bool {
        SIZE.surrounds(cell) && !self.fixed[cell]
    }

    /// Whether a cell is ground with ground all round it, so that it can be walked round.
    pub fn is_clearing(&self, cell: Cell) -> bool {
        let is_ground = |cell| self.at(cell).is_ground();
        is_ground(cell) && cell.neighbours().into_iter().all(is_ground)
    }

    /// Digs a room, with its doorways still shut.
    pub fn stamp(&mut self, chamber: &Chamber<'a>, corner: Cell) {
        for (cell, terrain) in chamber.dug() {
            self.terrain.set(corner + cell, terrain);
        }
        let (Some(room), Some(doorway)) = (chamber.room, chamber.doorways.first()) else {
            return;
        };
        for (cell, _) in chamber.dug() {
            self.fixed.set(corner + cell, true);
            for next in (corner + cell).neighbours() {
                self.fixed.set(next, true);
            }
        }
        let threshold = corner + doorway.cell.step(doorway.facing.opposite());
        self.pieces.push(Piece { room, threshold });
        let signs = chamber.signs.iter();
        self.signs
            .extend(signs.map(|(cell, sign)| (corner + *cell, *sign)));
    }

    /// Lays something on a cell, if that is bare floor or grass outside the set pieces.
    pub fn cover(&mut self, cell: Cell, terrain: Terrain) {
        if self.is_free(cell) && matches!(self.at(cell), Terrain::Floor | Terrain::Grass) {
            self.terrain[cell] = terrain;
        }
    }

    /// Tall grass with a fringe of short.
    pub fn grow_thicket(&mut self, blob: &Blob, dice: &mut Dice) {
        blob.paint(dice, |cell, depth| {
            // Tall grass in a passage would hide it, and be no cover.
            let is_tall = depth >= THICKET_DEPTH && !self.is_narrow(cell);
            let grass = if is_tall {
                Terrain::TallGrass
            } else {
                Terrain::Grass
            };
            self.cover(cell, grass);
        });
    }

    /// Whether a cell has rock on two opposite sides.
    pub fn is_narrow(&self, cell: Cell) -> bool {
        let is_between = |step| self.is_rock(cell + step) && self.is_rock(cell - step);
        is_between(Cell::new(1, 0)) || is_between(Cell::new(0, 1))
    }

    /// A random cell of bare floor outside the set pieces, unless there are hardly any.
    pub fn any_floor(&self, dice: &mut Dice) -> Option<Cell> {
        const CELLS_TRIED: usize = 40;
        let any = |_| {
            Cell::new(
                dice.range(1, SIZE.width - 2),
                dice.range(1, SIZE.height - 2),
            )
        };
        let mut cells = (0..CELLS_TRIED).map(any);
        cells.find(|cell| self.at(*cell) == Terrain::Floor && self.is_free(*cell))
    }

    /// Scatters a few cells of something round a random spot.
    pub fn scatter(&mut self, terrain: Terrain, cells: i32, dice: &mut Dice) {
        let Some(centre) = self.any_floor(dice) else {
            return;
        };
        for _ in 0..cells {
            let offset = Cell::new(dice.range(-2, 2), dice.range(-1, 1));
            self.cover(centre + offset, terrain);
        }
    }
}
