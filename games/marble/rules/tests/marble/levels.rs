//! Our own levels.

use marble_rules::{Course, Fate, Medal, SPRINTS, Seen, Steering, Tilt, courses};

use crate::{holding, level, seen_after};

fn recorded(course: &Course) -> Seen {
    seen_after(&course.level, course.record.as_ref().unwrap())
}

fn held_keys(course: &Course) -> impl Iterator<Item = Seen> {
    let keys = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)];
    keys.into_iter()
        .map(|keys| seen_after(&course.level, &holding(keys, 12_000)))
}

#[test]
fn each_has_a_recorded_run_to_the_goal_that_would_win_gold_within_its_time() {
    assert_eq!(courses().len(), 32);
    for course in courses() {
        let (seen, name) = (recorded(&course), &course.level.name);
        assert_eq!(
            (seen.fate, seen.ticks as usize),
            (Fate::Finished, course.record.as_ref().unwrap().0.len()),
            "{name}"
        );
        let [gold, silver, bronze] = Medal::ALL.map(|medal| course.ticks_for(medal).unwrap());
        assert!(
            seen.ticks <= gold && gold <= 100 * course.level.seconds,
            "{name}"
        );
        assert!(course.level.seconds < 30 || bronze <= 100 * course.level.seconds);
        let medals = [gold, gold + 1, silver + 1, bronze + 1].map(|ticks| course.medal(ticks));
        assert_eq!(
            medals,
            [
                Some(Medal::Gold),
                Some(Medal::Silver),
                Some(Medal::Bronze),
                None
            ]
        );
    }
}

#[test]
fn no_single_held_key_finishes_any_after_the_second() {
    let is_trivial = |course: &Course| held_keys(course).any(|seen| seen.fate == Fate::Finished);
    let trivial: Vec<bool> = courses().iter().map(is_trivial).collect();
    assert_eq!(trivial.iter().rposition(|it| *it), Some(1));
}

#[test]
fn no_held_key_beats_a_record() {
    for course in courses() {
        let finishes = held_keys(&course).filter(|seen| seen.fate == Fate::Finished);
        let fastest = finishes.map(|seen| seen.ticks).min().unwrap_or(u32::MAX);
        assert!(recorded(&course).ticks <= fastest, "{}", course.level.name);
    }
}

/// A tile matters if the recorded run would go otherwise with plain floor in its place.
#[test]
fn each_kind_of_tile_matters_in_at_least_three() {
    for letter in "<>^v#~=o".chars() {
        let matters = |course: &&Course| {
            let plain = level(&course.level.drawing().replace(letter, "_"));
            let (with, without) = (
                recorded(course),
                seen_after(&plain, course.record.as_ref().unwrap()),
            );
            (with.at, with.taken) != (without.at, without.taken)
        };
        assert!(courses().iter().filter(matters).count() >= 3, "{letter}");
    }
    let has_a_drop = |course: &&Course| held_keys(course).any(|seen| seen.fate == Fate::Fell);
    assert!(courses().iter().filter(has_a_drop).count() >= 3);
}

#[test]
fn each_five_sprints_take_longer_than_the_five_before() {
    let ticks: Vec<u32> = courses()[..SPRINTS]
        .iter()
        .map(|course| recorded(course).ticks)
        .collect();
    assert!(
        ticks
            .chunks(5)
            .map(|five| five.iter().sum::<u32>())
            .is_sorted(),
        "{ticks:?}"
    );
}

#[test]
fn each_new_kind_of_tile_is_in_three_courses_or_more_and_in_no_sprint() {
    for letters in ["LRUD", "M", "%", "*", "C", "G"] {
        let has_it = |course: &&Course| course.level.drawing().contains(|it| letters.contains(it));
        assert!(
            courses()[SPRINTS..].iter().filter(has_it).count() >= 3,
            "{letters}"
        );
        assert_eq!(courses()[..SPRINTS].iter().filter(has_it).count(), 0);
    }
}

#[test]
fn a_daily_course_is_finished_in_the_same_time_by_its_record_turned_over() {
    let (ours, mut met) = (courses(), std::collections::BTreeSet::new());
    for daily in (20270101..20270140).map(marble_rules::daily_course) {
        let (name, words) = daily.level.name.split_once(", ").unwrap();
        let record = ours
            .iter()
            .find(|it| it.level.name == name)
            .unwrap()
            .record
            .clone()
            .unwrap();
        let [x, y] = ["upside down", "mirrored"].map(|it| if words == it { 1 } else { -1 });
        let turned = Steering(record.0.iter().map(|it| Tilt(x * it.0, y * it.1)).collect());
        let seen = seen_after(&daily.level, &turned);
        assert_eq!(
            (seen.fate, seen.ticks as usize),
            (Fate::Finished, record.0.len()),
            "{name}"
        );
        met.insert(daily.level.fingerprint());
    }
    assert!(met.len() > 15);
}

#[test]
fn a_square_checkpoint_returns_the_ball_away_from_its_edge() {
    let level = marble_rules::Level::read(b"SCCCC\n.CCCC\n.CCCC\n.CCCCE", "").unwrap();
    let middle = level.checkpoint(marble_rules::Cell::new(1, 0)).unwrap();
    assert_eq!((middle.x, middle.y), (3, 2));
}
