//! Fire, and the grass, oil and webs that it feeds on.

use crate::game::*;

#[test]
fn tall_grass_blocks_sight_until_it_is_trampled() {
    let mut game = Game::of("@\".u");
    game.shows("@\"__");
    game.act(EAST);
    game.act(WEST);
    game.shows("@,.u");
}

#[test]
fn a_monster_tramples_tall_grass_too() {
    let mut game = Game::of("@..\"z$");
    game.repeat(WAIT, 2);
    game.shows("@.z,.$");
}

#[test]
fn tall_grass_burns_and_uncovers_what_it_hid() {
    let mut game = Game::of("@.▲\".u");
    game.act(WAIT);
    game.shows("@.▲▲.u");
    game.repeat(WAIT, 10);
    game.shows("@..`.u");
}

#[test]
fn fire_spreads_a_cell_a_turn_over_what_burns_and_stops_at_bare_floor() {
    let mut game = Game::of("@.▲,=%.,");
    game.act(WAIT);
    game.shows("@.▲▲=%.,");
    game.repeat(WAIT, 2);
    game.shows("@.▲▲▲▲.,");
    game.repeat(WAIT, 20);
    game.shows("@..```.,");
}

#[test]
fn fire_does_not_spread_along_a_diagonal() {
    let mut game = Game::of(
        "
        @.▲.
        ...,",
    );
    assert_eq!(story(&game.repeat(WAIT, 10)), "");
}

#[test]
fn oil_burns_for_longer_than_grass() {
    let mut game = Game::of("@.,▲=");
    game.repeat(WAIT, 6);
    game.shows("@.`.▲");
}

#[test]
fn whoever_walks_through_fire_burns_for_a_while() {
    let mut game = Game::of("@▲.");
    game.repeat(EAST, 2);
    for _ in 0..game.seen.player().turns_of(Status::Burning) {
        assert_eq!(
            hurts(&game.act(WAIT)),
            [("pilgrim", Status::Burning.damage())]
        );
    }
    assert!(!game.is(Status::Burning));
}

#[test]
fn a_burning_creature_lights_the_grass_that_it_walks_on() {
    let mut game = Game::of("@▲.,,");
    game.repeat(EAST, 3);
    assert_eq!(game.seen.fume(at(3, 0)), Some(Fume::Fire));
}

#[test]
fn fire_frees_whoever_is_stuck() {
    let mut game = Game::new(arena("@...u").pack(&[("net", 1), ("potion_fire", 1)]));
    game.throw("net", at(4, 0));
    assert!(game.the("dummy").is(Status::Stuck));
    game.throw("potion_fire", at(4, 0));
    assert!(!game.the("dummy").is(Status::Stuck));
}

#[test]
fn a_hunter_waits_for_a_fire_to_die_down() {
    let mut game = Game::of("@.▲.z");
    game.repeat(WAIT, 3);
    game.shows("@.▲.z");
    game.until(WAIT, "Struck");
}

#[test]
fn a_rune_of_fire_is_stopped_by_walls_and_can_catch_its_user() {
    let mut game = Game::holding(
        "
        @....u.u
        ....###.
        ....#u#.",
        "rune_fire",
    );
    let aim = Aim::Use(game.slot("rune_fire"));
    let foreseen = game.preview(aim, at(5, 0));
    assert!(!foreseen.is_risky() && !foreseen.area.contains(&at(5, 2)));
    assert!(game.preview(aim, at(1, 0)).is_risky());
    assert_eq!(
        hurt_by(&game.clone().act(aim.at(at(1, 0))), Harm::Fire),
        ["pilgrim"]
    );
    assert_eq!(
        hurt_by(&game.act(aim.at(at(5, 0))), Harm::Fire),
        ["dummy", "dummy"]
    );
    assert_eq!(game.count("rune_fire"), 0);
}
