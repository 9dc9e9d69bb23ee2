//! Each relic, and each rare weapon, changes a rule.

use crate::game::*;

fn with(relic: &str, map: &str) -> Game {
    Game::new(arena(map).boons(&[relic]))
}

#[test]
fn a_relic_is_had_by_walking_over_it_and_needs_no_slot() {
    let mut game = Game::new(arena("@A").item('A', "anchor", 1).pack(&full_pack()));
    assert_eq!(story(&game.act(EAST)), "Moved PickedUp Gained");
    assert_eq!(game.seen.hero().boons, ["anchor"]);
}

#[test]
fn the_feather_saves_one_life() {
    let mut game = Game::new(arena("@T").boons(&["ashen_feather"]).health(1));
    game.until(WAIT, "Revived");
    assert!(!story(&game.until(WAIT, "Died")).contains("Revived"));
}

#[test]
fn the_powder_horn_spares_its_bearer_and_no_one_else() {
    let mut game = Game::new(arena(".@u.").boons(&["powder_horn"]).pack(&[("bomb", 1)]));
    assert_eq!(
        hurt_by(&game.throw("bomb", at(2, 0)), Harm::Fire),
        ["dummy"]
    );
}

#[test]
fn the_ram_s_horn_bowls_one_into_the_next_and_the_poppy_puts_to_sleep() {
    let mut game = with("rams_horn", "@uu..");
    game.shove(Dir::East);
    game.shows("@u.u.");
    let mut game = with("poppy", "@u#");
    game.shove(Dir::East);
    assert_eq!(game.the("dummy").mood, Mood::Asleep);
}

#[test]
fn the_sandglass_gives_two_turns_as_a_fight_begins() {
    let mut game = with("sandglass", "@+......z");
    game.act(EAST);
    assert_eq!(story(&game.repeat(WAIT, 4)).matches("Moved").count(), 2);
}

#[test]
fn the_mirror_stops_arrows_and_the_anchor_clubs_and_tongues() {
    assert_eq!(hurts(&with("mirror_shield", "@...a").repeat(WAIT, 20)), []);
    for map in ["O@...", ".@..t"] {
        let mut game = with("anchor", map);
        game.until(WAIT, "Blast");
        assert_eq!(game.seen.player().cell, at(1, 0));
    }
}

#[test]
fn the_seal_halves_prices() {
    let price = |game: Game| game.seen.hero().price(&DATA, &Stack::new("sword", 1));
    assert_eq!(2 * price(with("merchants_seal", "@")), price(Game::of("@")));
}

#[test]
fn a_kill_sets_off_the_tooth_and_fills_the_chalice() {
    assert!(
        hurt_by(&with("wolfs_tooth", "u@v").until(EAST, "Died"), Harm::Blow).contains(&"dummy")
    );
    let mut game = with("red_chalice", "@v");
    let reserve = game.seen.hero().reserve;
    game.until(EAST, "Died");
    assert_eq!(game.seen.hero().reserve, reserve + 1);
}

#[test]
fn the_eye_shows_each_floor_on_arrival() {
    let mut game = with("seers_eye", "@>");
    game.act(EAST);
    game.act(Action::Descend);
    assert!(game.seen.exit().is_some() && !game.seen.detected().is_empty());
}

#[test]
fn the_crown_throws_back_whoever_strikes() {
    let mut game = with("thorn_crown", "@T..");
    game.until(WAIT, "Hurt");
    game.shows("@.T.");
}

#[test]
fn the_quiver_shocks_and_the_die_never_misses() {
    let sketch = arena("@....w")
        .boons(&["storm_quiver", "loaded_die"])
        .pack(&[("dart", 1)]);
    for mut game in Game::many(sketch, 30) {
        assert_eq!(
            hurt_by(&game.throw("dart", at(5, 0)), Harm::Shock),
            ["wraith"]
        );
    }
}

#[test]
fn the_hood_finishes_a_monster_at_a_fifth_of_its_health() {
    let mut game = with("headsmans_hood", "@u");
    while game.number_of("dummy") > 0 {
        assert!(game.the("dummy").health > PLENTY / 5);
        game.act(EAST);
    }
}

#[test]
fn a_dodge_rings_the_bell_and_a_foil_sets_off_the_ring() {
    let mut game = with("dancers_bell", ".@O");
    game.act(Action::Cast(at(0, 0)));
    game.act(WEST);
    assert!(!game.is(Status::Recharging));
    let mut game = with("spite_ring", "@O..");
    game.act(WAIT);
    assert_eq!(hurt_by(&game.shove(Dir::East), Harm::Force), ["ogre"]);
}

#[test]
fn the_trident_soaks_the_firebrand_burns_and_the_scythe_follows_through() {
    let after = |weapon, map, words| {
        let mut game = Game::new(arena(map).gear(&[weapon]));
        game.until(EAST, words);
        game
    };
    assert_eq!(after("trident", "@u", "Hurt").area_of(Terrain::Water), 1);
    assert!(
        after("firebrand", "@u", "Hurt")
            .the("dummy")
            .is(Status::Burning)
    );
    assert!(after("scythe", "@v", "Died").is(Status::Poised));
}
