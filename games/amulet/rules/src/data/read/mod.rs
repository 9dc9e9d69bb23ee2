//! Reads files that people have edited, and lists everything that is wrong with them.
//!
//! `syntax` sets aside the lines that are not TOML, `entry` the values that are not what their
//! fields take, and what is left goes through the same checks as stored data.

mod entry;
mod migrations;
mod spans;
mod syntax;
mod wording;

use std::fmt;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::check::{self, Doubts};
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
    let mut errors = Vec::new();
    let sources = Data::FILES.map(|(name, builtin)| {
        // On one line with the first, which is a comment, so that the lines keep their numbers.
        let bytes = files(name).unwrap_or_else(|| format!("version = {VERSION} {builtin}").into());
        Source::new(name, &bytes, &mut errors)
    });
    let mut reader = Reader {
        errors,
        doubts: Doubts::default(),
        entries: Vec::new(),
    };
    for source in &sources {
        let mut document = source.parse(&mut reader.errors);
        if let Err((offset, message)) = migrations::apply(&mut document, &migrations::STEPS) {
            // What else seems wrong with it may be right in its own version.
            return Err(vec![source.error(offset, message)]);
        }
        reader.sort_out(source, document);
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
    /// The fields that were set aside for their syntax.
    unread: Vec<String>,
}

struct Reader<'a> {
    errors: Vec<DataError>,
    doubts: Doubts,
    entries: Vec<Entry<'a>>,
}

impl<'a> Reader<'a> {
    /// Takes the entries out of a file.
    fn sort_out(&mut self, source: &'a Source, document: DeTable<'a>) {
        let tables = Table::ALL.into_iter().filter(|it| it.file() == source.name);
        let mut is_whole = source.is_whole;
        let mut entries = Vec::new();
        for (key, value) in document {
            let name = key.get_ref();
            let table = tables.clone().find(|it| it.name() == name);
            if let (Some(table), DeValue::Array(list)) = (table, value.into_inner()) {
                // One too many is enough for the checks to say so.
                is_whole &= list.len() <= check::MOST_ENTRIES;
                let list = list.into_iter().take(check::MOST_ENTRIES + 1);
                entries.extend(list.map(|value| (table, value)));
                continue;
            }
            let headers: Vec<&str> = tables.clone().map(Table::name).collect();
            let headers = headers.join("]] or [[");
            let message = format!("`{name}` is not part of any entry; put [[{headers}]] above it");
            self.errors.push(source.error(key.span().start, message));
            is_whole = false;
        }
        if !is_whole {
            self.doubts.tables.extend(tables);
        }

        entries.sort_by_key(|(_, value)| value.span().start);
        let mut entries = entries.into_iter().peekable();
        while let Some((table, value)) = entries.next() {
            let end = entries
                .peek()
                .map_or(usize::MAX, |(_, next)| next.span().start);
            self.entries.push(Entry {
                table,
                source,
                unread: source.unread_fields(value.span().start..end),
                value,
            });
        }
    }

    /// Reads the entries of one table, and forgets those that nothing can be made of.
    fn table<T: DeserializeOwned>(&mut self, table: Table) -> Vec<T> {
        let mut kinds = Vec::new();
        self.entries.retain_mut(|entry| {
            if entry.table != table {
                return true;
            }
            let kind = entry::read(entry, &mut self.errors);
            if kind.is_none() || entry.unread.iter().any(|field| field == "id") {
                self.doubts.tables.push(table);
            }
            let Some(kind) = kind else {
                return false;
            };
            let doubts = entry
                .unread
                .drain(..)
                .map(|field| (table, kinds.len(), field));
            self.doubts.fields.extend(doubts);
            kinds.push(kind);
            true
        });
        kinds
    }

    /// Every error, in the order of the files and their lines.
    fn finish(mut self, data: &Data) -> Vec<DataError> {
        for fault in check::faults(data, &self.doubts) {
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
