//! Our sixty levels, and those that are generated.

use std::collections::BTreeSet;

use slip_rules::{Answer, Level, LevelSpec, Search, Tile, Trick, campaign, solve};

use crate::{BEHIND_YOU, level, naive};

fn all() -> Vec<Level> {
    campaign().into_iter().flat_map(|set| set.levels).collect()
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
fn there_are_five_sets_of_twelve_that_rise_from_2_moves_to_25_or_more() {
    let pars = |levels: Vec<Level>| levels.iter().filter_map(|it| solve(it).par()).collect();
    let pars: Vec<Vec<usize>> = campaign().into_iter().map(|set| pars(set.levels)).collect();
    assert_eq!(pars.iter().map(Vec::len).collect::<Vec<_>>(), [12; 5]);
    assert!(pars.iter().all(|set| set.is_sorted()), "{pars:?}");
    assert!(pars[0][0] == 2 && pars[4][11] >= 25, "{pars:?}");
}

#[test]
fn each_is_solvable_at_its_par_and_no_sooner() {
    for level in all() {
        let par = noted(&level, "par").parse().ok();
        assert_eq!((solve(&level).par(), naive::shortest(&level)), (par, par));
    }
}

#[test]
fn without_any_treasure_monster_or_pit_the_par_is_another() {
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
fn each_turns_on_a_trick_of_its_own_which_its_only_shortest_solution_shows() {
    let (mut tricks, mut titles) = (BTreeSet::new(), BTreeSet::new());
    for level in all() {
        let Answer::Solved(solution) = solve(&level) else {
            panic!("\n{level}")
        };
        let names: Vec<&str> = noted(&level, "trick").split(' ').collect();
        let wanted = names.iter().map(|name| Trick::named(name).unwrap());
        assert_eq!(Trick::shown(wanted, &level, &solution.moves), names);
        assert!(solution.is_only && !level.hint.is_empty(), "\n{level}");
        assert!(tricks.insert(names[0].to_owned()) && titles.insert(level.title.clone()));
    }
}

#[test]
fn a_set_has_its_new_piece_in_every_level_and_none_that_is_yet_to_be_taught() {
    let sets = campaign().into_iter().zip(["X", "o", "g", "^>v<", "URDL"]);
    let mut taught = ".#@$".to_owned();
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
fn a_generated_level_has_just_the_moves_asked_for_however_the_work_is_sliced() {
    for (moves, seed) in (1..=24).zip(0..) {
        let search = || Search::new(LevelSpec::of_length(moves, seed), seed);
        let (level, mut sliced) = (search().finish(), search());
        assert_eq!(naive::shortest(&level), Some(moves), "\n{level}");
        assert_eq!((0..).find_map(|_| sliced.work(500)), Some(level.clone()));
        every_piece_matters(&level);
    }
}
