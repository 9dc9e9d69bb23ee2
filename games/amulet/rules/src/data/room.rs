//! Set pieces: rooms that are drawn as text.

use std::collections::BTreeMap;

use grid::{Cell, Grid, Size};
use serde::{Deserialize, Serialize};

use super::{Id, Span};
use crate::Terrain;
use crate::stored::is_default;

/// A room that is drawn by hand, and placed turned or mirrored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    pub id: Id,
    #[serde(default)]
    pub purpose: Purpose,
    /// The floors on which it is found.
    pub floors: Span,
    /// How common it is on those floors, among rooms of its purpose.
    pub weight: u32,
    /// Rows of [`Terrain::symbol`]s and signs. A gap in the outer wall is a possible doorway.
    pub map: String,
    /// What the room's own signs stand for.
    #[serde(default)]
    pub legend: BTreeMap<char, Prop>,
    /// The master of an arena, who takes the place of the floor's own bosses.
    #[serde(default, skip_serializing_if = "is_default")]
    pub boss: Option<Id>,
}

/// What a set piece is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    /// An ordinary set piece.
    #[default]
    Scene,
    Shop,
    /// Holds the boss and the way on, behind a gate.
    Arena,
    /// Holds a prize and its guards, behind a gate.
    Vault,
}

/// What a sign in a room's legend stands for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prop {
    /// A monster that is awake.
    Monster(Id),
    Sleeper(Id),
    Item(Id),
    Trap(Id),
    /// A stall that sells this.
    Ware(Id),
}

/// What one character of a map stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sign<'a> {
    Ground(Terrain),
    Prop(&'a Prop),
    AnyLoot,
    AnyTrap,
    AnyBand,
    AnyWare,
    Boss,
    Exit,
}

impl Room {
    /// The rows of the map, without their indentation.
    pub(crate) fn rows(&self) -> impl Iterator<Item = &str> {
        self.map.trim().lines().map(str::trim)
    }

    /// The map, with wall for whatever makes no sense in it.
    pub(crate) fn signs(&self) -> Grid<Sign<'_>> {
        let wall = Sign::Ground(Terrain::Wall);
        let width = self.rows().next().map_or(0, |row| row.chars().count());
        let mut signs = Grid::new(Size::new(width as i32, self.rows().count() as i32), wall);
        for (row, y) in self.rows().zip(0..) {
            for (symbol, x) in row.chars().zip(0..) {
                signs.set(Cell::new(x, y), self.sign(symbol).unwrap_or(wall));
            }
        }
        signs
    }

    pub(crate) fn sign(&self, symbol: char) -> Option<Sign<'_>> {
        Sign::common(symbol).or_else(|| self.legend.get(&symbol).map(Sign::Prop))
    }
}

impl Sign<'_> {
    /// What a character stands for in every room.
    pub fn common(symbol: char) -> Option<Self> {
        Some(match symbol {
            '$' => Self::AnyLoot,
            '^' => Self::AnyTrap,
            '?' => Self::AnyBand,
            '!' => Self::Boss,
            _ => match Terrain::from_symbol(symbol)? {
                Terrain::Stall => Self::AnyWare,
                Terrain::SealedStairs => Self::Exit,
                terrain if terrain.has_a_sign() => Self::Ground(terrain),
                _ => return None,
            },
        })
    }

    /// What lies there until the floor is stocked.
    pub fn terrain(self) -> Terrain {
        match self {
            Self::Ground(terrain) => terrain,
            Self::AnyWare | Self::Prop(Prop::Ware(_)) => Terrain::Stall,
            _ => Terrain::Floor,
        }
    }

    pub fn is_trap(self) -> bool {
        matches!(self, Self::AnyTrap | Self::Prop(Prop::Trap(_)))
    }

    pub fn is_monster(self) -> bool {
        matches!(
            self,
            Self::AnyBand | Self::Boss | Self::Prop(Prop::Monster(_) | Prop::Sleeper(_))
        )
    }
}
