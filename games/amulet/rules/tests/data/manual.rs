//! The manual names everything that the files can say.

use amulet_rules::*;
use serde::de::DeserializeOwned;

const MANUAL: &str = include_str!("../../../../../docs/amulet-data.md");

/// The names of a type's fields or variants, from serde's complaint at one that it lacks.
fn names<T: DeserializeOwned>() -> Vec<String> {
    let error = serde_json::from_str::<T>(r#"{ "?": 0 }"#).err().unwrap();
    let error = error.to_string();
    let names = error.split('`').skip(3).step_by(2);
    let names: Vec<String> = names.map(str::to_owned).collect();
    assert!(!names.is_empty(), "{error}");
    names
}

#[test]
fn every_field_and_every_name_is_in_the_manual() {
    let sections = [
        ("Every entry", names::<Colour>()),
        (
            "classes.toml",
            [
                names::<Class>(),
                names::<Kit>(),
                names::<Feat>(),
                names::<Deed>(),
            ]
            .concat(),
        ),
        (
            "monsters.toml",
            [names::<MonsterKind>(), names::<Phase>(), names::<Band>()].concat(),
        ),
        (
            "items.toml",
            [names::<ItemKind>(), names::<Role>()].concat(),
        ),
        ("boons.toml", names::<Boon>()),
        ("traps.toml", names::<TrapKind>()),
        (
            "rooms.toml",
            [names::<Room>(), names::<Purpose>(), names::<Prop>()].concat(),
        ),
        ("Powers", names::<Power>()),
        ("Shapes", names::<Shape>()),
        ("Effects", [names::<Effect>(), names::<Residue>()].concat()),
        ("Statuses", names::<Status>()),
        ("Patterns", names::<Pattern>()),
        ("Traits", [names::<Trait>(), names::<Hazard>()].concat()),
        (
            "Triggers",
            [names::<Reaction>(), names::<Trigger>()].concat(),
        ),
    ];
    for (heading, names) in sections {
        let text = section(heading).to_owned() + section("Every entry");
        for name in names {
            let is_there = [format!("`{name}`"), format!("`{name} =")]
                .iter()
                .any(|it| text.contains(it));
            assert!(is_there, "`{name}` is not under {heading}");
        }
    }
}

#[test]
fn every_symbol_of_a_map_is_in_the_manual() {
    for terrain in Terrain::ALL.iter().filter(|it| it.has_a_sign()) {
        let symbol = terrain.symbol();
        let written = if symbol == '`' {
            "`` ` ``".to_owned()
        } else {
            format!("`{symbol}`")
        };
        assert!(section("rooms.toml").contains(&written), "{terrain:?}");
    }
}

#[test]
fn the_examples_can_be_added_to_their_files() {
    let mut files = crate::edits::files();
    for (file, _) in Data::FILES {
        for block in section(file).split("```toml").skip(1) {
            files = files.plus(file, block.split("```").next().unwrap());
        }
    }
    assert_eq!(files.errors(), [""; 0]);
}

fn section(heading: &str) -> &'static str {
    let mut sections = MANUAL.split("\n## ");
    sections.find(|it| it.starts_with(heading)).expect(heading)
}
