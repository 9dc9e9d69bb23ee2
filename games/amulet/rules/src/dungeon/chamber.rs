//! A room that is ready to be placed, whether drawn or generated.

use grid::{Cell, Dice, Dir, Grid, Size};

use super::layout::RoomKind;
use crate::data::Sign;
use crate::{Biome, Room, Terrain};

/// The fewest steps from a plain room's den to a doorway.
const DEN_DEPTH: i32 = 3;

/// A room in a rectangle of its own, with wall all round.
#[derive(Clone)]
pub(super) struct Chamber<'a> {
    pub kind: RoomKind,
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
    /// The room in which the player arrives: five cells square, with a light in each corner.
    pub fn start(biome: Biome) -> Self {
        let light = if biome == Biome::Caves {
            Terrain::Glowcap
        } else {
            Terrain::Brazier
        };
        let is_corner = |Cell { x, y }| x % 4 == 0 && y % 4 == 0;
        let inside = Grid::from_fn(Size::new(5, 5), |it| {
            if is_corner(it) { light } else { Terrain::Floor }
        });
        Self::round(RoomKind::Start, &inside, |cell| cell.x == 2 || cell.y == 2)
    }

    /// A plain room, with a band's den on one of its cells.
    pub fn with_den(inside: &Grid<Terrain>, den: Cell) -> Self {
        let is_clear = |cell: Cell| inside[cell] != Terrain::Web && cell.distance(den) >= DEN_DEPTH;
        let signs = vec![(den + Cell::new(1, 1), Sign::AnyBand)];
        Self {
            signs,
            ..Self::round(RoomKind::Plain, inside, is_clear)
        }
    }

    /// Walls a room in, with a doorway beside each cell of its rim that is clear and `suits`.
    fn round(kind: RoomKind, inside: &Grid<Terrain>, suits: impl Fn(Cell) -> bool) -> Self {
        let (size, inset) = (inside.size(), Cell::new(1, 1));
        let outer = Size::new(size.width + 2, size.height + 2);
        let at = |cell| inside.get(cell - inset).copied().unwrap_or(Terrain::Wall);
        let doorways = rim(outer).filter(|(cell, facing)| {
            let within = cell.step(facing.opposite());
            at(within).is_walkable() && suits(within - inset)
        });
        let doorways = doorways.map(|(cell, facing)| Doorway {
            cell,
            facing,
            drawn: None,
        });
        Self {
            kind,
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
            kind: RoomKind::of(room),
            terrain,
            doorways,
            room: Some(room),
            signs: signs.collect(),
        }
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
