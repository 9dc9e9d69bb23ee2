//! An attack and all that it sets off are one line of the log, and the preview says the same beforehand.

use amulet_rules::{Fume, Mood, Sketch};

use super::scene::Scene;

fn sleepers(map: &str) -> Sketch {
    let sketch = Sketch::new(map).monster('r', "rat", Mood::Asleep);
    sketch.monster('O', "ogre", Mood::Asleep)
}

#[test]
fn a_shove_into_a_barrel_is_one_line() {
    Scene::new(sleepers("@r.0r\n...r."))
        .keys("s l")
        .shows("You shove the rat into the powder barrel, and the barrel explodes: 3 rats die.");
}

#[test]
fn a_blast_whose_fire_will_spread_to_the_player_says_so_and_it_does() {
    let mut scene = Scene::new(sleepers("@,,,O..").pack(&[("bomb", 1)]));
    scene.keys("l i a").lacks("reaches you");
    scene.keys("h").shows("Then the fire reaches you!");
    scene.keys("Enter").shows("Burning");
}

#[test]
fn a_hint_goes_with_its_cause() {
    let (sketch, data) = (
        Sketch::new("@f~").fume('f', Fume::Fire),
        amulet_rules::Data::builtin(),
    );
    let mut scene = Scene::set_up(sketch, stage::Setup::default(), &data);
    scene.keys("l Y").shows("You are on fire");
    scene.keys("l").lacks("You are on fire");
}

#[test]
fn only_the_one_that_was_shot_is_said_to_be() {
    let sketch = sleepers("@...or").monster('o', "bloat", Mood::Asleep);
    Scene::new(sketch.class("rogue"))
        .keys("f Enter")
        .shows("You shoot the bloat: the bloat dies; the rat is poisoned.");
}

#[test]
fn a_monster_that_strikes_its_like_is_said_to_strike_another() {
    Scene::new(Sketch::new("@gg").class("mage"))
        .keys(". . . m")
        .shows("spears another goblin");
}
