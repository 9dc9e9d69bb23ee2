//! A room that is ready to be placed, whether drawn or generated.

use grid::{Cell, Dice, Dir, Grid, Size};

use crate::data::Sign;
use crate::{Room, Terrain};

/// A room in a rectangle of its own, with wall all round.
pub(super) struct Chamber<'a> {
    pub terrain: Grid<Terrain>,
    pub doorways: Vec<Doorway>,
    /// The set piece that it is, if it is one.
    pub room: Option<&'a Room>,
    /// What is to be put in it.
    pub signs: Vec<(Cell, Sign<'a>)>,
}

/// A cell of a room's wall that could be opened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Doorway {
    pub cell: Cell,
    /// The way out.
    pub facing: Dir,
    /// What a set piece has there; elsewhere, that is up to whoever opens it.
    pub drawn: Option<Terrain>,
}

impl<'a> Chamber<'a> {
    /// Walls a room in, with a doorway beside each cell of its rim that is clear and `suits`.
    pub fn round(inside: &Grid<Terrain>, suits: impl Fn(Cell, Dir) -> bool) -> Self {
        let (size, inset) = (inside.size(), Cell::new(1, 1));
        let outer = Size::new(size.width + 2, size.height + 2);
        let at = |cell| inside.get(cell - inset).copied().unwrap_or(Terrain::Wall);
        let doorways = rim(outer).filter(|(cell, facing)| {
            let within = cell.step(facing.opposite());
            at(within).is_walkable() && suits(within - inset, *facing)
        });
        let doorways = doorways.map(|(cell, facing)| Doorway {
            cell,
            facing,
            drawn: None,
        });
        Self {
            terrain: Grid::from_fn(outer, at),
            doorways: doorways.collect(),
            room: None,
            signs: Vec::new(),
        }
    }

    /// A set piece, turned and mirrored at random.
    pub fn drawn(room: &'a Room, dice: &mut Dice) -> Self {
        let map = room.signs();
        let Size { width, height } = map.size();
        // Floors are wide, so a room that lies the same way fits more often.
        let is_turned = dice.one_in(3);
        let (flips_x, flips_y) = (dice.one_in(2), dice.one_in(2));
        let sign_at = |Cell { x, y }| {
            let (x, y) = if is_turned { (y, x) } else { (x, y) };
            let x = if flips_x { width - 1 - x } else { x };
            let y = if flips_y { height - 1 - y } else { y };
            map[Cell::new(x, y)]
        };
        let size = if is_turned {
            Size::new(height, width)
        } else {
            map.size()
        };

        let mut terrain = Grid::from_fn(size, |cell| sign_at(cell).terrain());
        let mut doorways = Vec::new();
        for (cell, facing) in rim(size) {
            let drawn = std::mem::replace(&mut terrain[cell], Terrain::Wall);
            if drawn.is_passable() {
                doorways.push(Doorway {
                    cell,
                    facing,
                    drawn: Some(drawn),
                });
            }
        }
        let signs = size.cells().map(|cell| (cell, sign_at(cell)));
        let signs = signs.filter(|(_, sign)| !matches!(sign, Sign::Ground(_)));
        Self {
            terrain,
            doorways,
            room: Some(room),
            signs: signs.collect(),
        }
    }

    /// A set piece that is turned so that one of its doorways faces a given way.
    pub fn facing(room: &'a Room, way: Dir, dice: &mut Dice) -> Option<(Self, Doorway)> {
        const TURNS_TRIED: usize = 12;
        (0..TURNS_TRIED).find_map(|_| {
            let chamber = Self::drawn(room, dice);
            let doorway = chamber.doorway(way, dice)?;
            Some((chamber, doorway))
        })
    }

    pub fn size(&self) -> Size {
        self.terrain.size()
    }

    /// One of the doorways that face this way.
    pub fn doorway(&self, facing: Dir, dice: &mut Dice) -> Option<Doorway> {
        let mut choices = self.doorways.iter().filter(|it| it.facing == facing);
        let count = choices.clone().count();
        choices.nth(dice.below(count as u32) as usize).copied()
    }

    /// Every cell that is not wall.
    pub fn dug(&self) -> impl Iterator<Item = (Cell, Terrain)> {
        let cells = self.terrain.iter().map(|(cell, terrain)| (cell, *terrain));
        cells.filter(|(_, terrain)| *terrain != Terrain::Wall)
    }
}

/// The edge of a rectangle but for its corners, each cell with the way out.
fn rim(Size { width, height }: Size) -> impl Iterator<Item = (Cell, Dir)> {
    let level = (1..width - 1).flat_map(move |x| {
        [
            (Cell::new(x, 0), Dir::North),
            (Cell::new(x, height - 1), Dir::South),
        ]
    });
    let upright = (1..height - 1).flat_map(move |y| {
        [
            (Cell::new(0, y), Dir::West),
            (Cell::new(width - 1, y), Dir::East),
        ]
    });
    level.chain(upright)
}
