//! The two lines of each course, and what the modelled player makes of the medals.

use marble_rules::{Fate, Line, Medal, SPRINTS, Seen, Try, courses};

use crate::seen_after;

const LINES: &str = include_str!("../../lines.txt");
const RUNS: &str = include_str!("../../runs.txt");
/// None of those that the medals were set by.
const SEEDS: std::ops::Range<u64> = 1000..1100;

/// What follows a level's number and a line's name, in one of those files.
fn entry(file: &'static str, number: usize, name: &str) -> &'static str {
    let start = format!("{number} {name} ");
    let found = file.lines().find_map(|line| line.strip_prefix(&start));
    found.unwrap_or_else(|| panic!("no {start}"))
}

fn recorded(number: usize, name: &str) -> Seen {
    let (_, steering) = entry(RUNS, number, name).split_once(' ').unwrap();
    let seen = seen_after(&courses()[number - 1].level, &steering.parse().unwrap());
    assert_eq!(seen.fate, Fate::Finished, "{number} {name}");
    seen
}

#[test]
fn both_lines_of_a_course_take_25_to_45_seconds_and_the_fast_one_saves_15_percent() {
    for number in SPRINTS + 1..=courses().len() {
        let [safe, fast] = ["safe", "fast"].map(|name| recorded(number, name).ticks);
        assert!(fast >= 2500 && safe <= 4500, "{number}: {fast}, {safe}");
        assert!(100 * fast <= 85 * safe, "{number}: {fast}, {safe}");
    }
}

#[test]
fn every_coin_of_a_course_can_be_taken_in_one_run() {
    for number in SPRINTS + 1..=courses().len() {
        let seen = recorded(number, "coins");
        assert!(seen.level.coins() > 0 && seen.has_every_coin(), "{number}");
    }
}

#[test]
fn the_modelled_player_finishes_half_its_tries_and_takes_gold_in_5_to_40_percent() {
    for (course, number) in courses().iter().zip(1..) {
        let names: &[&str] = if number > SPRINTS {
            &["safe", "fast"]
        } else {
            &["only"]
        };
        for name in names {
            let line: Line = entry(LINES, number, name).parse().unwrap();
            let pace = entry(RUNS, number, name)
                .split(' ')
                .next()
                .unwrap()
                .parse()
                .unwrap();
            let times = SEEDS.filter_map(|seed| Try::new(&course.level, &line, pace, seed).time());
            let times: Vec<u32> = times.collect();
            let golds = times
                .iter()
                .filter(|it| course.medal(**it) == Some(Medal::Gold));
            let wanted = if *name == "safe" { 0..=4 } else { 5..=40 };
            let golds = golds.count();
            assert!(
                times.len() >= 50 && wanted.contains(&golds),
                "{number} {name}: {}, {golds}",
                times.len()
            );
        }
    }
}
