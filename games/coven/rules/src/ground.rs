//! The map: what never changes in a battle, and what lies on it.

use std::sync::Arc;

use grid::{Cell, Grid, Size, line_avoiding};
use serde::{Deserialize, Serialize};

use crate::Kind;

const LARGEST_SIDE: i32 = 32;

/// Distance, in steps up, down, left and right.
pub fn steps(from: Cell, to: Cell) -> i32 {
    (from.x - to.x).abs() + (from.y - to.y).abs()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Yard,
    Hall,
    Crypt,
}

impl Place {
    pub const ALL: [Place; 3] = [Place::Yard, Place::Hall, Place::Crypt];

    pub const fn name(self) -> &'static str {
        match self {
            Place::Yard => "yard",
            Place::Hall => "hall",
            Place::Crypt => "crypt",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Floor,
    /// It blocks the way and sight.
    Wall,
    /// It blocks the way and a red ghost's shot, and spells go over it.
    Cover,
    Door,
}

impl Terrain {
    pub const fn letter(self) -> char {
        match self {
            Terrain::Floor => '.',
            Terrain::Wall => '#',
            Terrain::Cover => '=',
            Terrain::Door => 'D',
        }
    }

    pub fn of_letter(letter: char) -> Option<Terrain> {
        let all = [Terrain::Floor, Terrain::Wall, Terrain::Cover, Terrain::Door];
        all.into_iter().find(|it| it.letter() == letter)
    }

    pub const fn is_solid(self) -> bool {
        matches!(self, Terrain::Wall | Terrain::Cover)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Thing {
    Food,
    Crystal,
    Slime,
    /// This ghost rises here in the ghosts' next turn.
    Omen(Kind),
    /// It takes one ghost that is pushed into it, and closes. No one walks over it.
    Grave,
    /// Fire spreads to it.
    Straw,
    /// It burns for this many more of the ghosts' turns.
    Fire(u8),
    /// Whoever is pushed onto it slides on.
    Ice,
}

impl Thing {
    /// Whether it is only a covering of the floor, which anything else may replace.
    pub const fn is_covering(self) -> bool {
        matches!(self, Thing::Straw | Thing::Ice)
    }
}

/// Cheap to clone. It is stored as rows of letters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Ground(Arc<Grid<Terrain>>);

impl Ground {
    pub(crate) fn new(grid: Grid<Terrain>) -> Ground {
        Ground(Arc::new(grid))
    }

    pub fn size(&self) -> Size {
        self.0.size()
    }

    /// All that is beyond the edge is wall.
    pub fn at(&self, cell: Cell) -> Terrain {
        self.0.get(cell).copied().unwrap_or(Terrain::Wall)
    }

    /// Whether there is a line of sight, which is the same from either end.
    pub fn sees(&self, from: Cell, to: Cell) -> bool {
        let is_wall = |cell| self.at(cell) == Terrain::Wall;
        !is_wall(from) && !line_avoiding(from, to, is_wall).any(is_wall)
    }

    /// Whether something solid stands beside the target, on a side that faces the caster.
    pub fn covers(&self, target: Cell, from: Cell) -> bool {
        let toward = from - target;
        let sides = [
            Cell::new(toward.x.signum(), 0),
            Cell::new(0, toward.y.signum()),
        ];
        !from.is_adjacent(target) && sides.iter().any(|side| self.at(target + *side).is_solid())
    }
}

impl From<Ground> for Vec<String> {
    fn from(ground: Ground) -> Vec<String> {
        ground.0.to_rows(|terrain| terrain.letter())
    }
}

impl TryFrom<Vec<String>> for Ground {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Ground, String> {
        let grid = Grid::from_rows(&rows, Terrain::of_letter)?;
        let Size { width, height } = grid.size();
        match (1..=LARGEST_SIDE).contains(&width.max(height)) {
            true => Ok(Ground::new(grid)),
            false => Err(format!("a map's sides must be from 1 to {LARGEST_SIDE}")),
        }
    }
}
