//! Input that was meant for one screen, on the next.

use amulet_rules::{Data, Mood, Sketch, Terrain};
use stage::Setup;
use store::settings::Settings;

use super::scene::{Scene, data_with_brute};
use crate::support::program::screen;

const DIGGER: &str = "[[class]]
id = 'fighter'
name = 'Digger'
description = 'Opens a chasm.'
glyph = '@'
colour = 'gold'
health = 4
accuracy = 90
evasion = 5
stealth = 0
search = 50
skill = { name = 'dig', shape = 'lob', range = 3, effects = [{ leave = 'chasm' }] }
";

/// A chasm up and to the left, under these settings.
fn brink(change: impl FnOnce(&mut Settings)) -> Scene {
    let mut setup = Setup::default();
    change(&mut setup.settings);
    Scene::set_up(Sketch::new(":..\n.@."), setup, &Data::builtin())
}

fn double(click: &str) -> String {
    format!("{click} wait:150 {click}")
}

fn click_at(scene: &mut Scene, glyph: char) -> String {
    let at = scene.cell_of(glyph).middle();
    format!("click:{},{}", at.x, at.y)
}

#[test]
fn walking_on_toward_a_chasm_never_jumps_into_it() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("classes.toml"), DIGGER).unwrap();
    let data = folder.path().to_str().unwrap();
    for steps in ["y wait:120 y wait:120 y", "y y y", "+y wait:3000"] {
        let keys = format!("l u z . y y Enter wait:1500 {steps} y");
        let text = screen(&[
            "amulet", "--data", data, "--seed", "23", "--class", "fighter", "--keys", &keys,
        ]);
        assert!(text.contains("Jump into the chasm?"), "{text}");
    }
}

#[test]
fn whatever_is_bound_a_movement_key_never_says_yes() {
    brink(|_| {})
        .keys("y y")
        .shows("with Shift")
        .keys("Y")
        .shows("Floor 2");
    brink(|_| {}).keys("y").click_on("Yes").shows("Floor 2");
    brink(|it| it.wasd = true)
        .keys("q")
        .lacks("with Shift")
        .keys("y")
        .shows("Floor 2");
    let keys = vec!["y".to_owned(), "Y".to_owned()];
    brink(|it| _ = it.bindings.insert("up_left".to_owned(), keys))
        .keys("Y Y y")
        .shows("A Yes, go on")
        .keys("a")
        .shows("Floor 2");
}

#[test]
fn keys_that_were_meant_for_the_map_do_not_answer_a_question() {
    brink(|_| {})
        .keys("Home wait:150 Down wait:150 Enter wait:150 Down wait:150 Enter")
        .shows("Jump into the chasm?")
        .keys("Enter")
        .shows("Turn 0");
}

#[test]
fn walking_on_over_a_shrine_takes_no_boon() {
    for pause in [150, 400] {
        let keys = format!("u k k b{}", format!(" wait:{pause} b").repeat(6));
        let text = screen(&[
            "amulet", "--seed", "23", "--class", "rogue", "--keys", &keys,
        ]);
        assert!(text.contains("The shrine offers one boon"), "{text}");
    }
    Scene::new(Sketch::new("@Y.").terrain('Y', Terrain::Shrine))
        .keys("l wait:900 b")
        .shows("Gifts");
}

#[test]
fn the_last_screen_outlasts_the_keys_of_the_fight() {
    Scene::with(
        Sketch::new("@Z"),
        wallop::Feel::off(),
        &data_with_brute(99, 20),
    )
    .keys(&format!(". {}", "wait:150 Enter wait:150 Esc ".repeat(9)))
    .shows("You died");
}

#[test]
fn a_double_click_on_a_pack_item_only_takes_aim() {
    let room = format!("{0}{1}@{1}\n{0}", ".............\n".repeat(3), "......");
    let mut scene = Scene::new(Sketch::new(&room).pack(&[("dart", 4)]));
    scene.keys("t Right");
    let [elements, ..] = scene.simulation.stack.elements(scene.simulation.now());
    let darts = elements
        .iter()
        .find(|it| it.label == "4 darts")
        .unwrap()
        .rect
        .middle();
    let click = format!("click:{},{}", darts.x as i32, darts.y as i32);
    scene
        .keys(&double(&click))
        .shows("Throw the dart")
        .shows("Turn 0")
        .keys("click:736,360")
        .shows("Turn 1");
}

#[test]
fn a_double_click_on_the_map_is_one_click_but_each_blow_counts() {
    let mut scene = Scene::new(Sketch::new("@>"));
    let click = click_at(&mut scene, '>');
    scene.keys(&double(&click)).shows("Turn 1").shows("Floor 1");

    let mut scene = Scene::new(Sketch::new("@......>"));
    let click = click_at(&mut scene, '>');
    scene.keys(&double(&click)).shows("Turn 7");

    let sketch = Sketch::new("@..R").monster('R', "orc", Mood::Asleep);
    let mut scene = Scene::new(sketch.class("rogue").pack(&[("arrow", 18)]));
    let click = click_at(&mut scene, 'R');
    scene.keys(&double(&click)).shows("17 arrows");

    let mut scene = Scene::with(
        Sketch::new("@Z"),
        wallop::Feel::default(),
        &data_with_brute(2, 99),
    );
    let click = click_at(&mut scene, 'Z');
    scene.keys(&double(&click)).shows("Turn 2");
}

#[test]
fn a_quick_player_loses_nothing() {
    let range = || {
        let sketch = Sketch::new("@......r").monster('r', "rat", Mood::Asleep);
        Scene::new(sketch.class("rogue").pack(&[("arrow", 18), ("dart", 4)]))
    };
    for keys in [
        "l l l f f",
        "t b Enter d a l",
        "Esc Down Down Down Down Down Down Enter",
    ] {
        let quick = keys.replace(' ', " wait:60 ");
        assert_eq!(
            range().keys(&quick).text(),
            range().keys(keys).text(),
            "{keys}"
        );
    }
    let text = screen(&["amulet", "--seed", "23", "--keys", "k wait:60 j wait:60 h"]);
    assert!(text.contains("Turn 3"), "{text}");
}

#[test]
fn a_double_tap_of_enter_on_a_control_still_waits_for_its_new_key() {
    Scene::new(Sketch::new("@."))
        .keys("O End Enter wait:150 Enter")
        .shows("Press the key that you want");
}
