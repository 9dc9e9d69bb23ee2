//! Reads files that people have edited, and lists what is wrong with them.
//!
//! A file with a `syntax` error gets that error and no other. In the rest, `entry` reports and
//! removes values of the wrong type, and what is left goes through the same checks as stored data.

mod entry;
mod messages;
mod migrations;
mod spans;
mod syntax;

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::check::{self, Fault, UnreadParts};
use super::table::Table;
use super::{Data, Kinds};
pub(super) use migrations::VERSION;
use syntax::Source;

type Value<'a> = Spanned<DeValue<'a>>;

/// A mistake in a data file. It shows as `monsters.toml:42: ` and the message.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DataError {
    /// One of the names in [`Data::FILES`].
    pub file: &'static str,
    /// Counted from 1.
    pub line: usize,
    /// What is wrong, and what to do about it.
    pub message: String,
}

impl fmt::Display for DataError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.file, self.line, self.message)
    }
}

impl std::error::Error for DataError {}

pub(super) fn read(files: impl Fn(&str) -> Option<Vec<u8>>) -> Result<Data, Vec<DataError>> {
    let sources = Data::FILES.map(|(name, builtin)| {
        let own = files(name);
        let is_builtin = own.is_none();
        // On one line with the first, which is a comment, so that the lines keep their numbers.
        let bytes = own.unwrap_or_else(|| format!("version = {VERSION} {builtin}").into());
        (Source::new(name, &bytes), is_builtin)
    });
    let mut reader = Reader::default();
    for (source, is_builtin) in &sources {
        let parsed = source.as_ref().map_err(DataError::clone);
        match parsed.and_then(|source| Ok((source, source.parse()?))) {
            Ok((source, mut document)) => {
                // What else seems wrong with a file may be right in its own version.
                migrations::apply(&mut document, &migrations::STEPS)
                    .map_err(|(offset, message)| vec![source.error(offset, message)])?;
                reader.add_file(source, document, *is_builtin);
            }
            Err(error) => reader.reject_file(error),
        }
    }
    reader.give_way_on_ids();
    loop {
        let mut attempt = reader.clone();
        let data = attempt.data();
        let faults = check::faults(&data, &attempt.unread);
        let misfits: Vec<usize> = (faults.iter().filter_map(|fault| attempt.entry_of(fault)))
            .filter(|entry| entry.can_be_left_out())
            .map(|entry| entry.number)
            .collect();
        if misfits.is_empty() {
            let errors = attempt.finish(faults);
            return if errors.is_empty() {
                Ok(data)
            } else {
                Err(errors)
            };
        }
        reader
            .entries
            .retain(|entry| !misfits.contains(&entry.number));
    }
}

/// One `[[...]]` of a file.
#[derive(Clone)]
struct Entry<'a> {
    /// Its place among all the entries of all the files.
    number: usize,
    is_builtin: bool,
    table: Table,
    source: &'a Source,
    value: Value<'a>,
    /// The fields that had to be removed or filled in to read it.
    unread: Vec<String>,
}

impl Entry<'_> {
    /// The built-in files grow, and a folder that replaces only some of them must go on working. So
    /// a built-in entry that does not fit with the folder's is left out, unless it is a class.
    fn can_be_left_out(&self) -> bool {
        self.is_builtin && self.table != Table::Class
    }

    /// Rooms and kits have ids of their own, which nothing else can take.
    fn shared_id(&self) -> Option<&str> {
        let id = self.value.get_ref().get("id")?.get_ref().as_str();
        id.filter(|_| !matches!(self.table, Table::Room | Table::Kit))
    }
}

#[derive(Clone, Default)]
struct Reader<'a> {
    errors: Vec<DataError>,
    unread: UnreadParts,
    entries: Vec<Entry<'a>>,
}

impl<'a> Reader<'a> {
    /// Takes the entries out of a file, unless a header in it is wrong or missing: the fields that
    /// follow one would be blamed on the entry before.
    fn add_file(&mut self, source: &'a Source, document: DeTable<'a>, is_builtin: bool) {
        let mut document = Vec::from_iter(document);
        document.sort_by_key(|(key, _)| key.span().start);
        let mut entries = Vec::new();
        for (key, value) in document {
            let table = Table::in_file(source.name).find(|it| it.name() == key.get_ref());
            let (Some(table), DeValue::Array(list)) = (table, value.into_inner()) else {
                return self.reject_file(source.stray_key(key.get_ref(), key.span()));
            };
            if list.len() > check::MOST_ENTRIES {
                self.unread.tables.push(table);
            }
            // One too many is enough for the checks to say so.
            let list = list.into_iter().take(check::MOST_ENTRIES + 1);
            let first = self.entries.len() + entries.len();
            entries.extend(list.zip(first..).map(|(value, number)| Entry {
                number,
                is_builtin,
                table,
                source,
                value,
                unread: Vec::new(),
            }));
        }
        self.entries.extend(entries);
    }

    /// Reports a file that cannot be read. Other files are not blamed for naming what it may hold.
    fn reject_file(&mut self, error: DataError) {
        self.unread.tables.extend(Table::in_file(error.file));
        self.errors.push(error);
    }

    /// Leaves out the built-in entries whose ids the folder's own have taken.
    fn give_way_on_ids(&mut self) {
        let own = self.entries.iter().filter(|entry| !entry.is_builtin);
        let taken: BTreeSet<String> = own
            .filter_map(Entry::shared_id)
            .map(str::to_owned)
            .collect();
        self.entries.retain(|entry| {
            !entry.can_be_left_out() || entry.shared_id().is_none_or(|id| !taken.contains(id))
        });
    }

    fn data(&mut self) -> Data {
        Data(Arc::new(Kinds {
            class: self.table(Table::Class),
            kit: self.table(Table::Kit),
            monster: self.table(Table::Monster),
            band: self.table(Table::Band),
            item: self.table(Table::Item),
            boon: self.table(Table::Boon),
            trap: self.table(Table::Trap),
            room: self.table(Table::Room),
        }))
    }

    fn entry_of(&self, fault: &Fault) -> Option<&Entry<'a>> {
        let mut entries = self.entries.iter().filter(|it| it.table == fault.table);
        entries.nth(fault.entry?)
    }

    /// Reads the entries of one table, and drops those that cannot be read at all.
    fn table<T: DeserializeOwned>(&mut self, table: Table) -> Vec<T> {
        let mut kinds = Vec::new();
        self.entries.retain_mut(|entry| {
            if entry.table != table {
                return true;
            }
            let kind = entry::read(entry, &mut self.errors);
            if kind.is_none() || entry.unread.iter().any(|field| field == "id") {
                self.unread.tables.push(table);
            }
            let Some(kind) = kind else {
                return false;
            };
            let unread = entry
                .unread
                .drain(..)
                .map(|field| (table, kinds.len(), field));
            self.unread.fields.extend(unread);
            kinds.push(kind);
            true
        });
        kinds
    }

    /// Every error, in the order of the files and their lines.
    fn finish(mut self, faults: Vec<Fault>) -> Vec<DataError> {
        for fault in faults {
            let entry = self.entry_of(&fault);
            let line = entry.map_or(1, |it| spans::line_of(it.source, &it.value, &fault.path));
            self.errors.push(DataError {
                file: fault.table.file(),
                line,
                message: fault.message,
            });
        }
        let rank = |error: &DataError| Data::FILES.iter().position(|it| it.0 == error.file);
        self.errors.sort_by_key(|error| (rank(error), error.line));
        self.errors.dedup();
        self.errors
    }
}
