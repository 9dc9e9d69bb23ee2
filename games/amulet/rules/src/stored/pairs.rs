//! A map from cells, stored as `[[cell, value], ..]`, since a JSON key can only be text.

use std::collections::BTreeMap;

use grid::Cell;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub fn serialize<T: Serialize, S: Serializer>(
    map: &BTreeMap<Cell, T>,
    to: S,
) -> Result<S::Ok, S::Error> {
    to.collect_seq(map)
}

pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    from: D,
) -> Result<BTreeMap<Cell, T>, D::Error> {
    Ok(Vec::<(Cell, T)>::deserialize(from)?.into_iter().collect())
}
