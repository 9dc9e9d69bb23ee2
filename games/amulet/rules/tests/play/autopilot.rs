//! Explore, travel and rest.

use amulet_rules::*;

use crate::game::*;

/// Runs an errand to its end, checking that no step is a risky one.
fn run(game: &mut Game, start: impl Fn(&Seen) -> Autopilot) -> Stop {
    let mut pilot = start(&game.seen);
    for _ in 0..1500 {
        let action = match pilot.next(&game.seen, &DATA) {
            Ok(action) => action,
            Err(stop) => return stop,
        };
        if let Action::Step(dir) = action {
            let to = game.seen.player().cell.step(dir);
            assert_eq!(game.seen.trap(to), None);
            assert!(
                game.seen
                    .monsters()
                    .iter()
                    .all(|monster| monster.cell.distance(to) > 1)
            );
        }
        game.act(action);
    }
    panic!("the errand never ended");
}

fn explore(game: &mut Game) -> String {
    run(game, Autopilot::explore).to_string()
}

fn travel(game: &mut Game, x: i32, y: i32) -> Stop {
    run(game, |seen| Autopilot::travel(seen, Cell::new(x, y)))
}

/// A game in which `S` is an orc that nothing but a noise will wake.
fn with_sound_sleeper(map: &str) -> Game {
    let classes = Data::CLASSES.replace("stealth = 0", "stealth = 100");
    let data = Data::parse(&classes, Data::MONSTERS, Data::ITEMS).unwrap();
    Game::begin(
        Sketch::new(map)
            .monster('S', "orc", Mood::Asleep)
            .health(20)
            .build(&data)
            .unwrap(),
    )
}

#[test]
fn explore_stops_once_for_each_new_thing() {
    let mut game = Game::of("@.+.!+.>");
    assert_eq!(explore(&mut game), "You see a potion of healing.");
    assert_eq!(explore(&mut game), "You see the stairs down.");
    assert_eq!(explore(&mut game), "There is nothing left to explore here.");
    assert_eq!(game.count("potion_healing"), 2);
    assert_eq!(run(&mut game, Autopilot::travel_to_stairs), Stop::Arrived);
    game.shows("..'..'.@");
}

#[test]
fn explore_ignores_what_it_cannot_reach_or_carry_and_what_was_dropped() {
    let mut game = Game::new(
        Sketch::new("$&.@.h")
            .item('h', "hammer", 1)
            .pack(&full_pack()),
    );
    assert_eq!(run(&mut game, Autopilot::explore), Stop::Explored);

    let mut game = Game::of("@..");
    game.act(Action::Drop(game.slot("dart")));
    game.act(EAST);
    assert_eq!(run(&mut game, Autopilot::explore), Stop::Explored);
    game.shows("/@.");
}

#[test]
fn explore_visits_what_was_only_mapped() {
    let mut game = Game::new(Sketch::new("@+.$").pack(&[("scroll_mapping", 1)]));
    game.use_item("scroll_mapping");
    assert!(matches!(
        run(&mut game, Autopilot::explore),
        Stop::SawItem { .. }
    ));
}

#[test]
fn a_sleeper_stops_explore_once_and_is_then_walked_round() {
    let mut game = with_sound_sleeper(
        "
        @+...S...
        ##.......
        ##......$",
    );
    assert_eq!(explore(&mut game), "You see an orc.");
    assert_eq!(run(&mut game, Autopilot::explore), Stop::Explored);
    assert_eq!(game.seen.hero().gold, 1);
}

#[test]
fn a_sleeper_in_a_corridor_is_named_as_the_obstacle() {
    assert_eq!(
        explore(&mut with_sound_sleeper("@...S.$")),
        "The orc is in the way."
    );
}

#[test]
fn with_a_hunter_in_sight_only_travel_works_and_a_step_at_a_time() {
    let mut game = Game::new(Sketch::new("....@.....o").health(10));
    let threatened = Stop::Threatened { name: "orc".into() };
    assert_eq!(run(&mut game, Autopilot::explore), threatened);
    assert_eq!(run(&mut game, Autopilot::rest), threatened);
    assert_eq!(travel(&mut game, 0, 0), threatened);
    game.shows("...@.....o.");
}

#[test]
fn travel_goes_round_a_known_trap_or_not_at_all() {
    let mut game = Game::of(
        "
        @^..
        #.##",
    );
    game.act(Action::Wait);
    assert_eq!(travel(&mut game, 1, 0), Stop::NoWay);
    assert_eq!(travel(&mut game, -5, i32::MAX), Stop::NoWay);
    assert_eq!(travel(&mut game, 3, 0), Stop::Arrived);
    assert_eq!(run(&mut game, Autopilot::travel_to_stairs), Stop::NoStairs);
}

#[test]
fn a_hidden_trap_stops_travel_and_rest_then_sees_the_poison_out() {
    let mut game = Game::of("@^...");
    assert_eq!(travel(&mut game, 4, 0), Stop::Hurt);
    assert_eq!(run(&mut game, Autopilot::rest), Stop::Rested);
    assert_eq!(game.health(), game.seen.player().max_health);
}

#[test]
fn rest_goes_on_in_sight_of_a_sleeper_until_it_wakes() {
    assert_eq!(
        run(&mut with_sound_sleeper("@...S"), Autopilot::rest),
        Stop::Rested
    );
    let mut game = Game::new(
        Sketch::new("@...S")
            .monster('S', "orc", Mood::Asleep)
            .health(1),
    );
    assert_eq!(
        run(&mut game, Autopilot::rest),
        Stop::Stirred { name: "orc".into() }
    );
}

#[test]
fn no_errand_takes_a_step_while_the_poison_would_kill() {
    let (mut doomed, mut spared) = (0, 0);
    for health in 4..12 {
        let mut game = Game::new(Sketch::new("@^..>.$").health(health));
        game.act(EAST);
        if game.seen.outcome().is_some() {
            continue;
        }
        if game.health() > game.seen.player().turns_of(Status::Poisoned) as i32 {
            assert_eq!(run(&mut game, Autopilot::rest), Stop::Rested);
            spared += 1;
            continue;
        }
        for errand in [
            Autopilot::rest,
            Autopilot::explore,
            Autopilot::travel_to_stairs,
        ] {
            assert_eq!(
                run(&mut game, errand).to_string(),
                "The poison will kill you."
            );
        }
        assert_eq!(game.seen.turn(), 1);
        doomed += 1;
    }
    assert!(doomed > 0 && spared > 0);
}

#[test]
fn explore_goes_to_far_safe_ground_before_it_gives_up_at_a_sleeper() {
    let mut game = with_sound_sleeper("..........................@..S.+.");
    assert_eq!(explore(&mut game), "The orc is in the way.");
    game.shows("....................@........o.+_");
}

#[test]
fn explore_does_not_shuttle_between_two_sleepers() {
    let mut game = with_sound_sleeper(".+.S.............@..............S.+.");
    for _ in 0..2 {
        assert_eq!(explore(&mut game), "You see an orc.");
    }
    assert_eq!(explore(&mut game), "The orc is in the way.");

    let turn = game.seen.turn();
    assert_eq!(explore(&mut game), "The orc is in the way.");
    assert_eq!(game.seen.turn(), turn);
}

#[test]
fn a_sleeper_is_remembered_while_it_is_out_of_sight() {
    let mut game = with_sound_sleeper(".@........S");
    game.act(WEST);
    assert_eq!(game.seen.sleepers()[0].cell, Cell::new(10, 0));
    game.act(EAST);
    assert_eq!(game.seen.sleepers(), []);
}

#[test]
fn explore_follows_a_fleeing_monster_but_stops_short_of_a_cornered_one() {
    let cowards = Data::MONSTERS
        .replacen("below_percent = 40", "below_percent = 100", 1)
        .replacen("health = 7", "health = 70", 1);
    let data = Data::parse(Data::CLASSES, &cowards, Data::ITEMS).unwrap();
    let mut game = Game::begin(Sketch::new(".+.@r.....$").build(&data).unwrap());
    while game.seen.monsters()[0].mood != Mood::Fleeing {
        game.act(EAST);
    }
    while game.seen.monsters()[0].cell.x < 6 {
        game.act(Action::Wait);
    }

    for _ in 0..2 {
        assert_eq!(explore(&mut game), "The rat is in the way.");
        game.shows("_+......@.r");
    }
}

#[test]
fn every_newcomer_is_named_and_the_hunters_first() {
    let sketch = Sketch::new(
        "
        ##.....j
        @+..S..j
        ##.....j",
    );
    let classes = Data::CLASSES.replace("stealth = 0", "stealth = 100");
    let data = Data::parse(&classes, Data::MONSTERS, Data::ITEMS).unwrap();
    let mut game = Game::begin(
        sketch
            .monster('S', "goblin", Mood::Asleep)
            .build(&data)
            .unwrap(),
    );
    assert_eq!(explore(&mut game), "You see 3 jackals and a goblin.");
}

#[test]
fn explore_fetches_what_it_has_seen_before_nearer_unknown_ground() {
    let mut game = Game::of(".+.@.......$");
    assert_eq!(
        Autopilot::explore(&game.seen).next(&game.seen, &DATA),
        Ok(EAST)
    );
    assert_eq!(run(&mut game, Autopilot::explore), Stop::Explored);
    assert_eq!(game.seen.hero().gold, 1);
}

#[test]
fn pressing_explore_again_and_again_uncovers_real_floors() {
    let mut class = DATA.classes()[0].clone();
    class.health = 5000;
    class.pack = (full_pack().into_iter())
        .map(|(item, count)| Stack::new(item, count))
        .collect();

    for seed in 0..16 {
        let mut game = Game::begin(World::new(&DATA, seed, &class));
        let mut presses = 0;
        while game.seen.floor() <= 3 {
            presses += 1;
            assert!(presses < 3000, "seed {seed} makes no progress");
            match run(&mut game, Autopilot::explore) {
                Stop::Explored => {
                    assert!(game.seen.exit().is_some());
                    if run(&mut game, Autopilot::travel_to_stairs) == Stop::Arrived {
                        game.act(Action::Descend);
                    } else {
                        game.act(Bot::choose(&game.seen, &DATA));
                    }
                }
                Stop::Threatened { .. } | Stop::Barred { .. } => {
                    game.act(Bot::choose(&game.seen, &DATA));
                }
                stop => assert_ne!(stop, Stop::RunOver),
            }
        }
    }
}
