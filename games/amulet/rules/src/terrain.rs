//! What the ground is made of.

use serde::{Deserialize, Serialize};

use crate::{Colour, Look};

macro_rules! terrains {
    ($($variant:ident $symbol:literal $id:literal $name:literal $glyph:literal $colour:ident
        $description:literal,)*) => {
        /// What a cell is made of.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Terrain {
            $($variant,)*
        }

        impl Terrain {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Its id, name and appearance.
            pub const fn look(self) -> Look<'static> {
                match self {
                    $(Self::$variant => Look {
                        id: $id,
                        name: $name,
                        description: $description,
                        glyph: $glyph,
                        colour: Colour::$colour,
                    },)*
                }
            }

            /// The character that it is stored as, and drawn as in a set piece. Unlike a
            /// glyph, that can never be changed.
            pub const fn symbol(self) -> char {
                match self {
                    $(Self::$variant => $symbol,)*
                }
            }

            /// The terrain that is stored as this character.
            pub const fn from_symbol(symbol: char) -> Option<Self> {
                match symbol {
                    $($symbol => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

terrains! {
    Wall '#' "wall" "wall" '#' Stone
        "Solid stone.",
    SecretDoor 'S' "secret_door" "secret door" '#' Stone
        "It looks like a wall until it is found.",
    Floor '.' "floor" "floor" '.' Ash
        "Bare, worn stone.",
    ClosedDoor '+' "door_closed" "closed door" '+' Tan
        "Walk into it to open it.",
    OpenDoor '\'' "door_open" "open door" '\'' Tan
        "Only one can come through it at a time.",
    Stairs '>' "stairs" "stairs down" '>' White
        "They lead deeper and renew your reserve. There is no way back.",
    SealedStairs 'X' "stairs_sealed" "sealed stairs" '≥' Lilac
        "They open when the master of this floor dies.",
    Portal 'O' "portal" "portal" 'Ω' Violet
        "The way out, for whoever carries the Amulet.",
    Grass ',' "grass" "grass" ',' Moss
        "Too short to hide in, but it burns.",
    TallGrass '"' "tall_grass" "tall grass" '"' Leaf
        "It blocks sight until it is trampled, and it burns.",
    Water '~' "water" "water" '~' Blue
        "It puts out fire and carries lightning. Whoever is pushed in is dazed.",
    Chasm ':' "chasm" "chasm" ':' Violet
        "A monster that falls in is gone.",
    Rubble ';' "rubble" "rubble" ';' Stone
        "Loose stones, fallen from the roof.",
    Ash '`' "ash" "ash" '`' Ash
        "There is nothing left here to burn.",
    Oil '=' "oil" "oil" '=' Lilac
        "It burns for a long time.",
    Web '%' "web" "web" '%' White
        "It holds the first to enter it, and it burns.",
    Barrel '0' "barrel" "powder barrel" '0' Orange
        "Walk into it to roll it. It explodes where it stops, or when hit or burnt. With no room to roll it spills, and water or a chasm swallows it.",
    Statue '&' "statue" "statue" '&' Mist
        "It blocks the way, but you can see and shoot past it.",
    Brazier '*' "brazier" "brazier" '*' Orange
        "Whoever is pushed against it catches fire. You can see and shoot over it.",
    Glowcap 'P' "glowcap" "glowcap" '♣' Teal
        "A shining mushroom. It blocks the way, but you can see and shoot past it.",
    Tomb 'N' "tomb" "tomb" '∩' Mist
        "It blocks the way, but you can see and shoot over it.",
    Shrine 'Y' "shrine" "shrine" 'Ψ' Gold
        "Step onto it to choose a boon.",
    SpentShrine 'y' "shrine_spent" "spent shrine" 'Ψ' Stone
        "It has given its boon.",
    Stall 'M' "stall" "stall" '¤' Gold
        "Step onto it to buy what it offers.",
    RedStairs 'R' "stairs_red" "red stairs" '▼' Red "They renew your reserve too. The next floor has a second shrine, and one more monster in each band.",
    GildedStairs 'G' "stairs_gilded" "gilded stairs" '▽' Gold "They do not renew your reserve, but a relic lies below.",
    VaultGate 'V' "gate_vault" "vault's gate" '≡' Gold "Walk into it to go in. It shuts behind you until the guards are dead.",
    LairGate 'L' "gate_lair" "lair's gate" '≣' Red "Walk into it to go in. It shuts behind you until the master of this floor is dead.",
    ShutGate 'H' "gate_shut" "shut gate" '╪' Ember "It opens when this fight is won.",
    OpenGate 'h' "gate_open" "open gate" '¦' Mist "Only one can come through it at a time.",
    Chest 'C' "chest" "chest" '■' Gold "Step onto it to choose a relic, and a lesson for your skill.",
    OpenChest 'c' "chest_open" "open chest" '▣' Gold "Step onto it to choose a lesson for your skill.",
    EmptyChest 'e' "chest_empty" "empty chest" '□' Stone "It has given all that it held.",
}

impl Terrain {
    /// Whether a creature can stand on it.
    pub const fn is_walkable(self) -> bool {
        !self.is_solid() && !matches!(self, Self::Chasm)
    }

    /// Whether a creature can walk through it, opening it if need be.
    pub const fn is_passable(self) -> bool {
        self.is_walkable() || matches!(self, Self::ClosedDoor)
    }

    /// Whether the player can get through it, sooner or later.
    pub(crate) const fn is_a_way(self) -> bool {
        self.is_passable()
            || self.is_gate()
            || matches!(self, Self::SecretDoor | Self::ShutGate | Self::Barrel)
    }

    /// Whether nothing can be on it, not even a flier.
    pub const fn is_solid(self) -> bool {
        self.blocks_shots()
            || matches!(
                self,
                Self::Barrel | Self::Statue | Self::Brazier | Self::Glowcap | Self::Tomb
            )
    }

    /// Whether it stops missiles and blasts.
    pub const fn blocks_shots(self) -> bool {
        matches!(
            self,
            Self::Wall | Self::SecretDoor | Self::ClosedDoor | Self::ShutGate
        ) || self.is_gate()
    }

    /// Whether it is a gate that the player can go in by.
    pub const fn is_gate(self) -> bool {
        matches!(self, Self::VaultGate | Self::LairGate)
    }

    /// Whether it has a choice of gifts for whoever steps on it.
    pub const fn makes_an_offer(self) -> bool {
        matches!(self, Self::Shrine | Self::Chest | Self::OpenChest)
    }

    /// Whether it is the riskier of a floor's two stairs.
    pub const fn is_risky_stairs(self) -> bool {
        matches!(self, Self::RedStairs | Self::GildedStairs)
    }

    /// Whether its symbol stands for it in a set piece. The rest are free for a legend.
    pub const fn has_a_sign(self) -> bool {
        !self.is_gate()
            && !self.is_risky_stairs()
            && !matches!(
                self,
                Self::ShutGate | Self::OpenGate | Self::Chest | Self::OpenChest | Self::EmptyChest
            )
    }

    /// Whether it stops sight.
    pub const fn is_opaque(self) -> bool {
        matches!(
            self,
            Self::Wall | Self::SecretDoor | Self::ClosedDoor | Self::TallGrass
        )
    }

    /// Whether it is the floor's way on: the stairs or the portal.
    pub const fn is_exit(self) -> bool {
        matches!(self, Self::Stairs | Self::SealedStairs | Self::Portal)
    }

    /// Whether it is plain ground, dressed or not, which a flood or a pit could replace.
    pub const fn is_ground(self) -> bool {
        self.burns_for().is_some()
            || matches!(self, Self::Floor | Self::Water | Self::Rubble | Self::Ash)
    }

    /// Whether a monster can be pushed into it, or set alight with it, to some purpose.
    pub(crate) const fn is_usable(self) -> bool {
        matches!(
            self,
            Self::Chasm
                | Self::Barrel
                | Self::Water
                | Self::TallGrass
                | Self::Oil
                | Self::Web
                | Self::Brazier
        )
    }

    /// The turns for which it feeds a fire, if fire spreads to it.
    pub const fn burns_for(self) -> Option<u8> {
        match self {
            Self::Web => Some(2),
            Self::Grass => Some(3),
            Self::TallGrass => Some(4),
            Self::Oil => Some(7),
            _ => None,
        }
    }

    /// What it looks like.
    pub(crate) const fn apparent(self) -> Self {
        match self {
            Self::SecretDoor => Self::Wall,
            other => other,
        }
    }
}
