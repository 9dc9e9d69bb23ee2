//! Bringing what an older version stored up to date.
//!
//! A record is parsed as plain JSON, taken through one step for each version after its own, and
//! only then read into today's types. A list of steps begins with the one from version 1 to 2, so
//! its length sets the present version.

use serde::de::DeserializeOwned;
use serde_json::Value;
use store::record::Fault;

/// Turns a record of one version into that of the next. It must cope with any JSON.
pub type Step = fn(&mut Value);

/// The steps from one version of a game's stored shapes to the next.
pub struct Migration {
    pub view: Step,
    pub world: Step,
    pub action: Step,
    /// It is given the list of one turn's events.
    pub events: Step,
}

impl Migration {
    /// For the parts that have not changed, with `..Migration::NONE`.
    pub const NONE: Migration = Migration {
        view: |_| {},
        world: |_| {},
        action: |_| {},
        events: |_| {},
    };
}

/// The version that so many steps lead to.
pub(crate) const fn latest(steps: usize) -> u32 {
    steps as u32 + 1
}

/// Reads a record of some version.
pub(crate) fn read<T: DeserializeOwned>(
    json: &str,
    version: u32,
    steps: impl ExactSizeIterator<Item = Step>,
) -> Result<T, Fault> {
    let latest = latest(steps.len());
    if version > latest {
        return Err(Fault::Newer);
    }
    let read = || {
        if version == latest {
            return serde_json::from_str(json);
        }
        let mut value: Value = serde_json::from_str(json)?;
        let later = steps.skip(version.saturating_sub(1) as usize);
        later.for_each(|step| step(&mut value));
        // By way of text, since a second deserializer would double the code for every stored type.
        serde_json::from_str(&value.to_string())
    };
    read().map_err(|why| Fault::unreadable(version < latest, why))
}

/// Reads a record that gives its own `version`, or gives none and is of version 1.
pub(crate) fn read_versioned<T: DeserializeOwned>(json: &str, steps: &[Step]) -> Result<T, Fault> {
    read(json, version_of(json)?, steps.iter().copied())
}

pub(crate) fn version_of(json: &str) -> Result<u32, Fault> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        version: Option<u32>,
    }
    let record: Versioned = serde_json::from_str(json).map_err(Fault::damaged)?;
    Ok(record.version.unwrap_or(1))
}

/// For steps: sets a field of the object that a JSON pointer leads to, if there is one.
pub fn set_field(record: &mut Value, object: &str, field: &str, value: impl Into<Value>) {
    if let Some(Value::Object(fields)) = record.pointer_mut(object) {
        fields.insert(field.to_owned(), value.into());
    }
}

/// For steps: takes fields out of the object that a JSON pointer leads to, if there is one.
pub fn remove_fields(record: &mut Value, object: &str, unwanted: &[&str]) {
    if let Some(Value::Object(fields)) = record.pointer_mut(object) {
        fields.retain(|field, _| !unwanted.contains(&field.as_str()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STEPS: [Step; 2] = [
        |record| set_field(record, "", "second", "added"),
        |record| set_field(record, "", "third", "added"),
    ];

    #[derive(Debug, PartialEq, serde::Deserialize)]
    struct Third {
        second: String,
        third: String,
    }

    fn fields(json: &str) -> Result<[String; 2], Fault> {
        read_versioned(json, &STEPS).map(|Third { second, third }| [second, third])
    }

    #[test]
    fn a_record_takes_only_the_steps_after_its_version() {
        assert_eq!(fields("{}").unwrap(), ["added", "added"]);
        let second = r#"{"version":2,"second":"own"}"#;
        assert_eq!(fields(second).unwrap(), ["own", "added"]);
        let third = r#"{"version":3,"second":"own","third":"own"}"#;
        assert_eq!(fields(third).unwrap(), ["own", "own"]);
    }

    #[test]
    fn older_newer_and_damaged_are_told_apart() {
        assert!(matches!(fields(r#"{"version":2}"#), Err(Fault::Older(_))));
        assert!(matches!(
            fields(r#"{"version":3}"#),
            Err(Fault::Misshapen(_))
        ));
        assert_eq!(fields(r#"{"version":4}"#), Err(Fault::Newer));
        assert!(matches!(fields(r#"{"version""#), Err(Fault::Damaged(_))));
    }
}
