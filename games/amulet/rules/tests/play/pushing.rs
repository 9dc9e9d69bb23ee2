//! Anything can be pushed into anything, the player too.

use serde_json::json;

use crate::game::*;

fn shoved(map: &str) -> (Game, Vec<Event>) {
    let mut game = Game::of(map);
    let events = game.shove(Dir::East);
    (game, events)
}

fn foreseen(map: &str) -> Victim {
    Game::of(map)
        .preview(Aim::Shove, at(1, 0))
        .victims
        .remove(0)
}

/// A rooted ogre, `O`, clubs the player two cells away from it.
fn clubbed(map: &str) -> (Game, Vec<Event>) {
    let data = data_with(|data| {
        let ogre = entry(data, "monster", "ogre");
        ogre["traits"] = json!(["rooted"]);
        ogre["powers"][0]["effects"] = json!([{ "push": 2 }]);
    });
    let mut game = Game::begin(arena(map).build(&data).unwrap());
    game.act(WAIT);
    let events = game.act(WAIT);
    (game, events)
}

#[test]
fn a_shove_sends_a_monster_two_cells_and_does_no_harm() {
    let (game, events) = shoved("@u....");
    game.shows("@..u..");
    assert_eq!(hurts(&events), []);
    clubbed("O@....").0.shows("O..@..");
}

#[test]
fn a_shove_leaves_the_player_winded_for_a_while() {
    let (mut game, _) = shoved("@u#");
    let again = Action::Shove(at(1, 0));
    for turns in (1..=shove(game.seen.hero()).cooldown.into()).rev() {
        assert_eq!(game.refusal(again), Refusal::Recharging { turns });
        game.act(WAIT);
    }
    game.act(again);
}

#[test]
fn there_must_be_something_within_reach_to_shove() {
    let mut game = Game::of("@.u");
    assert_eq!(game.refusal(Action::Shove(at(1, 0))), Refusal::NothingThere);
    assert_eq!(game.refusal(Action::Shove(at(2, 0))), Refusal::OutOfRange);
}

#[test]
fn a_wall_hurts_and_dazes() {
    let damage = Slide::collision_damage(None);
    let (game, events) = shoved("@u.#");
    game.shows("@.u#");
    assert_eq!(story(&events), "Blast Moved Slammed Hurt StatusBegan");
    assert_eq!(hurts(&events), [("dummy", damage)]);
    assert!(game.the("dummy").is(Status::Dazed));

    let (game, events) = clubbed("O@.#");
    game.shows("O.@#");
    assert_eq!(hurts(&events), [("pilgrim", damage)]);
    assert!(game.is(Status::Dazed));
}

#[test]
fn a_daze_costs_a_monster_two_attacks_and_the_player_one() {
    let (mut game, events) = shoved("@z#");
    assert!(struck_by(&events, "skeleton").is_empty());
    assert!(struck_by(&game.act(WAIT), "skeleton").is_empty());
    assert_eq!(struck_by(&game.act(WAIT), "skeleton"), ["pilgrim"]);

    let (mut game, _) = clubbed("O@#");
    assert_eq!(game.refusal(WEST), Refusal::Dazed);
    game.act(WAIT);
    game.act(WEST);
}

#[test]
fn a_creature_in_the_way_shares_the_collision() {
    let (game, events) = shoved("@u.u.");
    game.shows("@.uu.");
    assert_eq!(hurt_by(&events, Harm::Collision), ["dummy", "dummy"]);
    assert!(game.seen.monsters().iter().all(|it| it.is(Status::Dazed)));

    let (game, events) = clubbed("O@.u.");
    game.shows("O.@u.");
    assert_eq!(hurt_by(&events, Harm::Collision), ["pilgrim", "dummy"]);
}

#[test]
fn a_trap_stops_the_slide_and_goes_off() {
    let (game, events) = shoved("@u^..");
    game.shows("@.u..");
    assert_eq!(hurt_by(&events, Harm::Force), ["dummy"]);

    let (game, events) = clubbed("O@^..");
    game.shows("O.@..");
    assert!(story(&events).contains("Moved TrapSprung"));
}

#[test]
fn water_stops_the_slide_and_dazes() {
    let (game, events) = shoved("@u~~~");
    game.shows("@.u~~");
    assert!(story(&events).contains("Mired") && game.the("dummy").is(Status::Dazed));

    let (game, _) = clubbed("O@~~~");
    game.shows("O.@~~");
    assert!(game.is(Status::Dazed));
}

#[test]
fn fire_stops_the_slide_and_burns() {
    let (game, _) = shoved("@u▲..");
    game.shows("@.u..");
    assert!(game.the("dummy").is(Status::Burning));

    let (game, _) = clubbed("O@▲..");
    game.shows("O.@..");
    assert!(game.is(Status::Burning));
}

#[test]
fn a_chasm_takes_a_monster_for_good_and_the_player_down_a_floor() {
    let (game, _) = shoved("@u:..");
    game.shows("@.:..");
    assert_eq!(game.seen.hero().kills, 1);

    let (game, events) = clubbed("O@:..");
    assert_eq!(game.seen.floor(), 2);
    assert_eq!(hurt_by(&events, Harm::Fall), ["pilgrim"]);
}

#[test]
fn a_barrel_explodes_on_whoever_is_pushed_into_it() {
    let (game, events) = shoved("@u.0.");
    game.shows("@u.`.");
    assert_eq!(hurt_by(&events, Harm::Explosion), ["dummy"]);
    assert_eq!(hurt_by(&clubbed("O@.0.").1, Harm::Explosion), ["pilgrim"]);
}

#[test]
fn a_brazier_sets_alight_whoever_is_pushed_against_it() {
    let (game, _) = shoved("@u.*");
    game.shows("@.u*");
    assert!(game.the("dummy").is(Status::Burning));
    assert!(clubbed("O@.*").0.is(Status::Burning));
}

#[test]
fn a_web_catches_whoever_is_pushed_into_it() {
    let (game, _) = shoved("@u%..");
    game.shows("@.u..");
    assert!(game.the("dummy").is(Status::Stuck));

    let (game, _) = clubbed("O@%..");
    game.shows("O.@..");
    assert!(game.is(Status::Stuck));
}

#[test]
fn the_heavy_go_one_cell_and_fliers_sail_over_chasms() {
    let thrown_to = |map| foreseen(map).thrown_to;
    assert_eq!(thrown_to("@O...."), [at(2, 0)]);
    assert_eq!(thrown_to("@w::.."), [at(3, 0)]);
}

#[test]
fn the_preview_says_how_a_slide_will_end() {
    assert_eq!(foreseen("@u.#").collides_with, [at(3, 0)]);
    assert_eq!(foreseen("@u~.").afflictions, [Status::Dazed]);
    assert_eq!(foreseen("@u.:").falls, Likelihood::Always);
    assert_eq!(foreseen("@u▲.").afflictions, [Status::Burning]);
    assert!(
        Game::of("@u^.")
            .preview(Aim::Shove, at(1, 0))
            .traps
            .contains(&HIDDEN_TRAP.id.into())
    );
}

#[test]
fn a_gust_pushes_the_farthest_first_so_that_a_file_does_not_collide() {
    let mut game = Game::holding("@uu..........", "rune_gust");
    assert_eq!(hurts(&game.aim("rune_gust", at(1, 0))), []);
    let [near, far] = game.seen.monsters() else {
        panic!("both are still in sight");
    };
    assert!(near.cell.x > 2 && far.cell.x == near.cell.x + 1);
}

#[test]
fn no_one_can_be_kept_dazed() {
    let mut game = Game::new(arena("@u#").pack(&[("rune_gust", 20)]));
    let mut free_turns = 0;
    for _ in 0..20 {
        game.aim("rune_gust", at(1, 0));
        free_turns += u32::from(!game.the("dummy").is(Status::Dazed));
    }
    assert!(free_turns >= 10, "{free_turns}");
}

#[test]
fn a_monster_that_is_thrown_into_water_stays_there_while_it_is_dazed() {
    let (mut game, _) = shoved("@z~.");
    game.act(WAIT);
    game.shows("@.z.");
}
