//! Steps, doors, sight, webs and stairs.

use crate::game::*;

#[test]
fn walls_and_statues_cost_no_turn() {
    let mut game = Game::of("#@&.");
    assert_eq!(game.refusal(WEST), Refusal::Blocked(Terrain::Wall));
    assert_eq!(
        game.refusal(EAST).to_string(),
        "There is a statue in the way."
    );
    game.shows("#@&.");
}

#[test]
fn a_door_hides_what_is_behind_it_until_it_is_opened() {
    let mut game = Game::of("@+.$");
    game.shows("@+__");
    assert_eq!(story(&game.act(EAST)), "DoorOpened Looked");
    game.shows("@'.$");
}

#[test]
fn a_secret_door_is_a_wall_until_the_player_waits_near_it() {
    let mut game = Game::of("@S$");
    game.shows("@#_");
    assert_eq!(game.refusal(EAST), Refusal::Blocked(Terrain::Wall));
    assert_eq!(story(&game.act(WAIT)), "SecretFound");
    game.shows("@+_");
    game.act(EAST);
    game.shows("@'$");
}

#[test]
fn a_secret_door_keeps_monsters_and_noise_out() {
    let mut game = Game::holding("@...Sz", "scroll_clamour");
    assert_eq!(story(&game.use_item("scroll_clamour")), "Used Noise");
    assert_eq!(story(&game.repeat(WAIT, 20)), "");
}

#[test]
fn the_step_comes_before_the_change_of_view() {
    let mut game = Game::of(
        "
        @..
        ##.
        ##.
        ##U",
    );
    game.act(EAST);
    assert_eq!(story(&game.act(EAST)), "Moved Looked Appeared");
}

#[test]
fn ground_is_remembered_out_of_sight() {
    let mut game = Game::of("$.@..........");
    game.repeat(EAST, 10);
    game.shows("$...........@");
    assert!(!game.seen.in_sight(at(0, 0)));
}

#[test]
fn a_web_holds_the_player_for_less_long_if_they_struggle() {
    let turns_stuck = |action| {
        let mut game = Game::of("@%.");
        game.act(EAST);
        game.until(action, "StatusEnded");
        game.shows(".@.");
        game.seen.turn()
    };
    assert!(turns_stuck(EAST) < turns_stuck(WAIT));
}

#[test]
fn stairs_lead_down() {
    let mut game = Game::of("@>");
    assert_eq!(game.refusal(Action::Descend), Refusal::NoStairs);
    game.act(EAST);
    let events = game.act(Action::Descend);
    assert!(matches!(
        events[0],
        Event::Arrived {
            floor: 2,
            by: Arrival::Stairs,
            ..
        }
    ));
}
