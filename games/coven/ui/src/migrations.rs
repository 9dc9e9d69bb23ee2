//! The steps that bring stored runs of Coven up to date.

use runs::{Migration, set_field};
use serde_json::Value;

pub const ALL: [Migration; 1] = [Migration {
    view: to_version_2,
    world: to_version_2,
    events: to_version_2,
    ..Migration::NONE
}];

/// Each battle is the first coven's, on the first step, and has its full light, wherever it is stored.
fn to_version_2(record: &mut Value) {
    match record {
        Value::Array(items) => items.iter_mut().for_each(to_version_2),
        Value::Object(fields) => fields.values_mut().for_each(to_version_2),
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) => {}
    }
    if record.get("midnight").is_some() {
        set_field(record, "", "coven", "watch");
        set_field(record, "", "difficulty", "dusk");
        set_field(record, "", "light", 5);
        // Its ghosts have the health that suited stronger spells.
        set_field(record, "", "spell_bonus", 2);
        set_field(record, "", "prize", Value::Null);
        set_field(record, "", "defeat", Value::Null);
    } else if record.get("stride").is_some() {
        set_field(record, "", "shield", 0);
    } else if record.get("deeds").is_some() {
        set_field(record, "", "has_rolled", false);
    }
}
