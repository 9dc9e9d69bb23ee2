//! A chasm drops the player a floor.

use crate::game::*;

#[test]
fn a_step_into_a_chasm_lands_on_the_next_floor_hurt() {
    let mut game = Game::of("@:");
    let events = game.act(EAST);
    assert!(matches!(
        events[1],
        Event::Arrived {
            floor: 2,
            by: Arrival::Fall,
            ..
        }
    ));
    assert_eq!(hurt_by(&events, Harm::Fall), ["pilgrim"]);
    assert!(!story(&events[1..]).contains("Moved"));
}

#[test]
fn a_fall_does_not_renew_the_reserve() {
    let reserve_after = |map, actions: &[Action]| {
        let mut game = Game::new(arena(map).health(1));
        game.act(Action::Rest);
        let before = game.seen.hero().reserve;
        actions.iter().for_each(|action| _ = game.act(*action));
        game.seen.hero().reserve - before
    };
    assert_eq!(reserve_after("@:", &[EAST]), 0);
    assert!(reserve_after("@>", &[EAST, Action::Descend]) > 0);
}

#[test]
fn a_levitating_player_floats_until_it_wears_off() {
    let mut game = Game::holding("@:", "potion_levitation");
    game.use_item("potion_levitation");
    game.act(EAST);
    game.shows(".@");
    assert!(story(&game.until(WAIT, "Arrived")).starts_with("StatusEnded Arrived"));
}

#[test]
fn a_flier_can_dive_in_and_land_softly() {
    let mut game = Game::holding("@:", "potion_levitation");
    game.use_item("potion_levitation");
    game.act(EAST);
    assert_eq!(hurts(&game.act(Action::Descend)), []);
    assert_eq!(game.seen.floor(), 2);
}

#[test]
fn only_a_flying_monster_crosses() {
    let mut game = Game::of("z.:.@.:.w");
    game.repeat(WAIT, 3);
    game.shows("z.:.@w:..");
}

#[test]
fn what_is_thrown_into_a_chasm_is_lost() {
    let mut game = Game::holding("@.:.", "sword");
    game.throw("sword", at(2, 0));
    game.shows("@.:.");
}

#[test]
fn a_rune_opens_a_pit_on_any_floor() {
    for floor in [1, 3, FLOORS] {
        let mut game = Game::new(arena("@.u.\n....").floor(floor).pack(&[("rune_pit", 1)]));
        let preview = game.preview(Aim::Use(game.slot("rune_pit")), at(2, 0));
        assert_eq!(preview.victims[0].falls, Likelihood::Always);
        game.aim("rune_pit", at(2, 0));
        game.shows("@.:.\n....");
    }
}

#[test]
fn a_pit_that_would_not_open_is_refused_and_the_rune_is_kept() {
    for (map, floor) in [("@.>.", 1), ("@.u.", 3), ("@.W.\n....", 3)] {
        let mut game = Game::new(arena(map).floor(floor).pack(&[("rune_pit", 1)]));
        let aim = Aim::Use(game.slot("rune_pit"));
        assert_eq!(
            game.preview(aim, at(2, 0)).problem,
            Some(Refusal::NoEffect),
            "{map}"
        );
        assert_eq!(game.refusal(aim.at(at(2, 0))), Refusal::NoEffect);
    }
}

#[test]
fn a_fall_on_a_boss_s_floor_ends_back_on_the_edge() {
    let mut game = Game::new(arena("@:").floor(3));
    assert_eq!(hurt_by(&game.act(EAST), Harm::Fall), ["pilgrim"]);
    game.shows("@:");
}
