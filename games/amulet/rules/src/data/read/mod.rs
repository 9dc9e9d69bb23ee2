//! Reads files that people have edited, and lists what is wrong with them.
//!
//! A file with a `syntax` error gets that error and no other. In the rest, `entry` reports and
//! removes values of the wrong type, and what is left goes through the same checks as stored data.

mod entry;
mod messages;
mod migrations;
mod spans;
mod syntax;

use std::fmt;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::check::{self, UnreadParts};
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
        // On one line with the first, which is a comment, so that the lines keep their numbers.
        let bytes = files(name).unwrap_or_else(|| format!("version = {VERSION} {builtin}").into());
        Source::new(name, &bytes)
    });
    let mut reader = Reader::default();
    for source in &sources {
        let parsed = source.as_ref().map_err(DataError::clone);
        match parsed.and_then(|source| Ok((source, source.parse()?))) {
            Ok((source, mut document)) => {
                // What else seems wrong with a file may be right in its own version.
                migrations::apply(&mut document, &migrations::STEPS)
                    .map_err(|(offset, message)| vec![source.error(offset, message)])?;
                reader.add_file(source, document);
            }
            Err(error) => reader.reject_file(error),
        }
    }

    let data = Data(Arc::new(Kinds {
        class: reader.table(Table::Class),
        monster: reader.table(Table::Monster),
        band: reader.table(Table::Band),
        item: reader.table(Table::Item),
        boon: reader.table(Table::Boon),
        trap: reader.table(Table::Trap),
        room: reader.table(Table::Room),
    }));
    let errors = reader.finish(&data);
    if errors.is_empty() {
        Ok(data)
    } else {
        Err(errors)
    }
}

/// One `[[...]]` of a file.
struct Entry<'a> {
    table: Table,
    source: &'a Source,
    value: Value<'a>,
    /// The fields that had to be removed or filled in to read it.
    unread: Vec<String>,
}

#[derive(Default)]
struct Reader<'a> {
    errors: Vec<DataError>,
    unread: UnreadParts,
    entries: Vec<Entry<'a>>,
}

impl<'a> Reader<'a> {
    /// Takes the entries out of a file, unless a header in it is wrong or missing: the fields that
    /// follow one would be blamed on the entry before.
    fn add_file(&mut self, source: &'a Source, document: DeTable<'a>) {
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
            entries.extend(list.map(|value| Entry {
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
    fn finish(mut self, data: &Data) -> Vec<DataError> {
        for fault in check::faults(data, &self.unread) {
            let mut entries = self.entries.iter().filter(|it| it.table == fault.table);
            let entry = fault.entry.and_then(|place| entries.nth(place));
            self.errors.push(DataError {
                file: fault.table.file(),
                line: entry.map_or(1, |it| spans::line_of(it.source, &it.value, &fault.path)),
                message: fault.message,
            });
        }
        let rank = |error: &DataError| Data::FILES.iter().position(|it| it.0 == error.file);
        self.errors.sort_by_key(|error| (rank(error), error.line));
        self.errors.dedup();
        self.errors
    }
}
