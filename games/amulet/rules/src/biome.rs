//! The three parts of the dungeon.

use serde::{Deserialize, Serialize};

/// How many floors there are. The Amulet lies on the last.
pub const FLOORS: u32 = 9;

const FLOORS_A_BIOME: u32 = 3;

/// Three floors with their own shape, light and monsters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Biome {
    #[default]
    Halls,
    Caves,
    Crypt,
}

impl Biome {
    /// The biome of a floor.
    pub const fn of(floor: u32) -> Self {
        match floor.saturating_sub(1) / FLOORS_A_BIOME {
            0 => Self::Halls,
            1 => Self::Caves,
            _ => Self::Crypt,
        }
    }

    /// Such as "Sunken Caves".
    pub const fn name(self) -> &'static str {
        match self {
            Self::Halls => "Overgrown Halls",
            Self::Caves => "Sunken Caves",
            Self::Crypt => "Ember Crypt",
        }
    }
}

/// Whether a floor is the last of its biome: a boss's lair, which no one leaves by a chasm.
pub const fn is_lair(floor: u32) -> bool {
    floor.is_multiple_of(FLOORS_A_BIOME)
}
