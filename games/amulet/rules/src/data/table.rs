//! The data's tables, and paths to values in them.

/// One kind of entry, such as `[[monster]]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Table {
    Class,
    Kit,
    Monster,
    Band,
    Item,
    Boon,
    Trap,
    Room,
}

impl Table {
    pub const ALL: [Self; 8] = [
        Self::Class,
        Self::Kit,
        Self::Monster,
        Self::Band,
        Self::Item,
        Self::Boon,
        Self::Trap,
        Self::Room,
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|table| table.name() == name)
    }

    pub fn in_file(file: &str) -> impl Iterator<Item = Self> {
        Self::ALL
            .into_iter()
            .filter(move |table| table.file() == file)
    }

    /// The name in each entry's header.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Class => "class",
            Self::Kit => "kit",
            Self::Monster => "monster",
            Self::Band => "band",
            Self::Item => "item",
            Self::Boon => "boon",
            Self::Trap => "trap",
            Self::Room => "room",
        }
    }

    pub const fn file(self) -> &'static str {
        match self {
            Self::Class | Self::Kit => "classes.toml",
            Self::Monster | Self::Band => "monsters.toml",
            Self::Item => "items.toml",
            Self::Boon => "boons.toml",
            Self::Trap => "traps.toml",
            Self::Room => "rooms.toml",
        }
    }
}

/// One step from a value to a part of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Key(String),
    Index(usize),
    /// A row of a map.
    Row(usize),
}

/// The last key on a path, which is what a message calls the value.
pub(super) fn field_of(path: &[Step]) -> Option<&str> {
    path.iter().rev().find_map(|step| match step {
        Step::Key(key) => Some(key.as_str()),
        _ => None,
    })
}
