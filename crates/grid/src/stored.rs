//! How cells, sizes, grids and dice are stored. Files depend on these shapes.

use rand_pcg::Pcg32;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Cell, Dice, Grid, Size};

/// Stored as `[x, y]`.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let [x, y] = <[i32; 2]>::deserialize(deserializer)?;
        let near = -Size::LONGEST_STORED..=Size::LONGEST_STORED;
        if !near.contains(&x) || !near.contains(&y) {
            return Err(Error::custom(format!("no grid has a cell [{x}, {y}]")));
        }
        Ok(Self::new(x, y))
    }
}

/// Stored as `[width, height]`.
impl Serialize for Size {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.width, self.height].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let [width, height] = <[i32; 2]>::deserialize(deserializer)?;
        checked_size(width.into(), height.into()).map_err(Error::custom)
    }
}

impl<T> Grid<T> {
    /// The grid as text, with one character for each cell.
    pub fn to_rows(&self, symbol: impl Fn(&T) -> char) -> Vec<String> {
        let Size { width, height } = self.size();
        let row = |y| (0..width).map(|x| symbol(&self[Cell::new(x, y)])).collect();
        (0..height).map(row).collect()
    }

    /// Reads what [`Grid::to_rows`] wrote. Fails, saying why, if the rows are uneven or
    /// too large, or if a character has no `meaning`.
    pub fn from_rows(rows: &[String], meaning: impl Fn(char) -> Option<T>) -> Result<Self, String> {
        let size = match rows.first() {
            Some(row) => checked_size(row.chars().count() as i64, rows.len() as i64)?,
            None => Size::default(),
        };

        let mut values = Vec::new();
        for row in rows {
            if row.chars().count() != size.width as usize {
                return Err("the rows of a grid differ in length".to_owned());
            }
            for symbol in row.chars() {
                let value = meaning(symbol);
                values.push(value.ok_or_else(|| format!("{symbol:?} means nothing in a grid"))?);
            }
        }
        Ok(Self { size, values })
    }
}

/// The generator's state and stream, in hexadecimal, since many readers of JSON would
/// round them as numbers.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredDice {
    state: String,
    stream: String,
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredDice {
            state: format!("{:016x}", self.generator.state()),
            stream: format!("{:016x}", self.generator.stream()),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredDice { state, stream } = StoredDice::deserialize(deserializer)?;
        let number = |text: &str| {
            let number = u64::from_str_radix(text, 16).ok();
            number
                .filter(|_| text.len() == 16)
                .ok_or_else(|| Error::custom("dice need 16 hexadecimal digits"))
        };
        let generator = Pcg32::from_state(number(&state)?, number(&stream)?);
        Ok(Self { generator })
    }
}

fn checked_size(width: i64, height: i64) -> Result<Size, String> {
    let sides = 1..=i64::from(Size::LONGEST_STORED);
    if sides.contains(&width) && sides.contains(&height) {
        Ok(Size::new(width as i32, height as i32))
    } else {
        Err(format!(
            "a grid is {width} by {height}, but its sides must be from 1 to {}",
            sides.end()
        ))
    }
}
