//! From a place in a file to a path in an entry, and back.

use std::ops::Range;

use toml::de::DeValue;

use super::{Source, Value};
use crate::data::table::Step;

/// The path to the innermost key or value that has a span.
pub(super) fn path_to(value: &Value, span: &Range<usize>) -> Option<Vec<Step>> {
    let through = |step, rest: Vec<Step>| [vec![step], rest].concat();
    let inner = match value.get_ref() {
        DeValue::Table(table) => {
            let mut written = table.iter().filter(|(key, _)| !key.span().is_empty());
            written.find_map(|(key, value)| {
                let rest = path_to(value, span).or_else(|| (key.span() == *span).then(Vec::new))?;
                Some(through(Step::Key(key.get_ref().to_string()), rest))
            })
        }
        DeValue::Array(list) => (list.iter().enumerate())
            .find_map(|(index, value)| Some(through(Step::Index(index), path_to(value, span)?))),
        _ => None,
    };
    inner.or_else(|| (value.span() == *span).then(Vec::new))
}

/// The line of the last thing on a path that is written in the file.
pub(super) fn line_of(source: &Source, mut value: &Value, path: &[Step]) -> usize {
    for step in path {
        let next = match step {
            Step::Key(key) => value.get_ref().get(key.as_str()),
            Step::Index(index) => value.get_ref().get(*index),
            Step::Row(row) => return line_of_row(source, value, *row),
        };
        match next {
            Some(next) if !next.span().is_empty() => value = next,
            _ => break,
        }
    }
    source.line_at(value.span().start)
}

fn line_of_row(source: &Source, map: &Value, row: usize) -> usize {
    let written = source.text.get(map.span()).unwrap_or_default();
    let rows = written.get("'''".len()..).unwrap_or_default().trim_start();
    let first = source.line_at(map.span().end - rows.len());
    (first + row).min(source.line_at(map.span().end))
}
