//! Mistakes are listed at their own lines, with no false errors.

use amulet_rules::Data;

use crate::edits::{Files, entry, files};

fn with_monster(fields: &str) -> Files {
    files().plus("monsters.toml", &(entry("monster", "newt") + fields))
}

fn with_item(fields: &str) -> Files {
    files().plus("items.toml", &(entry("item", "gadget") + fields))
}

#[test]
fn the_built_in_files_pass_every_check() {
    assert_eq!(files().errors(), [""; 0]);
    assert_eq!(Data::read(|_| None), Ok(Data::builtin()));
}

#[test]
fn files_may_be_saved_as_notepad_saves_them() {
    let utf16 = |name: &str| {
        let (_, text) = Data::FILES.into_iter().find(|file| file.0 == name)?;
        let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect())
    };
    assert_eq!(Data::read(utf16), Ok(Data::builtin()));
}

#[test]
fn a_fence_and_a_comment_in_a_code_page_change_nothing_and_a_name_in_one_is_refused() {
    let classes = |start: &[u8], fighter: &[u8]| {
        Data::read(|name| {
            let mut files = Data::FILES.into_iter();
            let (_, text) = files.find(|file| file.0 == name && name == "classes.toml")?;
            let (before, after) = text.split_once("\"Fighter\"")?;
            Some(
                [
                    start,
                    before.as_bytes(),
                    fighter,
                    after.as_bytes(),
                    b"```\n",
                ]
                .concat(),
            )
        })
    };
    let same = classes(b"```toml\n# Zo\xeb's\n", b"\"Fighter\"");
    assert_eq!(same, Ok(Data::builtin()));
    let errors = classes(b"```\n", b"\"S\x9cur\"").unwrap_err();
    assert!(errors[0].message.contains("UTF-8 encoding"), "{errors:?}");
}

#[test]
fn a_file_that_is_not_text_is_one_error() {
    let errors = files().with("items.toml", "PK\n\0\0\0 junk").errors();
    assert_eq!(
        errors,
        [
            "items.toml:2: this is not a text file, or its encoding is not UTF-8. Save it as plain text, in UTF-8"
        ]
    );
}

#[test]
fn a_file_that_is_not_toml_gives_its_first_error_and_no_other() {
    for broken in [
        "name = \"newt",
        "colour = red",
        "health 5",
        "traits = [{ flees = }]",
        "[[monster]",
    ] {
        let text = format!("[[monster]]\n{broken} # wrong: not TOML\nevasion = 400\nglyph = n");
        files().plus("monsters.toml", &text).assert_marked_errors();
    }
}

#[test]
fn a_file_that_is_not_toml_neither_causes_nor_hides_errors_in_the_others() {
    for (file, _) in Data::FILES {
        files()
            .plus(file, "oops # wrong: not TOML")
            .assert_marked_errors();
    }
    with_monster("health = 0 # wrong: from 1 to 10000")
        .plus("items.toml", "oops # wrong: not TOML")
        .assert_marked_errors();
}

#[test]
fn every_value_of_the_wrong_type_is_listed() {
    let fields = r#"
        helth = 5              # wrong: did you mean `health`?
        damage = [2, "four"]   # wrong: must be a whole number
        accuracy = "high"      # wrong: `accuracy` is "high", but must be a whole number
        pattern = "wiggle"     # wrong: use one of: plain, stab
        evasion = 101          # wrong: from 0 to 100
        wings = 2              # wrong: no field `wings`
        traits = [
            "fsat",            # wrong: did you mean `fast`?
            "flees",           # wrong: lacks its value
            { erratic = 300 }, # wrong: from 0 to 255
            7,                 # wrong: a name in quotes
            { slow = true },   # wrong: `slow`
            { on = { when = "hit", effects = [{ inflict = { status = "sad", turns = 1 } }] } }, # wrong: `sad`
            { flees = 200 },   # wrong: from 0 to 100
        ]

        [[monster.powers]]
        name = "spit"
        shape = "blob"         # wrong: did you mean `lob`?
        range = 30             # wrong: from 1 to 9
        effects = [{ damage = [3] }]        # wrong: wrong number of parts

        [[monster.powers]]
        name = "call"
        effects = [
            { damage = [1, 2, 3] },         # wrong: wrong number of parts
            { summon = { count = 1 } },     # wrong: no `monster`
        ]

        [[band]]
        members = ["newt"]
        floors = 3             # wrong: two numbers
    "#;
    with_monster(fields).assert_marked_errors();
}

#[test]
fn every_missing_field_is_listed_at_its_entry() {
    let text = "[[boon]] # wrong: no `name` # wrong: no `glyph` # wrong: no `traits`
        id = 'luck'
        description = ''
        colour = 'red'";
    files().plus("boons.toml", text).assert_marked_errors();
}

#[test]
fn a_wrong_header_is_one_error() {
    for header in [
        "[[monstr]] # wrong: did you mean [[monster]]?",
        "[[creature]] # wrong: use [[monster]] or [[band]]",
        "[monster] # wrong: double brackets",
        "[[trap]] # wrong: belongs in traps.toml",
    ] {
        let text = format!("{header}\nid = 'newt'\n[[monster.powers]]\nname = 'spit'");
        files().plus("monsters.toml", &text).assert_marked_errors();
    }
    files()
        .with("boons.toml", "[boon] # wrong: double brackets")
        .assert_marked_errors();
}

#[test]
fn a_forgotten_header_is_one_error() {
    let boon = |error| format!("id = 'luck' # wrong: {error}\nname = 'Luck'\ntraits = []");
    files()
        .plus("boons.toml", &boon("start a new entry with its [[header]]"))
        .assert_marked_errors();
    files()
        .with("boons.toml", &boon("put [[boon]] above it"))
        .assert_marked_errors();
}

#[test]
fn an_item_that_cannot_be_read_is_not_blamed_on_its_users() {
    let class = entry("class", "bard")
        + "health = 9\naccuracy = 9\nevasion = 9\nstealth = 9\nsearch = 9
        gear = ['gadget']
        skill = { name = 'hop', shape = 'leap' }";
    with_item("role = { weapon = { damage = 'lots' } } # wrong: two numbers\ntraits = ['heavy']")
        .plus("classes.toml", &class)
        .assert_marked_errors();
}

#[test]
fn ids_must_be_known_and_unique() {
    let text = entry("monster", "sword").replace("\"sword\"", "\"rat\" # wrong: is taken")
        + "health = 1
        [[band]]
        members = [
            'goblim', # wrong: did you mean `goblin`?
            'unicorn', # wrong: no monster `unicorn` in monsters.toml
        ]
        floors = [3, 1] # wrong: smaller number first";
    files().plus("monsters.toml", &text).assert_marked_errors();
}

#[test]
fn each_potion_needs_a_guise() {
    let potions = (0..40).map(|number| {
        entry("item", &format!("brew_{number}")) + "role = { potion = { effects = ['map'] } }\n"
    });
    let errors = files()
        .plus("items.toml", &potions.collect::<String>())
        .errors();
    assert!(
        matches!(&errors[..], [error] if error.contains("guises for them")),
        "{errors:?}"
    );
}

#[test]
fn a_table_that_is_too_long_is_one_error() {
    let bands = "[[band]]\nmembers = ['rat']\nfloors = [1, 1]\n".repeat(5000);
    let errors = files().plus("monsters.toml", &bands).errors();
    assert!(
        matches!(&errors[..], [error] if error.contains("only 500")),
        "{errors:?}"
    );
}

#[test]
fn there_must_be_a_class_and_an_amulet() {
    let errors = files()
        .with("classes.toml", "")
        .with("items.toml", "")
        .errors();
    assert!(errors[0].starts_with("classes.toml:1: there is no class"));
    assert!(
        errors
            .iter()
            .any(|it| it.starts_with("items.toml:1: there is no Amulet"))
    );
}

#[test]
fn powers_must_suit_whatever_has_them() {
    let monster = "health = 1
        traits = ['alchemist'] # wrong: only for the player
        [[monster.powers]]
        name = 'dart'
        shape = 'ray'
        telegraphed = true # wrong: no cells to mark
        radius = 10 # wrong: from 0 to 9
        closest = 2 # wrong: more than `range`
        missile = 'quarrel' # wrong: no item `quarrel`
        effects = ['blow']";
    let class = entry("class", "bard")
        + "health = 0 # wrong: from 1 to 10000
        accuracy = 9\nevasion = 9\nstealth = 9\nsearch = 9
        gear = ['ration'] # wrong: cannot be wielded
        traits = ['boss'] # wrong: only for a monster
        [class.skill]
        name = 'song'
        telegraphed = true # wrong: only a monster's power
        effects = ['perish'] # wrong: only a monster can";
    let trap = entry("trap", "snare")
        + "floors = [1, 9]\nweight = 1
        power = { shape = 'bolt', effects = ['swap'] } # wrong: remove `shape` # wrong: no body";
    let item = entry("item", "pie")
        + "role = { food = { shape = 'cone', effects = ['steal'] } } # wrong: not aimed # wrong: only a monster
        traits = ['heavy'] # wrong: only a weapon";
    with_monster(monster)
        .plus("classes.toml", &class)
        .plus("traps.toml", &trap)
        .plus("items.toml", &item)
        .assert_marked_errors();
}

#[test]
fn stored_data_passes_the_same_checks() {
    let mut json = serde_json::to_value(Data::builtin()).unwrap();
    assert_eq!(
        serde_json::from_value::<Data>(json.clone()).unwrap(),
        Data::builtin()
    );
    json["monster"][0]["health"] = 0.into();
    let error = serde_json::from_value::<Data>(json)
        .unwrap_err()
        .to_string();
    assert!(error.contains("`health` is 0"), "{error}");
}

/// A typo anywhere in the built-in files does not cause a cascade of false errors.
#[test]
fn a_lost_character_gives_few_errors() {
    const STRIDE: usize = 211;
    for (file, text) in Data::FILES {
        for (offset, lost) in text.char_indices().step_by(STRIDE) {
            let (before, after) = (&text[..offset], &text[offset + lost.len_utf8()..]);
            let errors = files().with(file, &format!("{before}{after}")).errors();
            let is_renamed = errors.iter().all(|it| it.contains("did you mean"));
            assert!(
                errors.len() <= 2 || is_renamed,
                "{file} at {offset}: {errors:#?}"
            );
        }
    }
}
