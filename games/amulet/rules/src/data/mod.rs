//! The kinds of class, monster, item, boon, trap and room, read from TOML.

mod boon;
mod check;
mod class;
mod item;
mod kit;
mod look;
mod monster;
mod power;
mod read;
mod room;
mod span;
mod spelling;
mod table;
mod traits;
mod trap;

use std::sync::{Arc, LazyLock};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

pub use boon::Boon;
pub(crate) use check::check_class;
pub use class::Class;
pub use item::{Family, ItemKind, Role};
pub use kit::{Feat, Kit};
pub use look::{Colour, Id, Look, with_article};
pub use monster::{Band, MonsterKind, Phase};
pub(crate) use power::Category;
pub use power::{Effect, Element, Power, Residue, Shape};
pub use read::DataError;
pub(crate) use room::Sign;
pub use room::{Prop, Purpose, Room};
pub use span::Span;
pub use traits::{Hazard, Pattern, Reaction, Trait, Trigger};
pub use trap::{HIDDEN_TRAP, TrapKind};

/// Every kind of thing in the game. Cheap to clone, and checked however it is read.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Data(Arc<Kinds>);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Kinds {
    class: Vec<Class>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    kit: Vec<Kit>,
    monster: Vec<MonsterKind>,
    band: Vec<Band>,
    item: Vec<ItemKind>,
    boon: Vec<Boon>,
    trap: Vec<TrapKind>,
    room: Vec<Room>,
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let data = Self(Arc::deserialize(from)?);
        match check::faults(&data, &check::UnreadParts::default()).first() {
            Some(fault) => Err(Error::custom(format!(
                "in the data of {}, {}",
                fault.table.file(),
                fault.message
            ))),
            None => Ok(data),
        }
    }
}

impl Data {
    /// The name and the text of each built-in file.
    pub const FILES: [(&str, &str); 6] = [
        ("classes.toml", include_str!("../../data/classes.toml")),
        ("monsters.toml", include_str!("../../data/monsters.toml")),
        ("items.toml", include_str!("../../data/items.toml")),
        ("boons.toml", include_str!("../../data/boons.toml")),
        ("traps.toml", include_str!("../../data/traps.toml")),
        ("rooms.toml", include_str!("../../data/rooms.toml")),
    ];

    /// The text of a built-in file as people are given it to change: with its version, so that a
    /// later game can bring it up to date.
    pub fn with_version(builtin: &str) -> String {
        format!("version = {}\n\n{builtin}", read::VERSION)
    }

    /// The game's own data.
    pub fn builtin() -> Self {
        static BUILTIN: LazyLock<Data> = LazyLock::new(|| {
            // A test checks these files, which spares every start the time.
            let text = Data::FILES.map(|(_, text)| text).join("\n");
            Data(toml::from_str(&text).expect("the built-in data is valid"))
        });
        BUILTIN.clone()
    }

    /// Reads changed data. `files` is asked for each name in [`Data::FILES`], and gives that
    /// file's bytes, or none to use the built-in one.
    ///
    /// # Errors
    ///
    /// Every mistake, in the order of the files and their lines. A file that is not TOML, or that
    /// has a wrong header, gives only one.
    ///
    /// ```
    /// use amulet_rules::Data;
    ///
    /// let boons = "[[bone]]";
    /// let errors = Data::read(|name| (name == "boons.toml").then(|| boons.into())).unwrap_err();
    /// assert!(errors[0].to_string().starts_with("boons.toml:1: "));
    /// ```
    pub fn read(files: impl Fn(&str) -> Option<Vec<u8>>) -> Result<Self, Vec<DataError>> {
        read::read(files)
    }

    /// The classes, in the order in which they are offered.
    pub fn classes(&self) -> &[Class] {
        &self.0.class
    }

    /// Every starting kit.
    pub fn kits(&self) -> &[Kit] {
        &self.0.kit
    }

    /// The kit with this id.
    pub fn kit(&self, id: &str) -> Option<&Kit> {
        self.kits().iter().find(|kit| kit.id == id)
    }

    /// What a boon or a relic gives.
    pub fn traits_of(&self, gift: &str) -> Option<&[Trait]> {
        let relic = || self.item(gift).filter(|kind| kind.role == Role::Relic);
        let boon = self.boon(gift).map(|boon| &boon.traits[..]);
        boon.or_else(|| Some(&relic()?.traits))
    }

    /// What a boon can fuse into, each with the other boon that it takes.
    pub fn fusions_of<'a>(&'a self, boon: &'a Id) -> impl Iterator<Item = (&'a Boon, &'a Id)> {
        let fusions = self.boons().iter().filter(|it| it.fuses.contains(boon));
        fusions.filter_map(move |it| Some((it, it.fuses.iter().find(|other| *other != boon)?)))
    }

    /// Every kind of monster.
    pub fn monsters(&self) -> &[MonsterKind] {
        &self.0.monster
    }

    /// Every band of monsters.
    pub fn bands(&self) -> &[Band] {
        &self.0.band
    }

    /// Every kind of item.
    pub fn items(&self) -> &[ItemKind] {
        &self.0.item
    }

    /// Every boon.
    pub fn boons(&self) -> &[Boon] {
        &self.0.boon
    }

    /// Every kind of trap.
    pub fn traps(&self) -> &[TrapKind] {
        &self.0.trap
    }

    /// Every set piece.
    pub fn rooms(&self) -> &[Room] {
        &self.0.room
    }

    /// The class with this id.
    pub fn class(&self, id: &str) -> Option<&Class> {
        self.classes().iter().find(|class| class.id == id)
    }

    /// The kind of monster with this id.
    pub fn monster(&self, id: &str) -> Option<&MonsterKind> {
        self.monsters().iter().find(|kind| kind.id == id)
    }

    /// The kind of item with this id.
    pub fn item(&self, id: &str) -> Option<&ItemKind> {
        self.items().iter().find(|kind| kind.id == id)
    }

    /// The boon with this id.
    pub fn boon(&self, id: &str) -> Option<&Boon> {
        self.boons().iter().find(|boon| boon.id == id)
    }

    /// The kind of trap with this id.
    pub fn trap(&self, id: &str) -> Option<&TrapKind> {
        self.traps().iter().find(|kind| kind.id == id)
    }

    /// How the thing with this id looks. No two things share an id.
    pub fn look(&self, id: &str) -> Option<Look<'_>> {
        (self.class(id).map(Class::look))
            .or_else(|| self.monster(id).map(MonsterKind::look))
            .or_else(|| self.item(id).map(ItemKind::look))
            .or_else(|| self.trap(id).map(TrapKind::look))
            .or_else(|| self.boon(id).map(Boon::look))
            .or((id == HIDDEN_TRAP.id).then_some(HIDDEN_TRAP))
    }

    /// The name of the thing with this id; the id itself if there is none.
    pub fn name<'a>(&'a self, id: &'a str) -> &'a str {
        self.look(id).map_or(id, |look| look.name)
    }

    pub(crate) fn role(&self, id: &str) -> Option<&Role> {
        self.item(id).map(|kind| &kind.role)
    }
}
