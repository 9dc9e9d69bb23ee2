//! Gates, what they shut in, and what winning there gives.

use serde_json::json;

use crate::game::*;

/// A game in which every monster but the dummy has one health. `Z` is dormant.
pub fn frail(sketch: Sketch, dormant: &str) -> Game {
    let data = data_with(|data| {
        let kinds = data["monster"].as_array_mut().unwrap().iter_mut();
        for kind in kinds.filter(|it| it["id"] != "dummy") {
            (kind["health"], kind["evasion"]) = (json!(1), json!(0));
        }
    });
    Game::begin(
        sketch
            .monster('Z', dormant, Mood::Dormant)
            .build(&data)
            .unwrap(),
    )
}

/// The warlord has just died, in sight of a chest.
pub fn after_a_boss(sketch: impl FnOnce(Sketch) -> Sketch) -> Game {
    let mut game = frail(sketch(arena("@≣.Z.≥").floor(3).class("fighter")), "warlord");
    game.act(EAST);
    game.until(EAST, "Unsealed");
    game
}

#[test]
fn a_vault_shows_its_prize_and_nothing_stirs_its_guards_from_outside() {
    let mut game = frail(
        arena("@≡.Z$").pack(&[("scroll_clamour", 1), ("bomb", 1)]),
        "goblin",
    );
    game.shows("@≡.g$");
    game.use_item("scroll_clamour");
    assert_eq!(
        game.refusal(Action::Throw(game.slot("bomb"), at(3, 0))),
        Refusal::NoLine
    );
    assert_eq!(game.the("goblin").mood, Mood::Dormant);
}

#[test]
fn a_vault_s_gate_is_shut_until_its_last_guard_dies() {
    let mut game = frail(arena("@≡.ZZ$"), "rat");
    assert!(story(&game.act(EAST)).contains("Sealed"));
    game.shows(".╪@rr$");
    assert_eq!(game.refusal(WEST), Refusal::Blocked(Terrain::ShutGate));
    assert!(!story(&game.act(EAST)).contains("VaultWon"));
    game.until(EAST, "VaultWon");
    assert_eq!(game.seen.terrain(at(1, 0)), Some(Terrain::OpenGate));
}

#[test]
fn no_teleport_leaves_a_shut_gate_behind() {
    let mut game = frail(
        arena(".........@≡...Z").pack(&[("scroll_teleport", 1)]),
        "golem",
    );
    game.act(EAST);
    game.use_item("scroll_teleport");
    assert!(game.seen.player().cell.x > 10);
}

#[test]
fn a_boss_s_death_opens_the_gate_and_the_stairs_and_heals_the_player() {
    let game = after_a_boss(|it| it.health(20));
    game.shows(".¦@■.>");
    assert_eq!(game.health(), game.seen.player().max_health);
}

#[test]
fn a_boss_s_followers_die_with_it() {
    let mut game = frail(arena("@≣.Z.u").floor(3), "warlord");
    game.act(EAST);
    game.act(EAST);
    assert_eq!(game.seen.monsters(), []);
}

#[test]
fn its_chest_offers_three_relics_and_then_three_of_the_class_s_lessons() {
    let mut game = after_a_boss(|it| it);
    game.act(EAST);
    let relics = game.seen.hero().offer.clone();
    assert!(
        relics
            .iter()
            .all(|it| DATA.item(it).unwrap().role == Role::Relic)
    );
    game.act(Action::Choose(1));
    let lessons = game.seen.hero().offer.clone();
    assert!(
        lessons
            .iter()
            .all(|it| DATA.boon(it).unwrap().class == Some("fighter".into()))
    );
    game.act(Action::Choose(2));
    assert_eq!(
        game.seen.hero().boons,
        [relics[1].clone(), lessons[2].clone()]
    );
    assert_eq!((relics.len(), lessons.len()), (3, 3));
    assert_eq!(game.refusal(Action::Choose(0)), Refusal::NoBoon);
}

#[test]
fn the_stairs_are_sealed_until_the_last_boss_dies() {
    let mut game = frail(arena("W@≥M").floor(3), "rat");
    assert!(!story(&game.until(WEST, "Died")).contains("Unsealed"));
    while !game.seen.monsters().is_empty() {
        game.act(EAST);
    }
    assert_eq!(game.seen.terrain(at(2, 0)), Some(Terrain::Stairs));
}

#[test]
fn sealed_stairs_refuse_the_player() {
    let mut game = Game::new(arena("@≥#W").floor(3));
    game.act(EAST);
    assert_eq!(game.refusal(Action::Descend), Refusal::Sealed);
}

#[test]
fn gilded_stairs_do_not_renew_the_reserve_and_red_ones_do() {
    for (map, is_renewed) in [("@▽", false), ("@▼", true)] {
        let mut game = Game::new(arena(map).health(1));
        for action in [Action::Rest, EAST, Action::Descend] {
            game.act(action);
        }
        assert_eq!(
            (game.seen.floor(), game.seen.hero().reserve > 1),
            (2, is_renewed)
        );
    }
}
