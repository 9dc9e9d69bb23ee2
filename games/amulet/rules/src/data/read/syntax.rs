//! A data file's text, and the errors that stop the whole file from being read.

use std::ops::Range;

use toml::de::DeTable;

use super::DataError;
use crate::data::spelling::nearest;
use crate::data::table::Table;

/// A file's name and text.
pub(super) struct Source {
    pub name: &'static str,
    pub text: String,
    line_starts: Vec<usize>,
}

impl Source {
    pub fn new(name: &'static str, bytes: &[u8]) -> Result<Self, DataError> {
        let text = text::toml(bytes).map_err(|error| DataError {
            file: name,
            line: error.line,
            message: error.to_string(),
        })?;
        let breaks = text.match_indices('\n').map(|(offset, _)| offset + 1);
        let line_starts = [0].into_iter().chain(breaks).collect();
        Ok(Self {
            name,
            text,
            line_starts,
        })
    }

    /// Only the parser's first error is given, since the later ones often follow from it.
    pub fn parse(&self) -> Result<DeTable<'_>, DataError> {
        let error = match DeTable::parse(&self.text) {
            Ok(document) => return Ok(document.into_inner()),
            Err(error) => error,
        };
        let span = error.span().unwrap_or_default();
        let key = self.text.get(span.clone()).unwrap_or_default();
        let message = match error.message() {
            "duplicate key" if self.is_header(&span) && Table::named(key).is_some() => {
                self.wrong_header(key)
            }
            "duplicate key" => format!(
                "`{key}` is given twice; remove one, or start a new entry with its [[header]]"
            ),
            cause => format!("this is not TOML: {cause}"),
        };
        Err(self.error(span.start, message))
    }

    /// The error for a top-level key that is not one of this file's lists of entries.
    pub fn stray_key(&self, key: &str, span: Range<usize>) -> DataError {
        let message = if self.is_header(&span) {
            self.wrong_header(key)
        } else {
            format!(
                "`{key}` is not part of any entry; put {} above it",
                self.headers()
            )
        };
        self.error(span.start, message)
    }

    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|start| *start <= offset)
    }

    pub fn error(&self, offset: usize, message: String) -> DataError {
        DataError {
            file: self.name,
            line: self.line_at(offset),
            message,
        }
    }

    fn is_header(&self, key: &Range<usize>) -> bool {
        let before = self.text.get(..key.start).unwrap_or_default();
        before.trim_end_matches([' ', '\t']).ends_with('[')
    }

    fn wrong_header(&self, name: &str) -> String {
        match Table::named(name).map(Table::file) {
            Some(file) if file != self.name => {
                format!("[[{name}]] belongs in {file}; move it there")
            }
            Some(_) => format!("an entry starts with double brackets; write [[{name}]]"),
            None => match nearest(name, Table::in_file(self.name).map(Table::name)) {
                Some(meant) => format!("there is no [[{name}]]; did you mean [[{meant}]]?"),
                None => format!("there is no [[{name}]]; use {}", self.headers()),
            },
        }
    }

    /// Such as `[[monster]] or [[band]]`.
    fn headers(&self) -> String {
        let names: Vec<&str> = Table::in_file(self.name).map(Table::name).collect();
        format!("[[{}]]", names.join("]] or [["))
    }
}
