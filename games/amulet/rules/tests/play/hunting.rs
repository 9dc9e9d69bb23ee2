//! How any monster goes after the player.

use serde_json::json;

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
            let events = game.act(WAIT);
            let walks = |it: &Event| matches!(it, Event::Moved { who, .. } if who.kind == kind.id);
            assert!(
                !events.iter().any(walks) || struck_by(&events, &kind.id).is_empty(),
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

#[test]
fn one_that_cannot_reach_the_player_takes_cover_unless_it_can_shoot() {
    let across = |monster: char| {
        let mut game = Game::of(&format!("@.:{monster}...\n..:.##.\n..:.#..\n..:####"));
        game.repeat(WAIT, 5);
        game.seen.monsters().len()
    };
    assert_eq!((across('j'), across('a')), (0, 1));
}

#[test]
fn one_that_is_held_up_by_a_sleeper_wakes_it_rather_than_wait_at_the_edge() {
    let sketch = arena("@::j#\n.###S\n.....").monster('S', "golem", Mood::Asleep);
    let mut game = Game::new(sketch);
    game.until(WAIT, "Vanished");
}

/// A rat, `r`, that has just been frightened by the player's blow.
fn frightening(map: &str) -> Game {
    let data = data_with(|data| {
        let rat = entry(data, "monster", "rat");
        (rat["health"], rat["traits"]) = (json!(70), json!([{ "flees": 99 }]));
    });
    let mut game = Game::begin(arena(map).build(&data).unwrap());
    game.until(EAST, "MoodChanged");
    assert_eq!(game.the("rat").mood, Mood::Fleeing);
    game
}

#[test]
fn one_that_flees_fetches_its_friends() {
    let mut game = frightening("@r.......U");
    game.until(WAIT, "Shouted");
    assert!(
        game.seen
            .monsters()
            .iter()
            .all(|it| it.mood == Mood::Hunting)
    );
    assert_eq!(game.seen.monsters().len(), 2);
}

#[test]
fn one_with_no_friends_near_soon_turns_at_bay() {
    let mut game = frightening("@r........");
    game.repeat(WAIT, 2);
    assert_eq!(game.the("rat").mood, Mood::Hunting);
    game.until(WAIT, "Struck");
}
