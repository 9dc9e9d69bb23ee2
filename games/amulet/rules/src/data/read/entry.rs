//! Reads one entry. Serde stops at the first mistake, so each is reported and taken out in turn
//! until the rest can be read, and checked.

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::messages::SerdeError;
use super::{DataError, Entry, Value, spans};
use crate::data::table::{Step, field_of};

/// Past this many mistakes, an entry is given up.
const MOST_MISTAKES: usize = 64;

/// A valid placeholder for each required field.
const PLACEHOLDERS: &str = r#"
    id = "?"
    name = "?"
    plural = "?"
    description = ""
    glyph = "?"
    colour = "white"
    health = 1
    accuracy = 1
    evasion = 0
    stealth = 0
    search = 0
    skill = {}
    members = []
    floors = [1, 1]
    weight = 0
    role = "ammo"
    traits = []
    power = {}
    map = ""
    class = "?"
    feat = { deed = "vaults", count = 1, description = "" }
"#;

/// Every field that had to be changed is added to the entry's `unread`.
pub(super) fn read<T: DeserializeOwned>(
    entry: &mut Entry,
    errors: &mut Vec<DataError>,
) -> Option<T> {
    let mut removed: Vec<Vec<Step>> = Vec::new();
    for _ in 0..MOST_MISTAKES {
        let error = match T::deserialize(ValueDeserializer::from(entry.value.clone())) {
            Ok(kind) => return Some(kind),
            Err(error) => error,
        };
        let span = error.span().unwrap_or(entry.value.span());
        let path = spans::path_to(&entry.value, &span).unwrap_or_default();
        let mistake = SerdeError::new(error.message());

        let is_within = |other: &Vec<Step>| other.len() > path.len() && other.starts_with(&path);
        let follows_from_another = match (&mistake, path.first()) {
            (SerdeError::Missing(field), None) => entry.unread.iter().any(|it| it == field),
            (SerdeError::Missing(_) | SerdeError::Miscounted, Some(Step::Key(_))) => {
                removed.iter().any(is_within)
            }
            _ => false,
        };
        if !follows_from_another {
            let field = field_of(&path).unwrap_or(entry.table.name());
            errors.push(entry.source.error(span.start, mistake.explain(field)));
        }

        match (path.first(), &mistake) {
            (Some(Step::Key(field)), _) => {
                entry.unread.push(field.clone());
                // A field that was misspelt is not missing as well.
                if path.len() == 1 {
                    entry.unread.extend(mistake.meant().map(str::to_owned));
                }
                remove(&mut entry.value, &path)?;
                removed.retain(|other| !is_within(other));
                removed.push(path);
            }
            (_, SerdeError::Missing(field)) => {
                entry.unread.push((*field).to_owned());
                add_placeholder(&mut entry.value, field)?;
            }
            _ => return None,
        }
    }
    None
}

fn remove(value: &mut Value, path: &[Step]) -> Option<()> {
    match (value.get_mut(), path) {
        (DeValue::Table(table), [Step::Key(key)]) => table.remove(key.as_str()).map(drop),
        (DeValue::Table(table), [Step::Key(key), rest @ ..]) => {
            remove(table.get_mut(key.as_str())?, rest)
        }
        (DeValue::Array(list), [Step::Index(index)]) => {
            let kept = list.iter().enumerate().filter(|(place, _)| place != index);
            *list = kept.map(|(_, element)| element.clone()).collect();
            Some(())
        }
        (DeValue::Array(list), [Step::Index(index), rest @ ..]) => {
            remove(list.get_mut(*index)?, rest)
        }
        _ => None,
    }
}

fn add_placeholder(entry: &mut Value, field: &str) -> Option<()> {
    let placeholders = DeTable::parse(PLACEHOLDERS).ok()?.into_inner();
    let (key, value) = placeholders
        .into_iter()
        .find(|(key, _)| key.get_ref() == field)?;
    let DeValue::Table(table) = entry.get_mut() else {
        return None;
    };
    // An empty span marks it as not from the file.
    let key = Spanned::new(0..0, key.into_inner());
    table.insert(key, Spanned::new(0..0, value.into_inner()));
    Some(())
}
