//! Aiming, examining and the mouse.

use amulet_rules::{Fume, Mood, Sketch};

use super::scene::Scene;

fn range(class: &str) -> Scene {
    let sketch = Sketch::new("..R.......\n.....@.r..\n..........").class(class);
    let sketch = sketch.pack(match class {
        "rogue" => &[("arrow", 18)],
        "mage" => &[("rune_fire", 1)],
        _ => &[("dart", 4)],
    });
    Scene::new(
        sketch
            .monster('r', "rat", Mood::Asleep)
            .monster('R', "orc", Mood::Asleep),
    )
}

#[test]
fn aiming_starts_on_the_nearest_and_tab_and_the_movement_keys_move_it() {
    range("rogue")
        .keys("f")
        .shows("Rat: 6-7 damage, may die")
        .keys("Tab")
        .shows("Orc: ")
        .keys("Tab")
        .shows("Rat: ")
        .keys("j")
        .shows("strike no one");
}

#[test]
fn esc_spends_no_turn_and_no_item() {
    range("mage")
        .keys("i a")
        .shows("Use the rune of fire")
        .keys("Esc i")
        .shows("Rune of fire")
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
        .shows("You: 12-18 damage, burning")
        .keys("l")
        .lacks("You: ");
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
        .keys("s h")
        .shows("nothing there to push")
        .shows("Turn 0");
}

#[test]
fn pointing_examines_and_clicking_travels_or_attacks() {
    range("rogue")
        .mouse("move", 'R')
        .shows("It cleaves")
        .shows("Click to shoot: 100%, ")
        .mouse("click", 'R')
        .shows("17 arrows");
    Scene::new(Sketch::new("@....!").item('!', "potion_haste", 1))
        .mouse("click", '!')
        .shows("You pick up a potion of haste");
    range("fighter")
        .mouse("click", 'r')
        .shows("You charge the rat");
}

#[test]
fn the_mouse_alone_can_use_the_pack_and_aim() {
    let mut scene = range("fighter");
    scene
        .click_on("Pack")
        .click_on("4 darts")
        .click_on("Throw")
        .mouse("click", 'R')
        .shows("Turn 1");
    scene
        .click_on("Pack")
        .click_on("3 darts")
        .click_on("Drop")
        .shows("You drop 3 darts")
        .click_on("Pick up")
        .shows("You pick up 3 darts");
}

#[test]
fn a_monster_in_sight_can_be_looked_at_by_its_name() {
    range("rogue")
        .lacks("Next:")
        .keys("press:Lookattheorc")
        .shows("Next: Sleeps")
        .shows("Turn 0");
}

#[test]
fn a_stray_enter_in_the_pack_uses_nothing() {
    range("mage")
        .keys("i Enter Enter")
        .shows("Turn 0")
        .keys("Down")
        .shows("It bursts for")
        .keys("Enter")
        .shows("Use the rune");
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
        .keys("Y")
        .shows("You set off a dart trap: you take");
}

#[test]
fn a_step_or_a_vault_into_fire_or_a_chasm_asks_first() {
    let sketch = Sketch::new("f@:.:").fume('f', Fume::Fire).class("rogue");
    let mut scene = Scene::new(sketch);
    scene.keys("h").shows("Step into the fire?").keys("Enter");
    scene.keys("z . l l l Enter").shows("Jump into the chasm?");
    scene.keys("n +l wait:2000 -l").shows("Turn 0");
    scene.keys("Y").shows("You fall to floor 2.");
}

#[test]
fn a_shove_shows_where_it_ends_and_is_made_by_key_or_by_mouse() {
    let ledge = || Scene::new(Sketch::new("#g@g:").monster('g', "goblin", Mood::Asleep));
    ledge()
        .keys("s")
        .shows("Goblin: 4 damage, thrown into the wall, dazed")
        .keys("Tab")
        .shows("Goblin: falls into the chasm")
        .keys("Enter")
        .shows("It falls into the dark.");
    ledge().keys("s l").shows("falls into the dark");
    ledge()
        .mouse("rightclick", 'g')
        .shows("You shove the goblin into the wall");
}

#[test]
fn tab_closes_and_strikes_but_never_ends_on_a_mark() {
    let mut scene = Scene::new(Sketch::new("@...O").monster('O', "ogre", Mood::Asleep));
    scene.keys("Tab Tab Tab Tab").shows("You slash the ogre");
    let mut scene = Scene::new(Sketch::new(".@O"));
    scene
        .keys(". Tab")
        .shows("Choose your step")
        .shows("Turn 1");
}

#[test]
fn pointing_at_a_monster_or_a_barrel_says_all_that_aiming_at_it_does() {
    let sketch = || Sketch::new("@..r0.").class("mage");
    let said = |scene: &mut Scene| {
        let [elements, ..] = scene.simulation.stack.elements(scene.simulation.now());
        elements
            .iter()
            .any(|it| it.label.contains("It sets off an explosion"))
    };
    assert!(said(Scene::new(sketch()).keys("z")));
    assert!(said(Scene::new(sketch()).mouse("move", 'r')));
    assert!(said(
        Scene::new(Sketch::new("@...0r").class("rogue")).mouse("move", '0')
    ));
    assert!(!said(&mut Scene::new(sketch())));
}
