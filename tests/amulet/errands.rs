//! Explore, travel, rest, and held keys.

use amulet_rules::{Mood, Sketch};

use super::scene::{Scene, data_with_brute, fighter_less, health_of};

fn corridor(end: &str) -> Sketch {
    Sketch::new(&format!("@{}{end}", ".".repeat(40))).monster('r', "rat", Mood::Asleep)
}

#[test]
fn exploring_takes_a_step_at_a_time_under_any_feel_and_says_why_it_stops() {
    let mut scene = Scene::with(
        corridor("r"),
        wallop::Feel::off(),
        &amulet_rules::Data::builtin(),
    );
    assert_eq!(scene.keys("o wait:200").turn(), 4);
    scene.keys("").shows("You see a rat.");
}

#[test]
fn a_fresh_key_stops_an_errand_and_does_nothing_else() {
    let mut scene = Scene::new(corridor("."));
    let turn = scene.keys("o wait:200").turn();
    assert_eq!(
        scene
            .keys("wait:0 i")
            .shows("You stop.")
            .lacks("slots")
            .turn(),
        turn
    );
}

#[test]
fn the_repeats_of_a_held_key_do_not_stop_an_errand_or_start_another() {
    let (mut held, mut tapped) = (Scene::new(corridor("r")), Scene::new(corridor("r")));
    assert_eq!(held.keys("+o wait:5000 -o").text(), tapped.keys("o").text());
}

#[test]
fn a_held_key_walks_until_a_monster_comes_into_sight() {
    let mut scene = Scene::new(corridor("r"));
    scene.keys("+l wait:4000").shows("Rat");
    assert_eq!(scene.turn(), 41 - amulet_rules::SIGHT_RADIUS as u32);
    assert_eq!(
        scene.keys("-l l").turn(),
        42 - amulet_rules::SIGHT_RADIUS as u32
    );
}

#[test]
fn a_held_key_stops_when_you_are_hurt() {
    let mut scene = Scene::with(
        Sketch::new("@....Z"),
        wallop::Feel::default(),
        &data_with_brute(2, 20),
    );
    scene.keys("+. wait:3000").shows(&fighter_less(1));
}

#[test]
fn monsters_do_not_act_while_a_menu_is_open() {
    let mut scene = Scene::new(Sketch::new("@.....g"));
    let before = scene.text();
    assert_eq!(
        scene.keys("Esc wait:5000 Esc i wait:5000 Esc").text(),
        before
    );
}

#[test]
fn the_stairs_key_travels_and_then_descends() {
    Scene::new(Sketch::new("@....>"))
        .keys(">")
        .shows("Turn 5")
        .shows("Floor 1")
        .keys(">")
        .shows("Floor 2");
}

#[test]
fn resting_heals_and_then_the_screen_sleeps() {
    let mut scene = Scene::new(Sketch::new("@..").health(health_of("fighter") - 9));
    scene.keys("R").shows(&fighter_less(0)).shows("Turn 1");
    assert_eq!(
        scene.simulation.stack.next_wake(scene.simulation.now()),
        None
    );
}
