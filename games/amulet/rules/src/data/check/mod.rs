//! Validates parsed data: ranges, references between entries, and combinations that cannot work.

mod items;
mod kinds;
mod location;
mod powers;
mod rooms;

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::table::{Step, Table};
use super::{Class, Data, Id};
use location::Location;

/// Large enough for any game, and small enough that no sum of them overflows.
const LARGEST: i64 = 10_000;
pub(super) const MOST_ENTRIES: usize = 500;

/// Something that is wrong, and where.
#[derive(Debug)]
pub(super) struct Fault {
    pub table: Table,
    /// The entry's place in its table; none if it is the table as a whole that is wrong.
    pub entry: Option<usize>,
    pub path: Vec<Step>,
    pub message: String,
}

/// The parts of the data that could not be read. Checks skip them, to avoid false errors.
#[derive(Clone, Debug, Default)]
pub(super) struct UnreadParts {
    /// The tables that may have an id which is not in the data.
    pub tables: Vec<Table>,
    /// The fields, each with its entry, that are not as they were written.
    pub fields: Vec<(Table, usize, String)>,
}

impl UnreadParts {
    fn has_field(&self, table: Table, entry: usize, field: &str) -> bool {
        let mut fields = self.fields.iter();
        fields.any(|it| (it.0, it.1, it.2.as_str()) == (table, entry, field))
    }
}

/// The data, and what has been found wrong with it so far.
struct Checker<'a> {
    data: &'a Data,
    unread: &'a UnreadParts,
    faults: RefCell<Vec<Fault>>,
}

pub(super) fn faults(data: &Data, unread: &UnreadParts) -> Vec<Fault> {
    let checker = Checker::new(data, unread);
    checker.each(Table::Class, data.classes(), kinds::class);
    checker.each(Table::Kit, data.kits(), kinds::kit);
    checker.each(Table::Monster, data.monsters(), kinds::monster);
    checker.each(Table::Band, data.bands(), kinds::band);
    checker.each(Table::Item, data.items(), items::item);
    checker.each(Table::Boon, data.boons(), kinds::boon);
    checker.each(Table::Trap, data.traps(), kinds::trap);
    checker.each(Table::Room, data.rooms(), rooms::room);

    let looks = (ids(Table::Class, data.classes(), |it| &it.id))
        .chain(ids(Table::Monster, data.monsters(), |it| &it.id))
        .chain(ids(Table::Item, data.items(), |it| &it.id))
        .chain(ids(Table::Boon, data.boons(), |it| &it.id))
        .chain(ids(Table::Trap, data.traps(), |it| &it.id));
    checker.unique(looks);
    checker.unique(ids(Table::Room, data.rooms(), |it| &it.id));

    checker.unique(ids(Table::Kit, data.kits(), |it| &it.id));
    items::all_together(&checker);
    if data.classes().is_empty() && !unread.tables.contains(&Table::Class) {
        Location::table(&checker, Table::Class)
            .report("there is no class to play; add a [[class]]");
    }
    checker.faults.into_inner()
}

/// Checks a class that is kept apart from its data, as a stored run's is.
pub(crate) fn check_class(data: &Data, class: &Class) -> Result<(), String> {
    let unread = UnreadParts::default();
    let checker = Checker::new(data, &unread);
    kinds::class(&Location::entry(&checker, Table::Class, 0), class);
    match checker.faults.into_inner().first() {
        Some(fault) => Err(format!("in the run's class, {}", fault.message)),
        None => Ok(()),
    }
}

impl<'a> Checker<'a> {
    fn new(data: &'a Data, unread: &'a UnreadParts) -> Self {
        Self {
            data,
            unread,
            faults: RefCell::default(),
        }
    }

    fn each<T>(&self, table: Table, entries: &[T], check: fn(&Location, &T)) {
        for (entry, value) in entries.iter().enumerate() {
            let place = Location::entry(self, table, entry);
            if entry == MOST_ENTRIES {
                let name = table.name();
                return place.report(format!(
                    "there can be only {MOST_ENTRIES} [[{name}]] entries; remove those from here on"
                ));
            }
            check(&place, value);
        }
    }

    fn unique<'b>(&self, ids: impl Iterator<Item = (Table, usize, &'b Id)>) {
        let mut owners = BTreeMap::new();
        for (table, entry, id) in ids.filter(|it| !self.unread.has_field(it.0, it.1, "id")) {
            if let Some(owner) = owners.insert(id, table) {
                let (name, file) = (owner.name(), owner.file());
                Location::entry(self, table, entry)
                    .key("id")
                    .report(format!(
                        "the id `{id}` is taken by an earlier {name} in {file}; choose another"
                    ));
            }
        }
    }
}

fn ids<T>(
    table: Table,
    entries: &[T],
    id: fn(&T) -> &Id,
) -> impl Iterator<Item = (Table, usize, &Id)> {
    let entries = entries.iter().enumerate();
    entries.map(move |(entry, value)| (table, entry, id(value)))
}
