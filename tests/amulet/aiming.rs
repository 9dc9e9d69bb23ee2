//! Aiming, examining and the mouse.

use amulet_rules::{Mood, Sketch};

use crate::scene::Scene;

fn range(class: &str) -> Scene {
    let sketch = Sketch::new("..o.......\n.....@.r..\n..........").class(class);
    Scene::new(
        sketch
            .monster('r', "rat", Mood::Asleep)
            .monster('o', "orc", Mood::Asleep),
    )
}

#[test]
fn aiming_starts_on_the_nearest_and_tab_and_the_movement_keys_move_it() {
    range("rogue")
        .keys("f")
        .shows("Rat: 81% to hit")
        .keys("Tab")
        .shows("Orc: ")
        .keys("Tab")
        .shows("Rat: ")
        .keys("j")
        .shows("hit nothing");
}

#[test]
fn esc_spends_no_turn_and_no_item() {
    range("mage")
        .keys("i a")
        .shows("Read the scroll of fireball")
        .keys("Esc i")
        .shows("Scroll of fireball")
        .shows("Turn 0");
    range("rogue")
        .keys("f Esc")
        .shows("18 arrows")
        .shows("Turn 0");
}

#[test]
fn the_preview_says_when_you_are_inside_the_blast() {
    range("mage")
        .keys("i a")
        .shows("You are inside the blast!")
        .keys("l")
        .lacks("inside the blast");
}

#[test]
fn a_cell_that_will_not_do_says_why_and_stays_chosen() {
    range("rogue")
        .keys("f h h Enter")
        .shows("other than yourself")
        .shows("Turn 0")
        .keys("l Enter")
        .shows("Turn 1");
    range("fighter")
        .keys("f")
        .shows("You have no bow")
        .keys("z")
        .shows("You know no spells");
}

#[test]
fn pointing_examines_and_clicking_travels_or_attacks() {
    range("rogue")
        .mouse("move", 'o')
        .shows("hits much harder")
        .shows("Click to shoot: 77% to hit, 3-11")
        .mouse("click", 'o')
        .shows("17 arrows");
    Scene::new(Sketch::new("@....!").item('!', "potion_haste", 1))
        .mouse("click", '!')
        .shows("You pick up a potion of haste");
    range("fighter")
        .mouse("click", 'r')
        .shows("Turn 1")
        .mouse("click", 'r')
        .shows("You hit the rat");
}

#[test]
fn the_mouse_alone_can_use_the_pack_and_aim() {
    let mut scene = range("fighter");
    scene
        .click_on("t throw")
        .click_on("4 darts")
        .mouse("click", 'o')
        .shows("Turn 1");
    scene
        .click_on("d drop")
        .click_on("3 darts")
        .shows("You drop 3 darts")
        .click_on("g get")
        .shows("You pick up 3 darts");
}

#[test]
fn a_row_of_the_side_panel_stands_for_its_monster() {
    range("rogue").click_on("Orc").shows("17 arrows");
}

#[test]
fn a_stray_enter_in_the_pack_uses_nothing() {
    range("mage")
        .keys("i Enter Enter")
        .shows("Turn 0")
        .keys("Down")
        .shows("Burns everything")
        .keys("Enter")
        .shows("Read the scroll");
}

#[test]
fn a_step_on_a_known_trap_asks_first() {
    let mut scene = Scene::new(Sketch::new("@^."));
    scene
        .keys(". l")
        .shows("Step on the dart trap?")
        .keys("Enter")
        .shows("Turn 1");
    scene
        .mouse("click", '^')
        .keys("y")
        .shows("The dart hits you");
}
