//! Ramps, moving platforms, crumbling tiles, bumpers, checkpoints and locked goals.

use marble_rules::{
    CRUMBLING_TICKS, Cell, Event, Fate, Level, RETURN_TICKS, Run, Steering, TILE, Tick,
};

use crate::{holding, level, seen_after};

fn ticks(text: &str, steering: &str) -> Vec<Tick> {
    Run::new(&level(text)).follow(&steering.parse().unwrap())
}

/// The first tick with such an event, counted from 1.
fn when(ticks: &[Tick], test: impl Fn(&Event) -> bool) -> Option<usize> {
    Some(
        1 + ticks
            .iter()
            .position(|tick| tick.events.iter().any(&test))?,
    )
}

fn fate(text: &str, steering: &str) -> Fate {
    seen_after(&level(text), &steering.parse::<Steering>().unwrap()).fate
}

#[test]
fn a_jump_lasts_16_ticks_and_8_more_for_each_unit_of_speed_and_loses_none() {
    let run = ticks("S______R.....________E", "200:100,0");
    let jumped = when(&run, |it| matches!(it, Event::Jumped { .. })).unwrap();
    let landed = when(&run, |it| *it == Event::Landed).unwrap();
    let speed = |tick: usize| run[tick].at[0] - run[tick - 1].at[0];
    assert_eq!(landed - jumped - 1, (16.0 + 8.0 * speed(jumped)) as usize);
    assert!((speed(landed - 2) - speed(jumped)).abs() < 1e-3);
    assert!(when(&run, |it| *it == Event::Finished).is_some());
}

#[test]
fn a_slow_ball_falls_short_and_a_ramp_lifts_only_its_own_way() {
    assert_eq!(fate("SR.....____E", "300:100,0"), Fate::Fell);
    for ramp in ["L", "U", "D"] {
        assert_eq!(
            fate(&format!("S______{ramp}..____E"), "300:100,0"),
            Fate::Fell
        );
    }
    assert_eq!(fate("S______RR.....____E", "300:100,0"), Fate::Finished);
}

#[test]
fn a_goal_is_flown_over() {
    assert_eq!(fate("S______RE", "300:100,0"), Fate::Fell);
}

#[test]
fn a_platform_rests_crosses_to_the_end_of_its_track_and_comes_back() {
    let level = level("S.MM---.E\n..MM.....\n.........\n|M.......\n.|.......");
    let [across, down] = level.platforms() else {
        panic!()
    };
    let (across, down) = if across.cells().len() == 4 {
        (across, down)
    } else {
        (down, across)
    };
    assert_eq!(
        (across.travel(), down.travel()),
        (Cell::new(3, 0), Cell::new(0, 1))
    );
    let tiles = [0.0, 100.0, 142.0, 184.0, 284.0, 368.0].map(|it| across.offset(it)[0] / TILE);
    assert_eq!(tiles, [0.0, 0.0, 1.5, 3.0, 3.0, 0.0]);
}

#[test]
fn a_platform_carries_the_ball_and_leaves_void_behind() {
    let ferry = "SMMM----__E";
    assert_eq!(
        fate(ferry, "36:100,0 26:-100,0 150:0,0 150:100,0"),
        Fate::Finished
    );
    assert_eq!(fate(ferry, "200:0,0 100:100,0"), Fate::Fell);
    assert_eq!(fate(ferry, "300:100,0"), Fate::Fell);
}

#[test]
fn a_level_with_too_many_platforms_is_refused() {
    let why = Level::read(format!("SE{}", ".M".repeat(101)).as_bytes(), "").unwrap_err();
    assert!(
        why.to_string()
            .starts_with("1:204: a level can have at most 100"),
        "{why}"
    );
}

#[test]
fn a_crumbling_tile_bears_a_ball_that_keeps_going_and_comes_back() {
    assert_eq!(fate("S%%%%%%E", "300:100,0"), Fate::Finished);
    let run = ticks("S%#E", "300:100,0");
    let cracked = when(&run, |it| matches!(it, Event::Cracked(_))).unwrap();
    assert_eq!(run.len() - cracked, CRUMBLING_TICKS.0 as usize);

    let back_after = |rest: u32| fate("ES%__#", &format!("120:100,0 {rest}:0,0 200:-100,0"));
    assert_eq!([20, 400].map(back_after), [Fate::Fell, Fate::Finished]);
}

#[test]
fn a_bumper_throws_even_a_slow_ball_back_hard() {
    let run = ticks("E_____S_*", "30:100,0 100:0,0");
    let bumped = when(&run, |it| matches!(it, Event::Bumped { .. })).unwrap();
    let speed = run[bumped].at[0] - run[bumped - 1].at[0];
    assert!((-4.5..-4.4).contains(&speed), "{speed}");
}

#[test]
fn a_fall_after_a_checkpoint_costs_time_and_the_coins_taken_since() {
    let level = level("._C__\nSoCo.\n._C_E");
    let run = Run::new(&level).follow(&holding((1, 0), 400));
    let dropped = when(&run, |it| *it == Event::Dropped).unwrap();
    let returned = when(&run, |it| *it == Event::Returned).unwrap();
    assert_eq!(returned - dropped, RETURN_TICKS as usize);

    let [before, after] = [dropped, returned].map(|it| seen_after(&level, &holding((1, 0), it)));
    assert_eq!((before.taken.len(), after.taken.len()), (2, 1));
    assert_eq!((after.fate, after.at), (Fate::Rolling, [80.0, 48.0]));
    assert_eq!(
        seen_after(&level, &holding((1, 0), 400)).marks.splits.len(),
        1
    );
}

#[test]
fn a_locked_goal_is_floor_until_every_coin_is_taken() {
    assert_eq!(fate("S_oG", "300:100,0"), Fate::Finished);
    assert_eq!(fate("o_S_G", "300:100,0"), Fate::Fell);
    assert_eq!(fate("S_G_o#", "150:100,0 150:-100,0"), Fate::Finished);
}
