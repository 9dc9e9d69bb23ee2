//! What the ground is made of, and what is hidden in it.

use serde::{Deserialize, Serialize};

use crate::{Colour, Look};

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Terrain {
    Wall,
    Floor,
    ClosedDoor,
    OpenDoor,
    Stairs,
    Portal,
    Grass,
    Water,
    Rubble,
    Statue,
    Brazier,
}

impl Terrain {
    /// Every kind.
    pub const ALL: [Self; 11] = [
        Self::Wall,
        Self::Floor,
        Self::ClosedDoor,
        Self::OpenDoor,
        Self::Stairs,
        Self::Portal,
        Self::Grass,
        Self::Water,
        Self::Rubble,
        Self::Statue,
        Self::Brazier,
    ];

    /// Whether a creature can stand on it.
    pub const fn is_walkable(self) -> bool {
        self.is_passable() && !matches!(self, Self::ClosedDoor)
    }

    /// Whether a creature can get through it, opening it if need be.
    pub const fn is_passable(self) -> bool {
        !matches!(self, Self::Wall | Self::Statue | Self::Brazier)
    }

    /// Whether it stops sight, missiles and blasts.
    pub const fn is_opaque(self) -> bool {
        matches!(self, Self::Wall | Self::ClosedDoor)
    }

    /// Whether it is the floor's way on: the stairs or the portal.
    pub const fn is_exit(self) -> bool {
        matches!(self, Self::Stairs | Self::Portal)
    }

    /// Whether it is plain ground, dressed or not.
    pub const fn is_ground(self) -> bool {
        matches!(self, Self::Floor | Self::Grass | Self::Water | Self::Rubble)
    }

    /// Its id, name and appearance.
    pub const fn look(self) -> Look<'static> {
        match self {
            Self::Wall => Look {
                id: "wall",
                name: "wall",
                description: "Solid stone.",
                glyph: '#',
                colour: Colour::Stone,
            },
            Self::Floor => Look {
                id: "floor",
                name: "floor",
                description: "Bare, worn stone.",
                glyph: '.',
                colour: Colour::Ash,
            },
            Self::ClosedDoor => Look {
                id: "door_closed",
                name: "closed door",
                description: "Walk into it to open it.",
                glyph: '+',
                colour: Colour::Tan,
            },
            Self::OpenDoor => Look {
                id: "door_open",
                name: "open door",
                description: "Only one can come through it at a time.",
                glyph: '\'',
                colour: Colour::Tan,
            },
            Self::Stairs => Look {
                id: "stairs",
                name: "stairs down",
                description: "They lead deeper, and there is no way back.",
                glyph: '>',
                colour: Colour::White,
            },
            Self::Portal => Look {
                id: "portal",
                name: "portal",
                description: "The way out, for whoever carries the Amulet.",
                glyph: 'Ω',
                colour: Colour::Violet,
            },
            Self::Grass => Look {
                id: "grass",
                name: "grass",
                description: "Pale grass, too short to hide in.",
                glyph: ',',
                colour: Colour::Moss,
            },
            Self::Water => Look {
                id: "water",
                name: "shallow water",
                description: "It barely covers your ankles.",
                glyph: '~',
                colour: Colour::Blue,
            },
            Self::Rubble => Look {
                id: "rubble",
                name: "rubble",
                description: "Loose stones, fallen from the roof.",
                glyph: ':',
                colour: Colour::Stone,
            },
            Self::Statue => Look {
                id: "statue",
                name: "statue",
                description: "It blocks the way, but you can see and shoot past it.",
                glyph: '&',
                colour: Colour::Mist,
            },
            Self::Brazier => Look {
                id: "brazier",
                name: "brazier",
                description: "It blocks the way, but you can see and shoot over it.",
                glyph: '*',
                colour: Colour::Orange,
            },
        }
    }
}

/// A kind of trap. Monsters know where they are, and step over them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trap {
    Dart,
    Trapdoor,
}

impl Trap {
    /// Every kind.
    pub const ALL: [Self; 2] = [Self::Dart, Self::Trapdoor];

    /// Its id, name and appearance.
    pub const fn look(self) -> Look<'static> {
        match self {
            Self::Dart => Look {
                id: "dart_trap",
                name: "dart trap",
                description: "It shoots a poisoned dart at whoever steps on it.",
                glyph: '^',
                colour: Colour::Lime,
            },
            Self::Trapdoor => Look {
                id: "trapdoor",
                name: "trapdoor",
                description: "It drops you to the floor below, and the fall hurts.",
                glyph: '^',
                colour: Colour::Orange,
            },
        }
    }
}
