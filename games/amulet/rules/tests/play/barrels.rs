//! Barrels roll, and explode.

use crate::game::*;

#[test]
fn a_barrel_rolls_when_walked_into_and_explodes_where_it_stops() {
    let mut game = Game::of("@0...u..");
    let events = game.act(EAST);
    assert!(story(&events).starts_with("Rolled Blast Hurt"));
    assert_eq!(hurt_by(&events, Harm::Explosion), ["dummy"]);
    game.shows("@.....u.");
}

#[test]
fn a_shove_rolls_it_too() {
    let events = Game::of("@0...u").shove(Dir::East);
    assert_eq!(hurt_by(&events, Harm::Explosion), ["dummy"]);
}

#[test]
fn one_that_cannot_roll_spills_its_oil() {
    let mut game = Game::of("@0#");
    assert_eq!(story(&game.act(EAST)), "Rolled");
    game.shows("@=#");
}

#[test]
fn water_or_a_chasm_swallows_it() {
    for map in ["@0.~u", "@0.:u"] {
        assert_eq!(story(&Game::of(map).act(EAST)), "Rolled");
    }
}

#[test]
fn a_missile_or_a_flame_sets_it_off() {
    let events = Game::holding("@..0u", "dart").throw("dart", at(4, 0));
    assert_eq!(hurt_by(&events, Harm::Explosion), ["dummy"]);
    assert_eq!(
        hurt_by(&Game::of("@..▲0u").act(WAIT), Harm::Explosion),
        ["dummy"]
    );
}

#[test]
fn one_sets_off_the_next() {
    let mut game = Game::of("@..▲000,");
    assert_eq!(story(&game.act(WAIT)).matches("Blast").count(), 3);
    game.shows("@..▲```▲");
}

#[test]
fn it_hurts_the_player_like_anyone_else() {
    let mut game = Game::new(arena(".@0▲").health(1));
    game.act(WAIT);
    assert_eq!(
        game.seen.outcome(),
        Some(&Outcome::Died(Cause::of(Harm::Explosion)))
    );
}

#[test]
fn one_out_of_sight_is_heard() {
    let (sound, toward) = (Sound::Boom, Dir::East);
    assert_eq!(
        Game::of("@+.0▲").act(WAIT),
        [Event::Heard { sound, toward }]
    );
}

#[test]
fn the_explosions_of_a_shot_are_foreseen_from_barrel_to_barrel() {
    for (map, target, is_caught) in [("@0..", 1, true), ("@..00u", 3, false), ("@000", 1, true)] {
        let mut game = Game::holding(map, "dart");
        let aim = Aim::Throw(game.slot("dart"));
        let cells = game.preview(aim, at(target, 0)).explosions;
        assert_eq!(cells.contains(&at(0, 0)), is_caught);

        let everyone = game.seen.monsters().iter().chain([game.seen.player()]);
        let foreseen = everyone.filter(|it| cells.contains(&it.cell)).count();
        let events = game.throw("dart", at(target, 0));
        let mut hurt = hurt_by(&events, Harm::Explosion);
        hurt.dedup();
        assert_eq!((hurt.len(), foreseen), (1, 1), "{map}");
    }
}
