//! A heavy attack marks its cells a turn ahead, and hits whoever is on them.

use serde_json::json;

use crate::game::*;

const CLUBBING: &str = "
    .....
    ..@O.
    .....";

fn threatened(sketch: Sketch) -> Game {
    let mut game = Game::new(sketch);
    assert_eq!(story(&game.act(WAIT)), "Marked");
    game
}

/// The turns, counted from the first, on which a mark was made or landed.
fn timeline(game: &mut Game, action: Action, turns: u32) -> Vec<(u32, &'static str)> {
    let mut moments = Vec::new();
    for turn in 1..=turns {
        moments.extend(game.act(action).iter().filter_map(|event| match event {
            Event::Marked { .. } => Some((turn, "marked")),
            Event::Unmarked { foiled: false, .. } => Some((turn, "landed")),
            _ => None,
        }));
    }
    moments
}

#[test]
fn a_mark_lands_on_a_player_who_stays() {
    let mut game = threatened(arena(CLUBBING));
    game.marks(
        "
        ..X..
        ..XO.
        ..X..",
    );
    assert_eq!(game.plan("ogre"), Plan::Release { power: 0 });

    let club = &monster("ogre").powers[0];
    let odds = Odds::of_power(&game.seen, &DATA, game.the("ogre"), club).unwrap();
    assert_eq!((odds.hit_percent, odds.damage), (100, damage_of(club)));
    assert!(odds.damage.contains(hurts(&game.act(WAIT))[0].1));
    assert_eq!(game.seen.marks(), []);
}

#[test]
fn a_mark_misses_a_player_who_steps_off_it() {
    let mut game = threatened(arena(CLUBBING));
    assert_eq!(story(&game.act(WEST)), "Moved Unmarked Blast");
}

#[test]
fn a_mark_hits_whoever_is_on_it_by_then() {
    let sketch = arena(
        "
        .......
        u...@O.
        .......",
    );
    let mut game = threatened(sketch.pack(&[("rune_swap", 1)]));
    assert_eq!(
        hurt_by(&game.aim("rune_swap", at(0, 1)), Harm::Force),
        ["dummy"]
    );
}

#[test]
fn a_push_foils_a_mark() {
    let events = threatened(arena(CLUBBING)).shove(Dir::East);
    assert!(was_foiled(&events) && hurts(&events).is_empty());
}

#[test]
fn a_daze_or_sleep_foils_a_mark() {
    let pack = [("potion_spores", 1), ("scroll_lullaby", 1)];
    let game = threatened(arena("@...m").pack(&pack));
    assert!(was_foiled(&game.clone().throw("potion_spores", at(4, 0))));
    assert!(was_foiled(
        &threatened(arena("@.m").pack(&pack)).use_item("scroll_lullaby")
    ));
}

#[test]
fn death_foils_a_mark_and_nothing_more_is_told_of_the_dead() {
    let data = data_with(|data| entry(data, "monster", "stormcaller")["health"] = json!(1));
    let mut game = Game::begin(
        arena("@..m")
            .pack(&[("rune_fire", 1)])
            .build(&data)
            .unwrap(),
    );
    game.act(WAIT);
    let events = game
        .world
        .act(Action::UseAt(game.slot("rune_fire"), at(3, 0)))
        .unwrap();
    assert!(
        story(&events).contains("Died Unmarked Noise"),
        "{}",
        story(&events)
    );
}

#[test]
fn a_net_foils_a_charge_but_not_a_spell() {
    let netted = |map| threatened(arena(map).pack(&[("net", 1)])).throw("net", at(3, 0));
    assert!(was_foiled(&netted("@..B")));
    assert_eq!(hurt_by(&netted("@..m"), Harm::Shock), ["pilgrim"]);
}

#[test]
fn a_mark_made_during_a_hammer_swing_waits_for_the_next_action() {
    let mut game = Game::new(arena("#u@O").gear(&["hammer"]));
    assert_eq!(timeline(&mut game, WEST, 1), [(1, "marked")]);
    assert_eq!(timeline(&mut game, WAIT, 1), [(1, "landed")]);
}

#[test]
fn a_hasted_monster_still_gives_a_turn_of_warning() {
    let mut game = Game::holding("#@O", "potion_haste");
    let events = game.throw("potion_haste", at(2, 0));
    assert!(game.the("ogre").is(Status::Hasted));
    assert!(story(&events).ends_with("Marked"));
    assert_eq!(timeline(&mut game, WAIT, 1)[0], (1, "landed"));
}

#[test]
fn a_hasted_player_gets_two_actions_before_a_mark_lands() {
    let mut game = Game::holding("#@O", "potion_haste");
    game.use_item("potion_haste");
    let moments = timeline(&mut game, WAIT, 4);
    assert_eq!(moments[1].0 - moments[0].0, 2, "{moments:?}");
}
