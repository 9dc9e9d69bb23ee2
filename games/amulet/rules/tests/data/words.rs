//! The words of the built-in data are written by hand, and must keep up with its numbers.

use amulet_rules::{Data, Effect, Trait};
use serde_json::Value;

fn numbers_in(text: &str) -> Vec<u64> {
    let numbers = text.split(|it: char| !it.is_ascii_digit());
    numbers.filter_map(|it| it.parse().ok()).collect()
}

/// Checks each description against the numbers of the table that it is in, and returns those.
fn check(value: &Value) -> Vec<u64> {
    let numbers: Vec<u64> = match value {
        Value::Array(all) => all.iter().flat_map(check).collect(),
        Value::Object(fields) => fields.values().flat_map(check).collect(),
        other => other.as_u64().into_iter().collect(),
    };
    let words = value["description"].as_str().unwrap_or_default();
    assert!(
        numbers_in(words).iter().all(|it| numbers.contains(it)),
        "{words}"
    );
    numbers
}

#[test]
fn every_number_in_a_description_is_one_of_its_entry_s() {
    let mut data = serde_json::to_value(Data::builtin()).unwrap();
    // The Mage's bonus in water is the class's, though its lightning tells of it.
    for class in data["class"].as_array_mut().unwrap() {
        class["skill"]["traits"] = class["traits"].clone();
    }
    assert!(!check(&data).is_empty());
}

#[test]
fn every_attack_has_its_own_verb_and_every_mark_its_warning() {
    let data = Data::builtin();
    let hurts = |it: &Effect| matches!(it, Effect::Damage(_) | Effect::Fire(_) | Effect::Shock(_));
    for kind in data.monsters() {
        assert!(
            kind.damage.is_none() || !kind.verb.is_empty(),
            "{}",
            kind.id
        );
        let has_its_lines =
            !kind.entrance.is_empty() && !kind.epitaph.is_empty() && kind.phase.is_some();
        assert!(has_its_lines || !kind.has(&Trait::Boss), "{}", kind.id);
        for power in kind.all_powers() {
            let is_told = !power.description.is_empty()
                && (!power.does(hurts) || !power.verb.is_empty())
                && (!power.telegraphed || !power.warning.is_empty());
            assert!(is_told, "{}'s {}", kind.id, power.name);
        }
    }
}
