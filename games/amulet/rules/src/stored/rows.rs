//! A grid, stored as rows of characters.

use grid::Grid;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Terrain;
use crate::known_map::Visibility;

/// A value that is stored as one character. Unlike a glyph, that can never be changed.
pub trait Symbol: Sized {
    fn symbol(&self) -> char;
    fn from_symbol(symbol: char) -> Option<Self>;
}

pub fn serialize<T: Symbol, S: Serializer>(grid: &Grid<T>, to: S) -> Result<S::Ok, S::Error> {
    grid.to_rows(T::symbol).serialize(to)
}

pub fn deserialize<'de, T: Symbol, D: Deserializer<'de>>(from: D) -> Result<Grid<T>, D::Error> {
    let rows = Vec::<String>::deserialize(from)?;
    Grid::from_rows(&rows, T::from_symbol).map_err(Error::custom)
}

impl Symbol for Terrain {
    fn symbol(&self) -> char {
        Terrain::symbol(*self)
    }

    fn from_symbol(symbol: char) -> Option<Self> {
        Terrain::from_symbol(symbol)
    }
}

impl Symbol for Option<Terrain> {
    fn symbol(&self) -> char {
        self.map_or(' ', Terrain::symbol)
    }

    fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            ' ' => Some(None),
            _ => Terrain::from_symbol(symbol).map(Some),
        }
    }
}

impl Symbol for Visibility {
    fn symbol(&self) -> char {
        match self {
            Self::Unseen => ' ',
            Self::Remembered => '-',
            Self::InSight => '*',
        }
    }

    fn from_symbol(symbol: char) -> Option<Self> {
        let all = [Self::Unseen, Self::Remembered, Self::InSight];
        all.into_iter().find(|known| known.symbol() == symbol)
    }
}
