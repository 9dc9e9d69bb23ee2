//! Explore, travel and rest.

use crate::game::*;

/// Runs a task to its end, checking that no step is a risky one.
fn run(game: &mut Game, start: impl Fn(&Seen) -> Autopilot) -> Stop {
    let mut pilot = start(&game.seen);
    for _ in 0..1500 {
        let action = match pilot.next(&game.seen, &DATA) {
            Ok(action) => action,
            Err(stop) => return stop,
        };
        if let Action::Step(dir) = action {
            let to = game.seen.player().cell.step(dir);
            let peril = Peril::at(&game.seen, game.world.data(), to);
            assert!(matches!(peril, None | Some(Peril::Web)));
            assert!(
                game.seen
                    .monsters()
                    .iter()
                    .all(|monster| monster.cell.distance(to) > 1)
            );
        }
        game.act(action);
    }
    panic!("the task never ended");
}

fn explore(game: &mut Game) -> String {
    run(game, Autopilot::explore).to_string()
}

fn travel(game: &mut Game, x: i32, y: i32) -> Stop {
    run(game, |seen| Autopilot::travel(seen, at(x, y)))
}

#[test]
fn explore_stops_for_neither_loot_nor_stairs() {
    let mut game = Game::new(arena("@.+.!+.>").item('!', "potion_healing", 1));
    assert_eq!(explore(&mut game), "There is nothing left to explore here.");
    assert_eq!(game.count("potion_healing"), 1);
    assert_eq!(run(&mut game, Autopilot::travel_to_stairs), Stop::Arrived);
    game.shows("..'..'.@");
}

#[test]
fn explore_ignores_what_it_cannot_reach_or_carry_and_what_was_dropped() {
    let mut game = Game::new(arena("$&.@.h").item('h', "hammer", 1).pack(&full_pack()));
    assert_eq!(run(&mut game, Autopilot::explore), Stop::Explored);

    let mut game = Game::holding("@..", "dart");
    game.act(Action::Drop(game.slot("dart")));
    game.act(EAST);
    assert_eq!(run(&mut game, Autopilot::explore), Stop::Explored);
    game.shows("/@.");
}

#[test]
fn explore_visits_what_was_only_mapped() {
    let mut game = Game::holding("@+.$", "scroll_mapping");
    game.use_item("scroll_mapping");
    assert_eq!(run(&mut game, Autopilot::explore), Stop::Explored);
    assert_eq!(game.seen.hero().gold, 1);
}

#[test]
fn a_sleeper_stops_explore_once_and_is_then_walked_round() {
    let mut game = Game::of(
        "
        @+...U...
        ##.......
        ##......$",
    );
    assert_eq!(explore(&mut game), "You see a dummy.");
    assert_eq!(run(&mut game, Autopilot::explore), Stop::Explored);
    assert_eq!(game.seen.hero().gold, 1);
}

#[test]
fn a_sleeper_in_a_corridor_is_named_as_the_obstacle() {
    assert_eq!(
        explore(&mut Game::of("@...U.$")),
        "The dummy is in the way."
    );
}

#[test]
fn with_a_hunter_in_sight_only_travel_works_and_a_step_at_a_time() {
    let mut game = Game::new(arena("....@.....R").health(10));
    let threatened = Stop::Threatened { name: "orc".into() };
    assert_eq!(run(&mut game, Autopilot::explore), threatened);
    assert_eq!(run(&mut game, Autopilot::rest), threatened);
    assert_eq!(
        travel(&mut game, 0, 0),
        Stop::Pursued { name: "orc".into() }
    );
    game.shows("...@.....R.");
}

#[test]
fn travel_goes_round_a_known_trap_or_not_at_all() {
    let mut game = Game::of(
        "
        @^..
        #.##",
    );
    game.act(WAIT);
    assert_eq!(travel(&mut game, 1, 0), Stop::NoWay);
    assert_eq!(travel(&mut game, -5, i32::MAX), Stop::NoWay);
    assert_eq!(travel(&mut game, 3, 0), Stop::Arrived);
    assert_eq!(run(&mut game, Autopilot::travel_to_stairs), Stop::NoStairs);
}

#[test]
fn travel_keeps_off_a_loose_stone() {
    assert_eq!(travel(&mut Game::of("@^..."), 4, 0), Stop::NoWay);
}

#[test]
fn a_rest_takes_one_turn_and_sees_the_poison_out() {
    let mut game = Game::of("@^...U");
    game.act(EAST);
    assert_eq!(run(&mut game, Autopilot::rest), Stop::Rested);
    assert_eq!((game.health(), game.seen.turn()), (PLENTY, 2));
    assert!(!game.is(Status::Poisoned));
}

#[test]
fn no_errand_takes_a_step_while_the_poison_would_kill_but_a_rest_is_survived() {
    let poisoned = |health| {
        let mut game = Game::new(arena("@^..>.$").health(health));
        game.act(EAST);
        let turns = game.seen.player().turns_of(Status::Poisoned) as i32;
        (1..=turns).contains(&game.health()).then_some(game)
    };
    let mut game = (2..20).find_map(poisoned).unwrap();
    assert_eq!(
        run(&mut game, Autopilot::travel_to_stairs),
        Stop::DeadlyPoison
    );
    assert_eq!(game.seen.turn(), 1);
    assert_eq!(run(&mut game, Autopilot::explore), Stop::Explored);
    assert!(game.seen.outcome().is_none());
}

#[test]
fn explore_goes_to_far_safe_ground_before_it_gives_up_at_a_sleeper() {
    let mut game = Game::of("..........................@..U.+.");
    assert_eq!(explore(&mut game), "The dummy is in the way.");
    game.shows("....................@........u.+_");
}

#[test]
fn explore_does_not_shuttle_between_two_sleepers() {
    let mut game = Game::of(".+.U.............@..............U.+.");
    for _ in 0..2 {
        assert_eq!(explore(&mut game), "You see a dummy.");
    }
    assert_eq!(explore(&mut game), "The dummy is in the way.");

    let turn = game.seen.turn();
    assert_eq!(explore(&mut game), "The dummy is in the way.");
    assert_eq!(game.seen.turn(), turn);
}

#[test]
fn explore_leaves_gear_that_is_no_better_and_arrows_with_no_bow() {
    let sketch = arena("s.a.@.x")
        .item('s', "sword", 1)
        .item('a', "arrow", 1)
        .item('x', "axe", 1);
    let mut game = Game::new(sketch.gear(&["sword"]));
    assert_eq!(run(&mut game, Autopilot::explore), Stop::Explored);
    assert_eq!(
        ["sword", "arrow", "axe"].map(|it| game.count(it)),
        [0, 0, 1]
    );
}

#[test]
fn explore_goes_on_from_a_shrine_that_was_passed_over_and_comes_back_last() {
    let mut game = Game::of("@Ψ.+..$");
    assert_eq!(run(&mut game, Autopilot::explore), Stop::AtShrine);
    assert_eq!(run(&mut game, Autopilot::explore), Stop::AtShrine);
    assert_eq!(
        (game.seen.hero().gold, game.seen.player().cell),
        (1, at(1, 0))
    );
}

#[test]
fn a_monster_over_a_chasm_can_be_approached() {
    let mut game = Game::of("@..:w");
    game.act(WAIT);
    assert_eq!(game.the("wraith").cell, at(3, 0));
    assert_eq!(Autopilot::approach(&game.seen, at(3, 0)), Some(EAST));
}

#[test]
fn every_newcomer_is_named_and_the_hunters_first() {
    let mut game = Game::of(
        "
        ##.....v
        @+..U..v
        ##.....v",
    );
    assert_eq!(explore(&mut game), "You see 3 piles of bones and a dummy.");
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
fn explore_goes_to_the_shrine_and_leaves_the_stall_alone() {
    let mut game = Game::new(arena("¤.@.Ψ").ware('¤', "axe").gold(10_000));
    assert_eq!(run(&mut game, Autopilot::explore), Stop::AtShrine);
    game.act(Action::Choose(0));
    assert_eq!(run(&mut game, Autopilot::explore), Stop::Explored);
    assert_eq!(game.count("axe"), 0);
}

#[test]
fn travel_keeps_out_of_chasms_fire_and_gas_and_goes_round_a_web() {
    for map in ["@:.", "@▲.", "@░."] {
        assert_eq!(travel(&mut Game::of(map), 2, 0), Stop::NoWay);
    }
    let route = Autopilot::route(&Game::of("@%.\n...").seen, at(2, 0));
    assert_eq!(route, Some(vec![at(1, 1), at(2, 0)]));
}

#[test]
fn no_errand_ends_a_turn_where_a_fire_is_about_to_spread() {
    let mut game = Game::of(
        "
        @,,
        #▲#",
    );
    assert_eq!(travel(&mut game, 2, 0), Stop::InDanger);
    assert_eq!(game.seen.turn(), 0);
}

#[test]
fn rest_refuses_over_a_chasm_and_stops_when_the_reserve_is_spent() {
    let mut game = Game::new(arena("@:").health(1).pack(&[("potion_levitation", 1)]));
    game.use_item("potion_levitation");
    game.act(EAST);
    assert_eq!(run(&mut game, Autopilot::rest), Stop::InDanger);
    assert_eq!(travel(&mut game, 0, 0), Stop::Arrived);

    let mut game = Game::new(arena("@").pack(&[("rune_fire", 9)]));
    while game.health() > PLENTY - 50 {
        game.aim("rune_fire", at(0, 0));
    }
    assert_eq!(run(&mut game, Autopilot::rest), Stop::InDanger);
    game.until(WAIT, "StatusEnded");
    assert_eq!(run(&mut game, Autopilot::rest), Stop::Spent);
}

#[test]
fn pressing_explore_again_and_again_uncovers_real_floors() {
    let mut class = DATA.classes()[0].clone();
    class.health = 5000;

    for seed in 0..5 {
        let mut game = Game::begin(World::new(&DATA, seed, &class));
        let (mut bot, mut presses) = (Bot::new(BotStyle::Tactical), 0);
        while game.seen.floor() <= 4 {
            presses += 1;
            assert!(presses < 4000, "seed {seed} makes no progress");
            let stop = run(&mut game, Autopilot::explore);
            if matches!(stop, Stop::Explored | Stop::OnlyGate(Terrain::VaultGate)) {
                assert!(game.seen.exit().is_some(), "seed {seed}");
                // The bot would step back, and so meet the same monster for ever.
                while let Stop::SawMonster { .. } = run(&mut game, Autopilot::travel_to_stairs) {}
            }
            let here = game.seen.player().cell;
            let is_the_lair =
                |way: &Dir| game.seen.terrain(here.step(*way)) == Some(Terrain::LairGate);
            let action = match game.seen.terrain(here) {
                Some(Terrain::Stairs) => Action::Descend,
                _ if let Some(way) = Dir::CARDINAL.into_iter().find(is_the_lair) => {
                    Action::Step(way)
                }
                _ => bot.choose(&game.seen, &DATA),
            };
            game.act(action);
        }
    }
}

#[test]
fn explore_does_not_call_a_floor_done_when_only_gas_is_in_the_way() {
    let mut game = Game::holding("@.......$", "potion_poison");
    game.throw("potion_poison", at(7, 0));
    assert_eq!(run(&mut game, Autopilot::explore), Stop::Fumes);
    game.repeat(WAIT, 12);
    assert_eq!(run(&mut game, Autopilot::explore), Stop::Explored);
    assert_eq!(game.seen.hero().gold, 1);
}

#[test]
fn explore_ends_at_a_gate() {
    let mut game = Game::of("@.....≡.");
    assert_eq!(
        run(&mut game, Autopilot::explore),
        Stop::OnlyGate(Terrain::VaultGate)
    );
    game.shows(".....@≡.");
}

#[test]
fn travel_steps_round_a_marked_cell() {
    let mut game = Game::of("......\n.@...m\n......");
    game.until(WAIT, "Marked");
    let route = Autopilot::route(&game.seen, at(3, 1)).unwrap();
    assert!(game.seen.is_marked(at(2, 1)) && !game.seen.is_marked(route[0]));
}
