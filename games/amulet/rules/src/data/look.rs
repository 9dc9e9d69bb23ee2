//! What a kind of thing is called, and how it is drawn.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// The id of a class, a boon, or a kind of monster, item or trap. Cheap to clone.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Id(Arc<str>);

impl Id {
    /// The id as it is written in the data.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Id {
    fn from(id: &str) -> Self {
        Self(id.into())
    }
}

impl Deref for Id {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl PartialEq<&str> for Id {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

/// The name and appearance of a class, monster, item, terrain or trap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look<'a> {
    pub id: &'a str,
    pub name: &'a str,
    /// One sentence.
    pub description: &'a str,
    pub glyph: char,
    pub colour: Colour,
}

macro_rules! colours {
    ($($variant:ident $name:literal,)*) => {
        /// A colour of the screens' palette.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Colour {
            $(#[serde(rename = $name)] $variant,)*
        }

        impl Colour {
            /// The colour as it is written in the data.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

colours! {
    Stone "stone",
    Ash "ash",
    Mist "mist",
    White "white",
    Leather "leather",
    Tan "tan",
    Skin "skin",
    Blood "blood",
    Red "red",
    Ember "ember",
    Orange "orange",
    Gold "gold",
    Cream "cream",
    Moss "moss",
    Leaf "leaf",
    Lime "lime",
    Blue "blue",
    Sky "sky",
    Ice "ice",
    Violet "violet",
    Lilac "lilac",
    Teal "teal",
}

/// A name with its article: "a rat", "an orc", "the Amulet", "chain armour".
pub fn with_article(name: &str) -> String {
    let article = match name.chars().next() {
        _ if name.ends_with("armour") => "",
        Some('A'..='Z') => "the ",
        Some('a' | 'e' | 'i' | 'o' | 'u') => "an ",
        _ => "a ",
    };
    format!("{article}{name}")
}
