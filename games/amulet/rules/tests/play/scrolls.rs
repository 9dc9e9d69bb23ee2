//! What each scroll does.

use crate::game::*;

fn having_read(scroll: &str, map: &str) -> Game {
    let mut game = Game::holding(map, scroll);
    game.use_item(scroll);
    game
}

#[test]
fn identify_names_all_that_is_carried_and_nothing_else() {
    let sketch = arena("@!?.¡")
        .item('!', "potion_fire", 1)
        .item('?', "scroll_mapping", 1)
        .item('¡', "potion_haste", 1);
    let mut game = Game::new(sketch.pack(&[("scroll_identify", 1)]).unknown());
    game.repeat(EAST, 2);
    assert_eq!(game.count("potion_fire"), 0);
    assert_eq!(
        story(&game.use_item("scroll_identify")),
        "Used Identified Identified"
    );
    assert_eq!(
        (game.count("potion_fire"), game.count("scroll_mapping")),
        (1, 1)
    );
    assert_ne!(game.seen.pile(at(4, 0))[0].item, "potion_haste");
}

#[test]
fn mapping_shows_terrain_traps_and_secret_doors_but_no_items() {
    having_read("scroll_mapping", "@+.$^S>##").shows("@+..^+>#_");
}

#[test]
fn teleport_goes_far_and_never_onto_a_trap_or_into_a_fire() {
    for mut game in Game::many(arena("@..^▲^.").pack(&[("scroll_teleport", 1)]), 10) {
        game.use_item("scroll_teleport");
        assert_eq!(game.seen.player().cell, at(6, 0));
    }
}

#[test]
fn sensing_shows_hidden_monsters_for_a_while() {
    let mut game = having_read("scroll_detect", "@#u");
    assert_eq!(game.seen.detected()[0].cell, at(2, 0));
    game.until(WAIT, "StatusEnded");
    assert_eq!(game.seen.detected(), []);
}

#[test]
fn warding_adds_to_defence() {
    assert!(having_read("scroll_warding", "@").seen.hero().stats.defence > 0);
}

#[test]
fn thunder_hurls_everyone_back() {
    having_read("scroll_thunder", "#.u@u.#").shows("#u.@.u#");
}

#[test]
fn a_lullaby_puts_hunters_to_sleep() {
    let game = having_read("scroll_lullaby", "u.@.u");
    assert!(
        game.seen
            .monsters()
            .iter()
            .all(|it| it.mood == Mood::Asleep)
    );
}

#[test]
fn shadows_hide_the_player_until_they_attack() {
    let mut game = having_read("scroll_shadows", "@z");
    assert_eq!(story(&game.repeat(WAIT, 5)), "");
    assert_eq!(game.the("skeleton").mood, Mood::Wandering);
    game.act(EAST);
    assert!(!game.is(Status::Hidden));
}

#[test]
fn thunder_is_an_attack_that_ends_hiding() {
    let mut game = Game::new(arena("@u").pack(&[("scroll_shadows", 1), ("scroll_thunder", 1)]));
    game.use_item("scroll_shadows");
    game.use_item("scroll_thunder");
    assert!(!game.is(Status::Hidden));
}

#[test]
fn clamour_wakes_the_sleepers() {
    assert_eq!(
        having_read("scroll_clamour", "@........U")
            .the("dummy")
            .mood,
        Mood::Wandering
    );
}

#[test]
fn overgrowth_hides_the_player_in_tall_grass() {
    let game = having_read("scroll_overgrowth", "u......@.");
    assert_eq!(game.seen.monsters(), []);
    assert_eq!(game.seen.terrain(at(8, 0)), Some(Terrain::TallGrass));
}
