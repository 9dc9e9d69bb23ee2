//! The steps that bring stored runs of Amulet up to date.

use runs::{Migration, remove_fields, set_field};
use serde_json::Value;
use store::record::checksum;

pub const ALL: [Migration; 2] = [
    Migration {
        view: view_to_version_2,
        ..Migration::NONE
    },
    Migration {
        view: |view| shrine_to_version_3(view, "/seen/chart", "/seen/hero/offer"),
        world: |world| shrine_to_version_3(world, "/witness/chart", "/hero/offer"),
        ..Migration::NONE
    },
];

/// The checksum of the built-in data of version 1, as JSON with its keys in order.
const BUILTIN_DATA_1: u32 = 0xfcc0_5094;

/// Version 2 holds nothing of the interface, and says whether the data is the game's own.
fn view_to_version_2(view: &mut Value) {
    if let Some(fields) = view.as_object_mut()
        && let Some(Value::Object(shown)) = fields.remove("shown")
    {
        fields.extend(shown);
    }
    let interface = ["jumps", "facing_left", "noises", "is_between_turns"];
    remove_fields(view, "", &interface);
    remove_fields(view, "/log", &["fresh", "topic"]);

    let mut data = view.get("data").cloned().unwrap_or_default();
    data.sort_all_objects();
    let is_changed = checksum(data.to_string().as_bytes()) != BUILTIN_DATA_1;
    set_field(view, "", "has_changed_data", is_changed);
}

/// A floor can have several shrines, so a chart lists those whose offer has been seen.
fn shrine_to_version_3(record: &mut Value, chart: &str, offer: &str) {
    let shrine = record.pointer(&format!("{chart}/shrine")).cloned();
    let has_an_offer = record.pointer(offer).and_then(|it| it.get(0)).is_some();
    remove_fields(record, chart, &["shrine"]);
    if let Some(shrine) = shrine.filter(|it| has_an_offer && !it.is_null()) {
        set_field(record, chart, "visited", vec![shrine]);
    }
}
