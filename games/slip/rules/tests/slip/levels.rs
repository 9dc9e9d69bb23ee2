//! Our own levels, and those that are generated.

use std::collections::BTreeSet;

use slip_rules::{Answer, Graph, Level, LevelSpec, Search, Tile, Trick};
use slip_rules::{campaign, practice, random_wins, solve};

use crate::{BEHIND_YOU, level, naive};

const MOST_RANDOM_WINS: f64 = 0.2;

fn path() -> Vec<Level> {
    campaign().into_iter().flat_map(|set| set.levels).collect()
}

fn all() -> Vec<Level> {
    [path(), practice().levels].concat()
}

fn has(level: &Level, letter: char) -> bool {
    let kind = Tile::of_letter(letter).unwrap();
    level.tiles().any(|(_, tile)| tile.is_like(kind))
}

#[track_caller]
fn needs(level: &Level, tricks: &[Trick]) {
    let graph = Graph::new(level, tricks, 100_000).unwrap();
    let avoidable: Vec<_> = graph.avoidable().map(|trick| trick.name).collect();
    assert!(avoidable.is_empty(), "{avoidable:?}\n{level}");
}

/// What one of a level's comments says, such as `; par: 6`.
fn noted<'a>(level: &'a Level, name: &str) -> &'a str {
    let mut notes = level.notes.iter();
    let note = notes.find_map(|note| note.trim().strip_prefix(name)?.strip_prefix(": "));
    note.unwrap_or_else(|| panic!("no {name} in:\n{level}"))
}

#[track_caller]
fn every_piece_matters(level: &Level) {
    let par = solve(level).par();
    for (cell, _) in level.tiles().filter(|(_, tile)| tile.should_affect_par()) {
        let mut without = level.clone();
        assert!(without.put(cell, Tile::Floor));
        assert_ne!(solve(&without).par(), par, "{cell:?} in:\n{level}");
    }
}

#[test]
fn past_each_sets_first_two_random_play_seldom_wins_and_ever_less() {
    assert_eq!(
        campaign()
            .iter()
            .map(|it| it.levels.len())
            .collect::<Vec<_>>(),
        [12; 6]
    );
    for set in campaign() {
        let shares: Vec<f64> = set.levels.iter().map(random_wins).collect();
        let is_in_order = shares[2..].iter().rev().is_sorted();
        assert!(
            is_in_order && shares[2] < MOST_RANDOM_WINS,
            "{}: {shares:?}",
            set.name
        );
    }
}

#[test]
fn every_level_that_a_player_may_have_stars_on_is_still_there() {
    let ours: BTreeSet<String> = all().iter().map(Level::fingerprint).collect();
    let released = include_str!("released.txt").split_whitespace();
    assert_eq!(released.filter(|it| ours.contains(*it)).count(), 60);
}

#[test]
fn each_is_solvable_at_its_par_and_no_sooner() {
    for level in all() {
        let par = noted(&level, "par").parse().ok();
        assert_eq!((solve(&level).par(), naive::shortest(&level)), (par, par));
    }
}

#[test]
fn without_any_piece_pit_plate_or_gate_the_par_is_another() {
    all().iter().for_each(every_piece_matters);
}

#[test]
fn no_two_match_under_rotation_or_reflection() {
    let mut drawings = BTreeSet::new();
    for level in all() {
        let own: BTreeSet<_> = level.symmetries().iter().map(Level::drawing).collect();
        assert!(drawings.is_disjoint(&own), "\n{level}");
        drawings.extend(own);
    }
}

#[test]
fn a_level_has_eight_symmetries_that_play_alike() {
    let symmetries = level(BEHIND_YOU).symmetries();
    let drawings: BTreeSet<_> = symmetries.iter().map(Level::drawing).collect();
    assert_eq!(drawings.len(), 8);
    assert!(symmetries.iter().all(|it| solve(it).par() == Some(6)));
}

#[test]
fn each_on_the_path_has_a_trick_of_its_own_that_every_solution_needs() {
    let (mut notes, mut titles) = (BTreeSet::new(), BTreeSet::new());
    for level in path() {
        let names = noted(&level, "trick").split(' ');
        needs(
            &level,
            &Vec::from_iter(names.map(|it| Trick::named(it).unwrap())),
        );
        let is_only = matches!(solve(&level), Answer::Solved(it) if it.is_only);
        assert!(is_only && !level.hint.is_empty(), "\n{level}");
        assert!(notes.insert(noted(&level, "trick").to_owned()), "\n{level}");
    }
    assert!(all().into_iter().all(|level| titles.insert(level.title)));
}

#[test]
fn no_level_of_the_warren_can_be_won_with_no_goblin_fleeing() {
    for level in &campaign()[2].levels {
        needs(level, &[Trick::named("flight").unwrap()]);
    }
}

#[test]
fn a_set_has_its_new_piece_in_every_level_and_none_that_is_yet_to_be_taught() {
    let sets = campaign()
        .into_iter()
        .zip(["X", "=", "g", "^>v<URDL", "_n"]);
    let mut taught = ".#@$o".to_owned();
    for (set, piece) in sets {
        taught += piece;
        for level in set.levels {
            let letters: String = level.tiles().map(|(_, tile)| tile.letter()).collect();
            assert!(letters.chars().all(|it| taught.contains(it)), "\n{level}");
            assert!(letters.contains(|it| piece.contains(it)), "\n{level}");
        }
    }
}

#[test]
fn the_last_set_mixes_three_dangers_in_each_and_everything_in_one() {
    let levels = campaign().pop().unwrap().levels;
    for level in &levels {
        assert!(
            "og^U".chars().filter(|it| has(level, *it)).count() >= 3,
            "\n{level}"
        );
    }
    assert!(
        levels
            .iter()
            .any(|level| "$og^U=_n".chars().all(|it| has(level, it)))
    );
}

#[test]
fn a_generated_level_of_a_dailys_length_meets_the_paths_tests() {
    for seed in 0..24 {
        let brief = LevelSpec::of_length(6 + seed as usize % 9, seed);
        let level = Search::new(brief.clone(), seed).finish();
        assert!(!brief.tricks.is_empty() && !level.hint.is_empty());
        needs(&level, &brief.tricks);
        assert!(random_wins(&level) < MOST_RANDOM_WINS, "\n{level}");
    }
}

#[test]
fn every_brief_that_is_short_of_room_can_be_met() {
    const PLENTY: usize = 400_000_000;
    let mut met = std::collections::BTreeSet::new();
    for (moves, seed) in [6, 9]
        .into_iter()
        .flat_map(|it| (0..2_000).map(move |seed| (it, seed)))
    {
        let brief = LevelSpec::of_length(moves, seed);
        let key = (
            moves,
            brief.tricks[0].name,
            brief.goal.name(),
            brief.size.width,
        );
        if met.insert(key) {
            assert!(Search::new(brief, seed).work(PLENTY).is_some(), "{key:?}");
        }
    }
    assert_eq!(met.len(), 16 * 2 * 3);
}

#[test]
fn a_generated_level_has_just_the_moves_asked_for_however_the_work_is_sliced() {
    for (moves, seed) in (1..=24).zip(0..) {
        let search = || Search::new(LevelSpec::of_length(moves, seed), seed);
        let (level, mut sliced) = (search().finish(), search());
        assert_eq!(naive::shortest(&level), Some(moves), "\n{level}");
        assert_eq!((0..).find_map(|_| sliced.work(500)), Some(level.clone()));
        every_piece_matters(&level);
    }
}
