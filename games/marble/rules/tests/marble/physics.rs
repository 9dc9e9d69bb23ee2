//! The figures of the rules, and what must hold of any run.

use grid::Dice;
use marble_rules::{Ball, Cell, Fate, Level, RADIUS, Run, TILE, Tile, Tilt, stopping_distance};
use proptest::prelude::*;

use crate::{holding, level, seen_after};

const RIGHT: Tilt = Tilt(100, 0);

/// A ball on an endless field of one tile, and how far it has gone after so many ticks.
fn rolled(tile: &str, mut ball: Ball, tilt: Tilt, ticks: usize) -> (Ball, f64) {
    let (field, mut distance) = (level(&format!("{tile}SE")), 0.0);
    for _ in 0..ticks {
        ball.at = [16.0; 2];
        ball.roll(&field, tilt);
        distance += ball.at[0] - 16.0;
    }
    (ball, distance)
}

#[track_caller]
fn is_about(value: f64, expected: f64, within: f64) {
    assert!(
        (value - expected).abs() <= within,
        "{value} is not {expected}"
    );
}

#[test]
fn one_second_of_thrust_on_floor_covers_215_6_units_and_half_a_stick_half_that() {
    is_about(rolled("_", Ball::default(), RIGHT, 100).1, 215.6, 0.05);
    is_about(
        rolled("_", Ball::default(), Tilt(50, 0), 100).1,
        107.8,
        0.05,
    );
}

#[test]
fn top_speed_is_11_43_on_floor_4_on_rough_and_capped_on_smooth() {
    for (tile, speed) in [("_", 11.43), ("~", 4.0), ("=", 16.0)] {
        is_about(
            rolled(tile, Ball::default(), RIGHT, 5000).0.velocity[0],
            speed,
            0.005,
        );
    }
}

#[test]
fn an_arrow_adds_to_velocity_and_spin_before_friction_and_grip() {
    let ball = rolled("v", Ball::default(), Tilt(0, 0), 1).0;
    let velocity = 0.075 * 0.99 + (0.075 - 0.075 * 0.99) / 8.0;
    is_about(ball.velocity[1], velocity, 1e-12);
    is_about(ball.spin[1], 0.075 + (velocity - 0.075) / 8.0, 1e-12);
    assert_eq!(ball.velocity[0], 0.0);
}

#[test]
fn on_smooth_the_ball_spins_before_it_grips() {
    let ball = rolled("=", Ball::default(), RIGHT, 1).0;
    is_about(ball.velocity[0], 0.1 / 64.0, 1e-12);
    is_about(ball.spin[0], 0.1 + (0.1 / 64.0 - 0.1) / 64.0, 1e-12);
}

#[test]
fn a_wall_or_a_corner_pushes_it_out_and_takes_a_quarter_more_than_its_normal_velocity() {
    let moving = |at, velocity| Ball {
        at,
        velocity,
        spin: velocity,
    };
    let mut ball = moving([19.0, 31.0], [4.0, 2.0]);
    ball.roll(&level("=#S\n=#E"), Tilt(0, 0));
    assert_eq!(ball, moving([20.0, 33.0], [-1.0, 2.0]));

    let mut ball = moving([23.0, 23.0], [2.0, 2.0]);
    ball.roll(&level("==S\n=#E"), Tilt(0, 0));
    is_about(ball.at[0], 32.0 - RADIUS / 2_f64.sqrt(), 1e-9);
    is_about(ball.velocity[1], -0.5, 1e-9);
}

#[test]
fn the_stopping_distance_is_enough_and_not_much_more() {
    for speed in [1.0, 4.0, 8.0, 11.43] {
        let ball = Ball {
            at: [0.0; 2],
            velocity: [speed, 0.0],
            spin: [speed + 0.8, 0.0],
        };
        let farthest = (1..300)
            .map(|it| rolled("_", ball, Tilt(-100, 0), it).1)
            .fold(0.0, f64::max);
        assert!(
            (0.75..=1.1).contains(&(farthest / stopping_distance(speed))),
            "{speed}: {farthest}"
        );
    }
}

#[test]
fn the_score_is_coins_the_finish_and_whole_seconds_left() {
    let finish = |text| seen_after(&level(text), &holding((1, 0), 500));
    let seen = finish("S_o_o__E\n@3@Name@");
    assert_eq!(
        (seen.ticks, seen.seconds_left(), seen.score()),
        (100, 2, 20 + 100 + 50)
    );
    assert_eq!(finish("S_o_o___E\n@3@Name@").score(), 20 + 100 + 25);

    let late = finish("S_o_o___E\n@1@Name@");
    assert_eq!((late.fate, late.score()), (Fate::Finished, 120));
    let fallen = finish("S_o_.E");
    assert_eq!(
        (fallen.fate, fallen.taken.len(), fallen.score()),
        (Fate::Fell, 1, 0)
    );
}

#[test]
fn a_coin_is_taken_from_20_units_and_no_further() {
    let (level, mut nearest) = (level("S____o_E"), 0.0);
    let mut run = Run::new(&level);
    while let Some(tick) = run.tick(Tilt(2, 0)).filter(|tick| tick.events.is_empty()) {
        nearest = 5.5 * TILE - f64::from(tick.at[0]);
    }
    is_about(nearest, 20.12, 0.12);
}

/// A walled room with all sorts in it, and nothing to end a run.
fn room(seed: u64) -> Level {
    let mut dice = Dice::stream(seed, "room", 0);
    let kinds = *dice
        .pick(&[
            "#_",
            "#====",
            "#>>>>>>>>>>>>>>>>>",
            "#_~=<>^v",
            "#======>>>vvv========",
            "#*____=RD",
        ])
        .unwrap();
    let kinds: Vec<char> = kinds.chars().collect();
    let mut text = "#".repeat(42) + "E\n";
    for y in 0..12 {
        let row = (0..40).map(|x| {
            if (x, y) == (0, 0) {
                'S'
            } else {
                *dice.pick(&kinds).unwrap()
            }
        });
        text += &format!("#{}#.\n", row.collect::<String>());
    }
    level(&(text + &"#".repeat(43)))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_ball_never_ends_up_in_or_beyond_a_wall(
        seed: u64,
        speed in [-30.0..30.0, -30.0..30.0],
        steering in prop::collection::vec((-1..=1, -1..=1, 1..300_usize), 1..20),
    ) {
        let level = room(seed);
        let mut ball = Ball { at: level.start(), velocity: speed, spin: speed };
        for (x, y, ticks) in steering {
            for _ in 0..ticks {
                ball.roll(&level, Tilt::of_keys((x, y)));
                let here = ball.cell();
                prop_assert!((1..=40).contains(&here.x) && (1..=12).contains(&here.y));
                let walls = here.neighbours().into_iter().chain([here]);
                for Cell { x, y } in walls.filter(|it| level.tile(*it) == Tile::Wall) {
                    let gap = |at: f64, part| ((at - (f64::from(part) + 0.5) * TILE).abs() - TILE / 2.0).max(0.0);
                    prop_assert!(gap(ball.at[0], x).hypot(gap(ball.at[1], y)) > RADIUS - 0.01);
                }
            }
        }
    }

    #[test]
    fn a_level_with_no_coins_finishes_cleanly(length in 0..60_usize, seconds in 0..20_u32) {
        let text = format!("S{}E\n@{seconds}@Bare@", "_".repeat(length));
        let seen = seen_after(&level(&text), &holding((1, 0), 2000));
        prop_assert_eq!(seen.fate, Fate::Finished);
        prop_assert_eq!(seen.score(), 100 + 25 * ((100 * seconds).saturating_sub(seen.ticks) / 100));
    }
}
