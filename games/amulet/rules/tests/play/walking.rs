//! Steps, doors, sight, traps and stairs.

use amulet_rules::*;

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
fn the_step_comes_before_the_change_of_view() {
    let mut game = Game::new(
        Sketch::new(
            "
        @..
        ##.
        ##.
        ##R",
        )
        .monster('R', "rat", Mood::Asleep),
    );
    game.act(EAST);
    assert!(story(&game.act(EAST)).starts_with("Moved Looked Appeared"));
}

#[test]
fn ground_is_remembered_out_of_sight() {
    let mut game = Game::of("$.@..........");
    for _ in 0..10 {
        game.act(EAST);
    }
    game.shows("$...........@");
    assert!(!game.seen.in_sight(Cell::new(0, 0)));
}

#[test]
fn a_dart_trap_is_hidden_until_it_wounds_and_poisons() {
    let mut game = Game::of("@^.");
    game.shows("@..");
    assert_eq!(
        story(&game.act(EAST)),
        "Moved TrapSprung Hurt StatusBegan Hurt"
    );
    game.act(EAST);
    game.shows(".^@");
}

#[test]
fn waiting_finds_the_traps_close_by() {
    let mut game = Game::of("@.^^");
    game.act(Action::Wait);
    game.shows("@.^.");
}

#[test]
fn a_trapdoor_drops_the_player_a_floor() {
    let mut game = Game::new(Sketch::new("@v").trap('v', Trap::Trapdoor));
    let events = game.act(EAST);
    assert!(story(&events).starts_with("Moved TrapSprung Arrived Looked"));
    assert!(matches!(
        events.last(),
        Some(Event::Hurt {
            cause: Cause::Fall,
            ..
        })
    ));
    assert_eq!(game.seen.floor(), 2);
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

#[test]
fn the_portal_opens_only_for_the_amulet_which_needs_no_slot() {
    let mut game = Game::new(Sketch::new("@Ω\"").floor(9).pack(&full_pack()));
    game.act(EAST);
    assert_eq!(game.refusal(Action::Descend), Refusal::NoAmulet);
    game.act(EAST);
    game.act(WEST);
    assert_eq!(story(&game.act(Action::Descend)), "Won");
    assert_eq!(game.seen.outcome(), Some(&Outcome::Won));
    assert_eq!(game.refusal(Action::Wait), Refusal::RunOver);
}
