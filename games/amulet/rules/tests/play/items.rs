//! The pack, gear, potions and scrolls.

use amulet_rules::*;

use crate::game::*;

fn holding(map: &str, item: &str) -> Game {
    Game::new(Sketch::new(map).pack(&[(item, 1)]).health(10))
}

#[test]
fn walking_over_items_picks_them_up() {
    let mut game = Game::new(
        Sketch::new("@$/")
            .item('$', "gold", 12)
            .item('/', "dart", 3),
    );
    let darts = game.count("dart");
    game.act(EAST);
    game.act(EAST);
    game.shows("..@");
    assert_eq!((game.seen.hero().gold, game.count("dart")), (12, darts + 3));
}

#[test]
fn a_full_pack_leaves_new_kinds_behind() {
    let mut game = Game::new(Sketch::new("@h").item('h', "hammer", 1).pack(&full_pack()));
    assert_eq!(story(&game.act(EAST)), "Moved LeftBehind");
    assert_eq!(game.refusal(Action::Get), Refusal::PackFull);

    let slot = Slot::from_letter('i').unwrap();
    game.act(Action::Drop(slot));
    game.act(Action::Get);
    assert_eq!(game.slot("hammer"), slot);
}

#[test]
fn a_dropped_item_stays_until_it_is_stepped_on_again() {
    let mut game = Game::new(Sketch::new("@.").pack(&[("dart", 2), ("bow", 1)]));
    game.act(Action::Drop(game.slot("dart")));
    game.act(Action::Wait);
    game.act(EAST);
    game.shows("/@");
    assert_eq!(game.slot("bow").letter(), 'b');
    game.act(WEST);
    assert_eq!(game.count("dart"), 2);
}

#[test]
fn wielding_puts_the_old_weapon_in_the_pack() {
    let mut game = holding("@", "hammer");
    let before = game.seen.hero().stats.damage;
    game.use_item("hammer");
    assert_eq!(game.seen.hero().gear.weapon, Some("hammer".into()));
    assert_eq!((game.count("sword"), game.count("hammer")), (1, 0));
    assert!(game.seen.hero().stats.damage.max > before.max);
}

#[test]
fn wielding_is_refused_if_the_old_weapon_would_have_nowhere_to_go() {
    let mut game = Game::new(Sketch::new("@").pack(&full_pack()));
    assert_eq!(
        game.refusal(Action::Use(game.slot("dagger"))),
        Refusal::PackFull
    );
}

#[test]
fn healing_cures_poison_and_is_never_wasted() {
    let mut game = Game::of("@^");
    let drink = Action::Use(game.slot("potion_healing"));
    assert_eq!(game.refusal(drink), Refusal::FullHealth);
    game.act(EAST);
    assert_eq!(story(&game.act(drink)), "Drank Healed StatusEnded");
}

#[test]
fn life_and_strength_last_for_good() {
    let mut game = Game::new(Sketch::new("@").pack(&[("potion_life", 1), ("potion_strength", 1)]));
    let (health, damage) = (game.health(), game.seen.hero().stats.damage);
    game.use_item("potion_life");
    game.use_item("potion_strength");
    assert!(game.health() > health && game.health() == game.seen.player().max_health);
    assert_eq!(game.seen.hero().stats.damage.min, damage.min + 1);
}

#[test]
fn an_antidote_keeps_poison_off() {
    let mut game = holding("@^", "potion_antidote");
    game.use_item("potion_antidote");
    game.act(EAST);
    assert!(!game.seen.player().is(Status::Poisoned));
}

#[test]
fn haste_gives_two_actions_to_the_monsters_one() {
    let mut game = holding("@......o", "potion_haste");
    game.use_item("potion_haste");
    for _ in 0..3 {
        game.act(Action::Wait);
    }
    game.shows("@....o..");
}

#[test]
fn mapping_shows_terrain_and_traps_but_no_items() {
    let mut game = holding("@+.$^>##", "scroll_mapping");
    game.use_item("scroll_mapping");
    game.shows("@+..^>#_");
}

#[test]
fn teleport_goes_far_and_never_onto_a_trap() {
    for mut game in Game::many(Sketch::new("@..^^^.").pack(&[("scroll_teleport", 1)]), 10) {
        game.use_item("scroll_teleport");
        assert_eq!(game.seen.player().cell, Cell::new(6, 0));
    }
}

#[test]
fn detection_shows_hidden_monsters_for_a_while() {
    let mut game = holding("@#r", "scroll_detect");
    game.use_item("scroll_detect");
    assert_eq!(game.seen.detected()[0].cell, Cell::new(2, 0));
    while game.seen.player().is(Status::Detecting) {
        game.act(Action::Wait);
    }
    assert!(game.seen.detected().is_empty());
}
