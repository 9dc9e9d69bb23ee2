//! Each trap, stepped on and sprung by a throw.

use crate::game::*;

fn stepped_on(trap: &str, map: &str) -> (Game, Vec<Event>) {
    let mut game = Game::new(arena(map).trap('^', trap));
    let events = game.act(EAST);
    assert!(story(&events).starts_with("Moved TrapSprung"));
    (game, events)
}

#[test]
fn a_trap_has_a_tell_and_its_kind_is_known_once_the_player_waits_close_by() {
    let mut game = Game::of("@.^^");
    let kinds = |game: &Game| [2, 3].map(|x| game.seen.trap(at(x, 0)).unwrap().to_string());
    assert_eq!(kinds(&game), [HIDDEN_TRAP.id; 2]);
    game.act(WAIT);
    assert_eq!(kinds(&game), ["trap_dart", HIDDEN_TRAP.id]);
}

#[test]
fn a_keen_eye_notices_more_traps_in_passing() {
    let noticed = |class| {
        let games = Game::many(arena("@..^").class(class), 200);
        games
            .filter_map(|mut game| game.act(EAST).into_iter().nth(1))
            .count() as i32
    };
    for class in DATA.classes() {
        assert!(
            (noticed(&class.id) - 2 * class.search).abs() < 30,
            "{}",
            class.id
        );
    }
}

#[test]
fn a_dart_trap_wounds_and_poisons_once() {
    let (mut game, events) = stepped_on("trap_dart", "@^.");
    let roll = damage_of(&DATA.trap("trap_dart").unwrap().power);
    assert!(roll.contains(hurts(&events)[0].1) && game.is(Status::Poisoned));
    game.act(EAST);
    game.shows("..@");
    assert!(!story(&game.act(WEST)).contains("TrapSprung"));
}

#[test]
fn a_trapdoor_drops_the_player_a_floor() {
    let (game, events) = stepped_on("trap_door", "@^");
    assert_eq!(
        (game.seen.floor(), hurt_by(&events, Harm::Fall).len()),
        (2, 1)
    );
}

#[test]
fn a_fire_trap_burns_all_round_it() {
    let (game, events) = stepped_on("trap_fire", "@^u");
    assert_eq!(hurt_by(&events, Harm::Fire), ["pilgrim", "dummy"]);
    game.shows("▲@u");
}

#[test]
fn a_gas_trap_lets_out_a_cloud() {
    let (game, _) = stepped_on("trap_gas", "@^.");
    game.shows("░@░");
    assert!(game.is(Status::Poisoned));
}

#[test]
fn a_net_trap_drops_webs() {
    let (game, _) = stepped_on("trap_net", "@^.");
    game.shows("%@%");
    assert!(game.is(Status::Stuck));
}

#[test]
fn an_alarm_trap_wakes_the_sleepers() {
    let (game, _) = stepped_on("trap_alarm", "@^......U");
    assert_eq!(game.the("dummy").mood, Mood::Wandering);
}

#[test]
fn a_flood_trap_washes_everyone_outward() {
    let (game, _) = stepped_on("trap_flood", "@^u....");
    assert_eq!(game.seen.terrain(at(0, 0)), Some(Terrain::Water));
    assert!(game.the("dummy").cell.x > 2);
}

#[test]
fn anything_thrown_springs_any_trap_from_a_safe_distance() {
    for trap in DATA.traps() {
        for item in ["sword", "potion_healing"] {
            let mut game = Game::new(arena("@.....^.").trap('^', &trap.id).pack(&[(item, 1)]));
            let events = game.throw(item, at(6, 0));
            assert!(story(&events).contains("TrapSprung Blast"), "{}", trap.id);
            assert_eq!((game.health(), game.seen.floor()), (PLENTY, 1));
        }
    }
}

#[test]
fn a_trapdoor_sprung_by_a_throw_leaves_a_chasm_and_the_item_beside_it() {
    let mut game = Game::new(arena("@..^").trap('^', "trap_door").pack(&[("sword", 1)]));
    game.throw("sword", at(3, 0));
    game.shows("@.):");
}

#[test]
fn monsters_walk_round_traps_and_fliers_over_them() {
    let mut game = Game::of(
        "
        w^.@.^z
        ####...",
    );
    assert!(!story(&game.act(WAIT)).contains("TrapSprung"));
    assert_eq!(game.the("wraith").cell, at(1, 0));
    assert_eq!(game.the("skeleton").cell, at(5, 1));
}
