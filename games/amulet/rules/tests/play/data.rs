//! Mistakes in data and in sketches get clear errors.

use amulet_rules::*;

use crate::game::*;

fn monster_error(from: &str, to: &str) -> String {
    let monsters = Data::MONSTERS.replacen(from, to, 1);
    Data::parse(Data::CLASSES, &monsters, Data::ITEMS)
        .unwrap_err()
        .to_string()
}

#[test]
fn a_misspelling_is_reported_with_its_file_and_line() {
    let line = Data::MONSTERS
        .lines()
        .position(|line| line == "colour = \"tan\"")
        .unwrap()
        + 1;
    let error = monster_error("colour = \"tan\"", "colour = \"beige\"");
    assert!(
        error.starts_with(&format!("monsters.toml:{line}: unknown variant `beige`")),
        "{error}"
    );
    assert!(monster_error("accuracy =", "acuracy =").contains("unknown field `acuracy`"));
}

#[test]
fn nonsense_is_reported_with_its_entry() {
    assert_eq!(
        monster_error("group = [1, 2]", "group = [2, 1]"),
        "monsters.toml: `rat`: group must give its smaller number first"
    );
    assert_eq!(
        monster_error("item = \"arrow\"", "item = \"bolt\""),
        "monsters.toml: `archer`: there is no item `bolt` in items.toml"
    );
    assert!(monster_error("id = \"rat\"", "id = \"bow\"").contains("already taken"));
    assert!(monster_error("weight = 30", "weight = 4000000000").contains("must be from 0 to"));
}

#[test]
fn there_must_be_a_class_but_there_need_be_no_monsters() {
    let error = Data::parse("", Data::MONSTERS, Data::ITEMS).unwrap_err();
    assert_eq!(
        error.to_string(),
        "classes.toml: there must be at least one class"
    );

    let peaceful = Data::parse(Data::CLASSES, "", Data::ITEMS).unwrap();
    let mut game = Game::begin(World::new(&peaceful, 1, &peaceful.classes()[0]));
    while game.seen.outcome().is_none() {
        game.act(Bot::choose(&game.seen, &peaceful));
    }
    assert_eq!(game.seen.outcome(), Some(&Outcome::Won));
}

#[test]
fn a_bad_sketch_says_what_is_wrong() {
    let error = |sketch: Sketch| sketch.build(&DATA).unwrap_err().to_string();
    assert_eq!(
        error(Sketch::new("..")),
        "the map must have exactly one `@`"
    );
    assert_eq!(
        error(Sketch::new("@Q")),
        "`Q` is neither in the legend nor anything's glyph"
    );
    assert_eq!(
        error(Sketch::new("@").class("bard")),
        "the data has no class `bard`"
    );
}
