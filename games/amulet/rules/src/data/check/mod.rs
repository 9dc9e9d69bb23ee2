//! Finds data that reads well but makes no sense.

mod items;
mod kinds;
mod place;
mod powers;
mod rooms;

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::table::{Step, Table};
use super::{Class, Data, Id};
use place::Place;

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

/// What could not be read, so that nothing is concluded from its absence.
#[derive(Debug, Default)]
pub(super) struct Doubts {
    /// The tables that may have an id which is not in the data.
    pub tables: Vec<Table>,
    /// The fields, each with its entry, that are not as they were written.
    pub fields: Vec<(Table, usize, String)>,
}

impl Doubts {
    fn cover(&self, table: Table, entry: usize, field: &str) -> bool {
        let mut fields = self.fields.iter();
        fields.any(|it| (it.0, it.1, it.2.as_str()) == (table, entry, field))
    }
}

/// The data, and what has been found wrong with it so far.
struct Audit<'a> {
    data: &'a Data,
    doubts: &'a Doubts,
    faults: RefCell<Vec<Fault>>,
}

pub(super) fn faults(data: &Data, doubts: &Doubts) -> Vec<Fault> {
    let audit = Audit::new(data, doubts);
    audit.each(Table::Class, data.classes(), kinds::class);
    audit.each(Table::Monster, data.monsters(), kinds::monster);
    audit.each(Table::Band, data.bands(), kinds::band);
    audit.each(Table::Item, data.items(), items::item);
    audit.each(Table::Boon, data.boons(), kinds::boon);
    audit.each(Table::Trap, data.traps(), kinds::trap);
    audit.each(Table::Room, data.rooms(), rooms::room);

    let looks = (ids(Table::Class, data.classes(), |it| &it.id))
        .chain(ids(Table::Monster, data.monsters(), |it| &it.id))
        .chain(ids(Table::Item, data.items(), |it| &it.id))
        .chain(ids(Table::Boon, data.boons(), |it| &it.id))
        .chain(ids(Table::Trap, data.traps(), |it| &it.id));
    audit.unique(looks);
    audit.unique(ids(Table::Room, data.rooms(), |it| &it.id));

    items::all_together(&audit);
    if data.classes().is_empty() && !doubts.tables.contains(&Table::Class) {
        Place::table(&audit, Table::Class).report("there is no class to play; add a [[class]]");
    }
    audit.faults.into_inner()
}

/// Checks a class that is kept apart from its data, as a stored run's is.
pub(crate) fn check_class(data: &Data, class: &Class) -> Result<(), String> {
    let doubts = Doubts::default();
    let audit = Audit::new(data, &doubts);
    kinds::class(&Place::entry(&audit, Table::Class, 0), class);
    match audit.faults.into_inner().first() {
        Some(fault) => Err(format!("in the run's class, {}", fault.message)),
        None => Ok(()),
    }
}

impl<'a> Audit<'a> {
    fn new(data: &'a Data, doubts: &'a Doubts) -> Self {
        Self {
            data,
            doubts,
            faults: RefCell::default(),
        }
    }

    fn each<T>(&self, table: Table, entries: &[T], check: fn(&Place, &T)) {
        for (entry, value) in entries.iter().enumerate() {
            let place = Place::entry(self, table, entry);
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
        for (table, entry, id) in ids.filter(|it| !self.doubts.cover(it.0, it.1, "id")) {
            if let Some(owner) = owners.insert(id, table) {
                let (name, file) = (owner.name(), owner.file());
                Place::entry(self, table, entry).key("id").report(format!(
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
