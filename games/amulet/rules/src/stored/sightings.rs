//! Cells with their terrain, stored as the cells and then one character for each.

use grid::Cell;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Terrain;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sightings {
    at: Vec<Cell>,
    terrain: String,
}

pub fn serialize<S: Serializer>(cells: &[(Cell, Terrain)], to: S) -> Result<S::Ok, S::Error> {
    let (at, terrain) = cells
        .iter()
        .map(|(cell, terrain)| (*cell, terrain.symbol()))
        .unzip();
    Sightings { at, terrain }.serialize(to)
}

pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(Cell, Terrain)>, D::Error> {
    let Sightings { at, terrain } = Sightings::deserialize(from)?;
    let terrain: Option<Vec<_>> = terrain.chars().map(Terrain::from_symbol).collect();
    match terrain {
        Some(terrain) if terrain.len() == at.len() => Ok(at.into_iter().zip(terrain).collect()),
        _ => Err(Error::custom("each cell needs one symbol of terrain")),
    }
}
