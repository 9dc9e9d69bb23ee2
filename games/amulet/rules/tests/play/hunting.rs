//! How any monster goes after the player.

use crate::game::*;

#[test]
fn every_move_comes_before_any_attack() {
    assert!(story(&Game::of("z@..z.z").act(WAIT)).starts_with("Moved Moved Struck"));
}

#[test]
fn a_monster_walks_into_sight_from_its_old_cell() {
    let events = Game::of("@.........z").act(WAIT);
    assert_eq!(story(&events), "Appeared Moved");
    assert!(matches!(&events[0], Event::Appeared { creature } if creature.cell.x == 10));
}

#[test]
fn a_hunter_opens_doors() {
    assert_eq!(
        story(&Game::of("@.+z").act(WAIT)),
        "DoorOpened Looked Appeared"
    );
}

#[test]
fn hunters_go_round_each_other() {
    let mut game = Game::of(
        "
        #...#
        @z.z#",
    );
    game.repeat(WAIT, 2);
    game.shows(
        "
        #z..#
        @z..#",
    );
}

#[test]
fn no_monster_moves_and_strikes_in_one_turn() {
    for kind in DATA
        .monsters()
        .iter()
        .filter(|it| it.pattern != Pattern::Lunge)
    {
        let mut game = Game::new(arena("@...Z").monster('Z', &kind.id, Mood::Hunting));
        for _ in 0..6 {
            assert!(
                !story(&game.act(WAIT)).contains("Moved Struck"),
                "{}",
                kind.id
            );
        }
    }
}

#[test]
fn examining_a_monster_gives_its_plan() {
    let target = at(0, 0);
    for (map, kind, plan) in [
        ("@..U", "dummy", Plan::Sleep),
        ("@..u", "dummy", Plan::Hold),
        ("@..z", "skeleton", Plan::Approach),
        ("@z", "skeleton", Plan::Strike),
        ("@..a", "archer", Plan::Use { power: 0, target }),
    ] {
        assert_eq!(Game::of(map).plan(kind), plan, "{map}");
    }
}
