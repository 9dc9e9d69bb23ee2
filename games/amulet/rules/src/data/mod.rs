//! The kinds of class, monster and item, read from TOML.

mod check;
mod class;
mod item;
mod look;
mod monster;
mod span;

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(crate) use check::class_numbers as check_class_numbers;
pub use class::Class;
pub use item::{ItemKind, Potion, Role, Scroll, Thrown};
pub use look::{Colour, Id, Look, with_article};
pub use monster::{MonsterKind, Trait};
pub use span::{Span, Spell};

const CLASSES_FILE: &str = "classes.toml";
const MONSTERS_FILE: &str = "monsters.toml";
const ITEMS_FILE: &str = "items.toml";

/// Every kind of thing in the game. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Data {
    classes: Arc<[Class]>,
    monsters: Arc<[MonsterKind]>,
    items: Arc<[ItemKind]>,
}

/// A mistake in the data.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DataError {
    /// The text is not TOML of the right shape.
    #[error("{file}:{line}: {message}")]
    Syntax {
        file: &'static str,
        line: usize,
        message: String,
    },
    /// An entry reads well but makes no sense.
    #[error("{file}: `{id}`: {message}")]
    Entry {
        file: &'static str,
        id: Id,
        message: String,
    },
    /// The game cannot be played without this.
    #[error("{file}: there must be {needed}")]
    Missing {
        file: &'static str,
        needed: &'static str,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ClassFile {
    #[serde(default)]
    class: Vec<Class>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MonsterFile {
    #[serde(default)]
    monster: Vec<MonsterKind>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ItemFile {
    #[serde(default)]
    item: Vec<ItemKind>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    classes: Vec<Class>,
    monsters: Vec<MonsterKind>,
    items: Vec<ItemKind>,
}

impl TryFrom<Unchecked> for Data {
    type Error = DataError;

    fn try_from(kinds: Unchecked) -> Result<Self, DataError> {
        let data = Self {
            classes: kinds.classes.into(),
            monsters: kinds.monsters.into(),
            items: kinds.items.into(),
        };
        check::check(&data)?;
        Ok(data)
    }
}

impl Data {
    /// The text of the built-in classes.
    pub const CLASSES: &str = include_str!("../../data/classes.toml");
    /// The text of the built-in monsters.
    pub const MONSTERS: &str = include_str!("../../data/monsters.toml");
    /// The text of the built-in items.
    pub const ITEMS: &str = include_str!("../../data/items.toml");

    /// The game's own data.
    pub fn builtin() -> Self {
        Self::parse(Self::CLASSES, Self::MONSTERS, Self::ITEMS).expect("the built-in data is valid")
    }

    /// Reads and checks the text of the three files. There may be no monsters at all.
    pub fn parse(classes: &str, monsters: &str, items: &str) -> Result<Self, DataError> {
        Self::try_from(Unchecked {
            classes: read::<ClassFile>(CLASSES_FILE, classes)?.class,
            monsters: read::<MonsterFile>(MONSTERS_FILE, monsters)?.monster,
            items: read::<ItemFile>(ITEMS_FILE, items)?.item,
        })
    }

    /// The classes, in the order in which they are offered.
    pub fn classes(&self) -> &[Class] {
        &self.classes
    }

    /// Every kind of monster.
    pub fn monsters(&self) -> &[MonsterKind] {
        &self.monsters
    }

    /// Every kind of item.
    pub fn items(&self) -> &[ItemKind] {
        &self.items
    }

    /// The class with this id.
    pub fn class(&self, id: &str) -> Option<&Class> {
        self.classes.iter().find(|class| class.id == id)
    }

    /// The kind of monster with this id.
    pub fn monster(&self, id: &str) -> Option<&MonsterKind> {
        self.monsters.iter().find(|kind| kind.id == id)
    }

    /// The kind of item with this id.
    pub fn item(&self, id: &str) -> Option<&ItemKind> {
        self.items.iter().find(|kind| kind.id == id)
    }

    /// How the class, monster or item with this id looks. No two of them share an id.
    pub fn look(&self, id: &str) -> Option<Look<'_>> {
        (self.class(id).map(Class::look))
            .or_else(|| self.monster(id).map(MonsterKind::look))
            .or_else(|| self.item(id).map(ItemKind::look))
    }

    /// The name of a class, monster or item; the id itself if there is none.
    pub fn name<'a>(&'a self, id: &'a str) -> &'a str {
        self.look(id).map_or(id, |look| look.name)
    }

    pub(crate) fn role(&self, id: &str) -> Option<&Role> {
        self.item(id).map(|kind| &kind.role)
    }
}

fn read<T: DeserializeOwned>(file: &'static str, text: &str) -> Result<T, DataError> {
    toml::from_str(text).map_err(|error| {
        let start = error.span().map_or(0, |span| span.start);
        let breaks = text.bytes().take(start).filter(|byte| *byte == b'\n');
        DataError::Syntax {
            file,
            line: breaks.count() + 1,
            message: error.message().to_owned(),
        }
    })
}
