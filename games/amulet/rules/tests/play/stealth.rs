//! Who notices the player, and how far a noise goes.

use crate::game::*;

fn sleeper(map: &str, kind: &str) -> Sketch {
    arena(map).monster('Z', kind, Mood::Asleep)
}

fn hears_stirring(events: &[Event]) -> bool {
    (events.iter()).any(|event| {
        matches!(
            event,
            Event::Heard {
                sound: Sound::Stirring,
                ..
            }
        )
    })
}

#[test]
fn a_sleeper_notices_the_player_as_often_as_examining_it_says() {
    for class in ["fighter", "rogue"] {
        let (mut woken, mut percent) = (0, 0);
        for mut game in Game::many(sleeper("@...Z", "orc").class(class), 500) {
            percent = Plan::notice_percent(&game.seen, monster("orc"), game.the("orc"));
            game.act(WAIT);
            game.shows("@...R");
            woken += i32::from(game.the("orc").mood == Mood::Hunting);
        }
        assert!((woken - 5 * percent).abs() < 30, "{woken} at {percent}%");
    }
}

#[test]
fn stealth_distance_and_sleep_all_make_the_player_harder_to_notice() {
    let percent = |sketch| {
        let game = Game::new(sketch);
        Plan::notice_percent(&game.seen, monster("orc"), game.the("orc"))
    };
    let usual = percent(sleeper("@...Z", "orc"));
    assert!(percent(sleeper("@...Z", "orc").class("rogue")) < usual);
    assert!(percent(sleeper("@...Z", "orc").gear(&["plate_armour"])) > usual);
    assert!(percent(sleeper("@Z", "orc")) > usual);
    assert!(percent(arena("@...Z").monster('Z', "orc", Mood::Wandering)) > usual);
}

#[test]
fn a_sleeper_behind_tall_grass_never_notices() {
    let mut game = Game::new(sleeper("@\"Z", "orc"));
    assert_eq!(story(&game.repeat(WAIT, 100)), "");
}

#[test]
fn a_blow_tells_how_far_it_was_heard_and_wakes_exactly_those() {
    let mut game = Game::of("u@.UUUUUUU");
    let loudness = blow_loudness(game.seen.hero().stats.stealth);
    let cell = at(1, 0);
    assert!(game.act(WEST).contains(&Event::Noise { cell, loudness }));

    let reached = earshot(&game.seen, &DATA, cell, loudness);
    for dummy in game.seen.monsters() {
        let is_reached = reached.iter().any(|(cell, _)| *cell == dummy.cell);
        assert_eq!(dummy.mood != Mood::Asleep, is_reached);
    }
    assert_eq!(game.seen.monster_at(at(9, 0)).unwrap().mood, Mood::Asleep);
}

#[test]
fn noise_goes_under_a_door_but_not_through_rock() {
    assert!(hears_stirring(&Game::of("u@+U").act(WEST)));
    assert!(!hears_stirring(&Game::of("u@#U").act(WEST)));
}

#[test]
fn killing_a_sleeper_makes_no_noise() {
    let mut game = Game::new(sleeper("Z@U", "bone_pile"));
    assert_eq!(story(&game.act(WEST)), "Struck Hurt Died");
}

#[test]
fn a_thrown_thing_draws_a_monster_to_where_it_fell() {
    let sketch = sleeper("@....+Z", "orc").pack(&[("sword", 1)]);
    let mut game = Game::new(sketch);
    let events = game.throw("sword", at(4, 0));
    assert!(hears_stirring(&events) && story(&events).contains("DoorOpened"));
    assert_eq!(game.the("orc").mood, Mood::Wandering);
}

#[test]
fn a_hunter_that_cannot_find_the_player_gives_up() {
    let mut game = Game::of("@......................z");
    game.repeat(WAIT, 11);
    let events = game.until(EAST, "Appeared");
    let is_lost =
        |it: &Event| matches!(it, Event::Appeared { creature } if creature.mood == Mood::Wandering);
    assert!(events.iter().any(is_lost));
}

#[test]
fn a_sleeper_is_remembered_while_it_is_out_of_sight() {
    let mut game = Game::of(".@........U");
    game.act(WEST);
    assert_eq!(game.seen.sleepers()[0].cell, at(10, 0));
    game.act(EAST);
    assert_eq!(game.seen.sleepers(), []);
}
