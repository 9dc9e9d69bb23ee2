//! The solver and the rules against naive ones, on random boards.

use grid::Dice;
use proptest::prelude::*;
use slip_rules::{
    Advice, Answer, Board, Cell, Goal, HintSearch, Level, Puzzle, Review, Size, Status,
};
use slip_rules::{Direction, Graph, Solver, Tile, Trick, random_wins, solve};

use crate::naive::{self, Upshot};
use crate::{BEHIND_YOU, level, ways};

/// About `percent` of its cells have something on them.
pub fn random_level(seed: u64, longest: i32, percent: i32) -> Level {
    let mut dice = Dice::stream(seed, "board", 0);
    let mut level = Level::empty(Size::new(dice.range(1, longest), dice.range(1, longest)));
    level.goal = *dice.pick(&Goal::ALL).unwrap();
    let letters: Vec<char> = "@@X$$$$gggggoo###^>v<URDL====__nnn".chars().collect();
    for cell in level.size().cells() {
        if dice.percent(percent) {
            level.put(
                cell,
                Tile::of_letter(*dice.pick(&letters).unwrap()).unwrap(),
            );
        }
        level.set_wall(cell, *dice.pick(&Direction::ALL).unwrap(), dice.percent(12));
    }
    level
}

fn fate_after(level: &Level, moves: &[Direction]) -> Status {
    let mut board = Board::new(level);
    moves.iter().for_each(|way| _ = board.play(*way));
    board.fate()
}

#[test]
fn the_manuals_example_takes_six_moves() {
    assert_eq!(solve(&level(BEHIND_YOU)).par(), Some(6));
    assert_eq!(fate_after(&level(BEHIND_YOU), &ways("LDLDUL")), Status::Won);
}

#[test]
fn the_solver_agrees_with_a_naive_search() {
    let (mut solved, mut tied) = (0, 0);
    for seed in 0..8000 {
        let level = random_level(seed, 7, 12 + seed as i32 % 25);
        let answer = solve(&level);
        assert_eq!(answer.par(), naive::shortest(&level), "\n{level}");
        let Answer::Solved(solution) = answer else {
            assert_eq!(answer, Answer::Unsolvable);
            continue;
        };
        assert_eq!(
            fate_after(&level, &solution.moves),
            Status::Won,
            "\n{level}"
        );
        if solution.moves.len() < 8 {
            let wins = naive::wins_within(&level, &naive::start(&level), solution.moves.len());
            assert_eq!(solution.is_only, wins == 1, "\n{level}");
        }
        (solved, tied) = (solved + 1, tied + usize::from(!solution.is_only));
    }
    assert!(solved > 2000 && tied > 300, "{solved} solved, {tied} tied");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_chain_ends_as_the_naive_rules_say_and_can_be_taken_back(
        seed: u64,
        percent in 10..90,
        moves in prop::collection::vec(0..4_usize, 1..40),
    ) {
        let level = random_level(seed, 12, percent);
        let (mut board, mut state) = (Board::new(&level), naive::start(&level));
        for way in moves.into_iter().map(|index| Direction::ALL[index]) {
            let before = board.clone();
            let events = board.play(way);
            // A piece is removed once, and a blow passes down a row of crates once for each.
            let pieces = before.pieces().count();
            prop_assert!(events.len() <= 14 * pieces + 16);

            let mut rewound = board.clone();
            events.iter().rev().for_each(|event| rewound.revert(event));
            prop_assert_eq!(&rewound, &before);

            match naive::play(&level, &state, way) {
                Upshot::NoMove => prop_assert!(events.is_empty()),
                Upshot::Won => prop_assert_eq!(board.fate(), Status::Won),
                Upshot::Dead => prop_assert_eq!(board.fate().name(), "dead"),
                Upshot::Moved(next) => {
                    let letters = board.pieces().map(|(at, it)| (at, Tile::Piece(it.kind).letter()));
                    prop_assert_eq!(&next.things, &letters.collect());
                    prop_assert_eq!((board.thief(), board.fate()), (next.thief, Status::Playing));
                    state = next;
                }
            }
            if board.fate() != Status::Playing {
                board = before;
            }
        }
    }

    #[test]
    fn the_cells_shown_as_threatened_are_those_that_kill(seed: u64) {
        let board = Board::new(&random_level(seed, 9, 30));
        let shown: Vec<Cell> = board.pieces().flat_map(|(cell, _)| board.threatened_by(cell)).collect();
        let is_free = |cell: &Cell| board.piece(*cell).is_none() && board.ground(*cell) != Tile::Block && !board.is_shut(*cell);
        for cell in board.size().cells().filter(is_free) {
            prop_assert_eq!(shown.contains(&cell), board.threat_to(cell).is_some());
        }
    }
}

#[test]
fn past_its_limit_it_gives_up_and_never_says_that_there_is_no_solution() {
    let board = Board::new(&level(BEHIND_YOU));
    let pars = (0..200).map(
        |limit| match Solver::new(&board).within_states(limit).finish() {
            Answer::Unsolvable => panic!("with a limit of {limit}"),
            answer => answer.par(),
        },
    );
    let mut pars: Vec<_> = pars.collect();
    pars.dedup();
    assert_eq!(pars, [None, Some(6)]);
}

#[test]
fn the_largest_and_most_crowded_board_stays_within_its_memory() {
    let mut level = Level::empty(Size::new(64, 64));
    for cell in level.size().cells() {
        level.put(
            cell,
            Tile::of_letter(['$', 'g'][cell.x as usize % 2]).unwrap(),
        );
    }
    let mut solver = Solver::new(&Board::new(&level)).within_bytes(4 << 20);
    assert_eq!(solver.finish(), Answer::GaveUp);
    assert!((500..1100).contains(&solver.states()));
}

/// It works in the smallest slices.
fn advice(puzzle: &Puzzle) -> Advice {
    let mut search = HintSearch::new(puzzle);
    (0..).find_map(|_| search.work(&mut 1)).unwrap()
}

#[test]
fn advice_leads_out_from_anywhere_and_rewinds_no_further_than_it_must() {
    let mut longest_rewind = 0;
    for seed in 0..1500 {
        let level = random_level(seed, 6, 25);
        let (mut puzzle, mut dice) = (Puzzle::new(&level), Dice::stream(seed, "moves", 0));
        (0..9).for_each(|_| _ = puzzle.play(*dice.pick(&Direction::ALL).unwrap()));
        let par = |puzzle: &Puzzle| Solver::new(puzzle.board()).finish().par();
        while puzzle.board().fate() != Status::Won {
            match advice(&puzzle) {
                Advice::Go { way, moves } => {
                    assert_eq!(par(&puzzle), Some(moves));
                    puzzle.play(way).unwrap();
                    assert_eq!(par(&puzzle).unwrap_or(0), moves - 1);
                }
                Advice::Rewind(moves) => {
                    longest_rewind = longest_rewind.max(moves);
                    for _ in 0..moves {
                        assert_eq!(par(&puzzle), None);
                        puzzle.rewind().unwrap();
                    }
                    assert!(par(&puzzle).is_some());
                }
                other => {
                    assert_eq!(
                        (other, solve(&level)),
                        (Advice::Unsolvable, Answer::Unsolvable)
                    );
                    break;
                }
            }
        }
    }
    assert!(longest_rewind > 3);
}

#[test]
fn a_review_names_the_pieces_that_do_not_matter() {
    let mut review = Review::new(&level("@.$.X\n#####\no.g.."));
    while !review.work(&mut 1).is_complete {}
    assert_eq!(review.report().answer.as_ref().unwrap().par(), Some(2));
    assert_eq!(review.report().idle, [Cell::new(2, 2), Cell::new(0, 2)]);
}

#[test]
fn a_trick_is_avoidable_just_if_some_longer_way_does_without_it() {
    let avoidable = |text: &str, name: &str| {
        let graph = Graph::new(&level(text), &[Trick::named(name).unwrap()], 1000).unwrap();
        graph.avoidable().count() == 1
    };
    // The shortest way of each is over the filled pit, and the second has a way round it too.
    assert!(!avoidable("goal: exit\n@=o.X", "fill"));
    assert!(avoidable("goal: exit\n@=o.X\n.###.\n.....", "fill"));
}

#[test]
fn random_play_wins_as_often_as_the_exact_chance_says() {
    assert_eq!(["@X", "@#X"].map(|it| random_wins(&level(it))), [1.0, 0.0]);
    let mut middling = 0;
    for seed in 0..150 {
        let level = random_level(seed, 6, 20);
        let Some(graph) = Graph::new(&level, &[], 5000) else {
            continue;
        };
        let (sample, exact) = (random_wins(&level), graph.random_chance());
        assert!((sample - exact).abs() < 0.06, "{sample}, {exact}\n{level}");
        middling += usize::from((0.1..0.9).contains(&exact));
    }
    assert!(middling > 5, "{middling}");
}
