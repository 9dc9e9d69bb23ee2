//! A stored shape cannot change without a migration: what the steps make of each fixture must be
//! just what today's types write.

use std::fs;

use amulet_ui::Amulet;
use coven_ui::Coven;
use marble_ui::Marble;
use runs::{Game, Migration, Step};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use store::record;

use super::fixtures;

/// The first place at which two values differ.
fn difference(old: &Value, new: &Value) -> Option<String> {
    let within = |place: &dyn ToString, old: Option<&Value>, new: Option<&Value>| {
        let rest = old
            .zip(new)
            .map_or(Some(String::new()), |it| difference(it.0, it.1));
        rest.map(|rest| format!("/{}{rest}", place.to_string()))
    };
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            (old.keys().chain(new.keys())).find_map(|key| within(key, old.get(key), new.get(key)))
        }
        (Value::Array(old), Value::Array(new)) => {
            (0..old.len().max(new.len())).find_map(|it| within(&it, old.get(it), new.get(it)))
        }
        _ => (old != new).then(String::new),
    }
}

/// Says how a stored value, once migrated, differs from today's shape.
fn misfit<T: Serialize + DeserializeOwned>(
    stored: &Value,
    steps: impl Iterator<Item = Step>,
) -> Option<String> {
    let mut migrated = stored.clone();
    steps.for_each(|step| step(&mut migrated));
    match T::deserialize(&migrated) {
        Err(why) => Some(why.to_string()),
        Ok(typed) => {
            // By way of text, as a file is, since that shortens an f32.
            let written = serde_json::to_string(&typed).unwrap();
            difference(&migrated, &serde_json::from_str(&written).unwrap())
        }
    }
}

/// Checks each line of the fixtures whose names begin with the game's, and gives how many there are.
fn check<G: Game>(migrations: &[Migration]) -> Result<usize, String> {
    let mut count = 0;
    for release in fs::read_dir(fixtures::path("")).unwrap() {
        let release = release.unwrap().file_name().into_string().unwrap();
        if release.starts_with('.') {
            continue;
        }
        for (name, bytes) in fixtures::files(&release).all() {
            if !name.split('/').any(|part| part == G::NAME) {
                continue;
            }
            let (text, mut version) = (fixtures::unpacked(&bytes), 1);
            for json in record::lines(&text).filter_map(|line| record::open(line).ok()) {
                let line: Value = serde_json::from_str(json).unwrap();
                version = line["events_version"].as_u64().unwrap_or(version);
                let later = || migrations[version as usize - 1..].iter();
                let misfits = [
                    (line.get("view"))
                        .and_then(|it| misfit::<G::View>(it, later().map(|it| it.view))),
                    (line.get("world"))
                        .and_then(|it| misfit::<G::World>(it, later().map(|it| it.world))),
                    (line.get("action"))
                        .and_then(|it| misfit::<G::Action>(it, later().map(|it| it.action))),
                    (line.get("events"))
                        .and_then(|it| misfit::<Vec<G::Event>>(it, later().map(|it| it.events))),
                ];
                if let Some(place) = misfits.into_iter().flatten().next() {
                    return Err(format!("{release}/{name}: {place}"));
                }
                count += 1;
            }
        }
    }
    Ok(count)
}

#[track_caller]
fn has_a_step_for_each_change<G: Game>(least_lines: usize) {
    match check::<G>(G::MIGRATIONS) {
        Ok(count) => assert!(count >= least_lines, "only {count} lines were checked"),
        Err(place) => {
            panic!("{place}\nThis shape has changed. Add a step to the game's MIGRATIONS.")
        }
    }
}

#[test]
fn amulet_has_a_step_for_each_change() {
    has_a_step_for_each_change::<Amulet>(11_000);
}

#[test]
fn coven_has_a_step_for_each_change() {
    has_a_step_for_each_change::<Coven>(600);
}

#[test]
fn marble_has_a_step_for_each_change() {
    has_a_step_for_each_change::<Marble>(3);
}

#[test]
fn a_change_with_no_step_is_noticed() {
    assert!(check::<Amulet>(&[Migration::NONE]).is_err());

    #[derive(Serialize, serde::Deserialize)]
    struct Lenient {
        #[serde(default)]
        added: u32,
    }
    let misfit = |json: &str| misfit::<Lenient>(&json.parse().unwrap(), [].into_iter());
    assert_eq!(misfit(r#"{"added":1}"#), None);
    assert_eq!(misfit("{}").unwrap(), "/added");
    assert_eq!(misfit(r#"{"added":1,"dropped":2}"#).unwrap(), "/dropped");
}
