//! The lab's tools, by what they leave in the file that it writes.

use std::fs;

use wallop::effect::{Effect, Pop, Shake};
use wallop::param::Value;
use wallop::{Feel, Recipe};

use super::to_recipe;
use crate::support::program::{screen, screen_in};

/// Keys that type a text, and then Enter.
pub fn typing(text: &str) -> String {
    let keys = text.chars().map(|it| {
        if it == ' ' {
            "Space ".to_owned()
        } else {
            format!("{it} ")
        }
    });
    keys.collect::<String>() + "Enter"
}

/// The feel that is written after these keys on a recipe's settings.
fn after(recipe: &str, keys: &str) -> Feel {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("feel.toml");
    let keys = format!("{} Tab {keys} w", to_recipe(recipe));
    screen(&["lab", "--out", out.to_str().unwrap(), "--keys", &keys]);
    Feel::default()
        .with_toml("", &fs::read_to_string(out).unwrap())
        .unwrap()
}

fn with(toml: &str) -> Feel {
    Feel::default().with_toml("", toml).unwrap()
}

#[test]
fn a_value_can_be_typed_and_a_bad_one_is_refused_with_its_limits() {
    assert_eq!(
        after("hit", &typing("123")),
        with("recipes.hit.flash.ms = 123")
    );
    let keys = format!("{} Tab {}", to_recipe("hit"), typing("99999"));
    assert!(screen(&["lab", "--keys", &keys]).contains("from 0 to 60000"));

    let clearing = "Backspace ".repeat(2);
    let tuned = after(
        "flip",
        &format!("Down Down Down Down e {clearing} {}", typing("[0, 2]")),
    );
    let params = tuned
        .recipe("flip")
        .unwrap()
        .effects()
        .flat_map(Effect::params);
    let keys = Value::List(vec![Value::Number(0.0), Value::Number(2.0)]);
    assert!(
        params.into_iter().any(|it| it.value == keys),
        "{}",
        tuned.to_toml()
    );
}

#[test]
fn any_colour_can_be_picked_and_going_round_the_usual_ones_loses_none() {
    let colored = |hex: &str| with(&format!("recipes.hit.flash.color = '{hex}'"));
    assert_eq!(
        after("hit", &format!("Down {}", typing("#12345678"))),
        colored("#12345678")
    );
    assert_eq!(
        after("hit", "Down e Right Down Down Down Left u"),
        colored("#f5382cfa")
    );
    assert_eq!(after("hit", "Down e b"), colored("beat"));
    assert_ne!(after("hit", "Down Right"), Feel::default());
    assert_eq!(after("hit", "Down Right Left"), Feel::default());
}

#[test]
fn effects_are_added_and_removed_and_recipes_made() {
    assert_eq!(
        after("hit", "x x"),
        with("[recipes.hit]\nflash = false\nrecoil = false")
    );
    let hit = Feel::default().recipe("hit").unwrap().clone();
    let crit = hit.with(Shake::new().ms(500.0));
    let keys = format!("c {} a press:shake {}", typing("crit"), typing("500"));
    assert_eq!(
        after("hit", &keys),
        Feel::default().with_recipe("crit", crit)
    );
    let coin = Feel::default().with_recipe("coin", Recipe::new().with(Pop::new()));
    assert_eq!(
        after("hit", &format!("n {} a press:pop", typing("coin"))),
        coin
    );
    assert!(
        screen(&["lab", "--keys", &format!("n {}", typing("hit"))]).contains("called hit already")
    );
}

#[test]
fn a_recipe_takes_no_more_effects_than_a_file_can_hold() {
    let tuned = after("appear", &"a Enter ".repeat(40));
    assert_eq!(tuned.recipe("appear").unwrap().effects().count(), 32);
}

#[test]
fn each_change_can_be_undone_redone_and_reset() {
    let changes = format!("{} Down Right x", typing("123"));
    let longer = with("recipes.hit.flash.ms = 123");
    assert_eq!(after("hit", &format!("{changes} u u")), longer);
    assert_eq!(after("hit", &format!("{changes} u u u u y")), longer);
    assert_eq!(
        after("hit", &format!("{} Down Right d v", typing("123"))),
        longer
    );
    assert_eq!(after("hit", &format!("{changes} d r")), Feel::default());
    assert_eq!(
        after("hit", &format!("n {} d e", typing("coin"))),
        Feel::default()
    );
    assert_eq!(after("hit", &format!("{} d e u", typing("123"))), longer);
}

#[test]
fn the_timeline_has_each_effect_and_its_length() {
    let keys = format!("{} Tab {}", to_recipe("quake"), typing("123"));
    let shown = screen(&["lab", "--keys", &keys]);
    let lane = |name| {
        shown
            .lines()
            .find(|it| it.trim().starts_with(name))
            .unwrap()
    };
    assert!(
        lane("shake").contains(" 123 ms") && lane("kick").contains(" 160 ms"),
        "{shown}"
    );
}

#[test]
fn what_is_not_written_is_there_the_next_time_until_it_is_undone() {
    let home = tempfile::tempdir().unwrap();
    let lab = |keys: &str| {
        screen_in(
            home.path(),
            &["lab", "--keys", &format!("{} {keys}", to_recipe("hit"))],
        )
    };
    assert!(lab(&format!("Tab {} Esc", typing("123"))).contains("kept as a draft"));
    assert!(lab("").contains(" 123") && lab("").contains("are back"));
    lab("u");
    assert!(lab("").contains(" 190") && !lab("").contains("are back"));

    lab(&format!("Tab {}", typing("123")));
    let draft = fs::read_dir(home.path().join("lab"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    fs::write(&draft, "[recipes").unwrap();
    assert!(lab("").contains("Your draft cannot be read"));
    assert_eq!(
        fs::read_to_string(draft.with_extension("toml.damaged-1")).unwrap(),
        "[recipes"
    );
}
