//! Potions start unknown, and each can be drunk or thrown.

use crate::game::*;

fn potions() -> impl Iterator<Item = &'static ItemKind> {
    (DATA.items().iter()).filter(|kind| matches!(kind.role, Role::Potion(_)))
}

/// A game in which the player has just picked up two of an unknown item, and their guise.
fn found(item: &str, map: &str) -> (Game, Id) {
    let mut game = Game::new(arena(map).item('!', item, 2).unknown());
    game.act(EAST);
    let guise = game.seen.hero().pack.iter().next().unwrap().1.item.clone();
    (game, guise)
}

fn thrown_at_a_dummy(potion: &str) -> Game {
    let mut game = Game::new(arena("@.....u.").pack(&[(potion, 1)]));
    game.throw(potion, at(6, 0));
    game
}

#[test]
fn an_unknown_potion_looks_different_in_each_run() {
    let guise = |seed| {
        let game = Game::new(
            arena("@!")
                .item('!', "potion_haste", 1)
                .unknown()
                .seed(seed),
        );
        game.seen.pile(at(1, 0))[0].item.clone()
    };
    assert!((0..10).all(|seed| DATA.item(&guise(seed)).unwrap().is_guise()));
    assert!((1..10).any(|seed| guise(seed) != guise(0)));
}

#[test]
fn drinking_one_names_the_rest_in_the_pack_and_on_the_floor() {
    let (mut game, guise) = found("potion_haste", "@!.!");
    assert_eq!(story(&game.use_item(&guise)), "Used Identified StatusBegan");
    assert_eq!((game.count("potion_haste"), game.count(&guise)), (1, 0));
    assert_eq!(game.seen.pile(at(3, 0))[0].item, "potion_haste");
}

#[test]
fn every_potion_can_be_thrown_unknown_and_is_named_as_it_breaks() {
    for potion in potions() {
        let (mut game, guise) = found(&potion.id, "@!.....u");
        let preview = game.preview(Aim::Throw(game.slot(&guise)), at(7, 0));
        assert_eq!((preview.area.len(), preview.victims.len()), (1, 0));
        assert!(story(&game.throw(&guise, at(7, 0))).starts_with("Shot Broke Identified Blast"));
        assert_eq!(game.count(&potion.id), 1);
    }
}

#[test]
fn a_thrown_potion_gives_a_monster_what_it_would_give_the_player() {
    for (potion, status) in [
        ("potion_antidote", Status::Immune),
        ("potion_haste", Status::Hasted),
        ("potion_levitation", Status::Levitating),
        ("potion_fireproof", Status::Fireproof),
        ("potion_fire", Status::Burning),
        ("potion_poison", Status::Poisoned),
        ("potion_spores", Status::Dazed),
        ("potion_glue", Status::Stuck),
    ] {
        assert!(
            thrown_at_a_dummy(potion).the("dummy").is(status),
            "{potion}"
        );
        let mut game = Game::holding("@", potion);
        game.use_item(potion);
        assert!(game.is(status), "{potion}");
    }
}

#[test]
fn thrown_healing_and_life_help_a_monster_but_strength_is_wasted() {
    let mut game = Game::holding("@u", "potion_healing");
    game.act(EAST);
    game.throw("potion_healing", at(1, 0));
    assert_eq!(game.the("dummy").health, PLENTY);
    assert!(thrown_at_a_dummy("potion_life").the("dummy").health > PLENTY);
    assert_eq!(
        thrown_at_a_dummy("potion_strength")
            .seen
            .hero()
            .stats
            .strength,
        0
    );
}

#[test]
fn a_thrown_flood_leaves_a_pool() {
    let game = thrown_at_a_dummy("potion_flood");
    assert_eq!(game.seen.terrain(at(7, 0)), Some(Terrain::Water));
}

#[test]
fn healing_cures_poison_and_is_never_wasted_once_it_is_known() {
    let mut game = Game::holding("@^", "potion_healing");
    let drink = Action::Use(game.slot("potion_healing"));
    assert_eq!(game.refusal(drink), Refusal::FullHealth);
    game.act(EAST);
    assert_eq!(story(&game.act(drink)), "Used Healed StatusEnded");

    let (mut game, guise) = found("potion_healing", "@!");
    assert_eq!(story(&game.use_item(&guise)), "Used Identified");
}

#[test]
fn life_and_strength_last_for_good() {
    let mut game = Game::new(
        arena("@")
            .health(5)
            .pack(&[("potion_life", 1), ("potion_strength", 1)]),
    );
    let (most, damage) = (game.seen.player().max_health, game.seen.hero().stats.damage);
    game.use_item("potion_life");
    game.use_item("potion_strength");
    assert!(game.health() > most && game.health() == game.seen.player().max_health);
    assert!(game.seen.hero().stats.damage.min > damage.min);
}

#[test]
fn an_antidote_keeps_poison_off_and_fireproofing_fire() {
    for (potion, map) in [("potion_antidote", "@░"), ("potion_fireproof", "@▲")] {
        let mut game = Game::holding(map, potion);
        game.use_item(potion);
        assert_eq!(story(&game.act(EAST)), "Moved");
    }
}

#[test]
fn haste_gives_two_actions_to_the_monsters_one() {
    let mut game = Game::holding("@......z", "potion_haste");
    game.use_item("potion_haste");
    game.repeat(WAIT, 4);
    game.shows("@....z..");
}
