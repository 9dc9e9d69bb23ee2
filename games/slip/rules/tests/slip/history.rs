//! Rewinding, playing again and restarting.

use slip_rules::{Board, Direction, Puzzle, Status};

use crate::{BEHIND_YOU, level, ways};

fn after(text: &str, moves: &str) -> Puzzle {
    let mut puzzle = Puzzle::new(&level(text));
    ways(moves).into_iter().for_each(|way| _ = puzzle.play(way));
    puzzle
}

#[test]
fn rewinding_a_death_or_a_win_restores_everything() {
    for (moves, fate) in [("LDLDUL", "won"), ("LLD", "dead")] {
        let moves = format!("{moves}LD");
        let mut puzzle = after(BEHIND_YOU, &moves);
        assert_eq!(puzzle.board().fate().name(), fate);
        for length in (0..puzzle.moves().len()).rev() {
            puzzle.rewind().unwrap();
            let earlier = after(BEHIND_YOU, &Direction::spell(&puzzle.moves()));
            assert_eq!(puzzle.moves().len(), length);
            assert_eq!(puzzle.board(), earlier.board());
            assert_eq!(puzzle.last(), earlier.last());
        }
        assert!(puzzle.rewind().is_none());
        while puzzle.redo().is_some() {}
        assert_eq!(puzzle.board(), after(BEHIND_YOU, &moves).board());
    }
}

#[test]
fn a_restart_can_be_rewound() {
    let mut puzzle = after(BEHIND_YOU, "LDL");
    puzzle.restart().unwrap();
    assert_eq!(*puzzle.board(), Board::new(&level(BEHIND_YOU)));
    assert_eq!(puzzle.moves(), []);
    assert!(puzzle.restart().is_none());
    puzzle.rewind();
    assert_eq!(puzzle.board(), after(BEHIND_YOU, "LDL").board());
    assert_eq!(puzzle.moves(), ways("LDL"));
}

#[test]
fn a_new_move_ends_the_redo_but_the_same_move_or_a_non_move_does_not() {
    let mut puzzle = after(BEHIND_YOU, "LD");
    while puzzle.rewind().is_some() {}
    assert!(puzzle.play(Direction::Up).is_none());
    puzzle.play(Direction::Left);
    assert!(puzzle.can_redo());
    puzzle.play(Direction::Right);
    assert!(!puzzle.can_redo());
}

#[test]
fn a_history_is_resumed_where_it_stood() {
    let mut puzzle = after(BEHIND_YOU, "LD");
    puzzle.restart();
    ways("LDLDUL")
        .into_iter()
        .for_each(|way| _ = puzzle.play(way));
    puzzle.rewind();
    assert_eq!(puzzle.history(), ("LD*LDLDUL".to_owned(), 8));

    let mut resumed = Puzzle::resumed(&level(BEHIND_YOU), "LD*LDLDUL", 8);
    assert_eq!(resumed.board(), puzzle.board());
    resumed.redo();
    assert_eq!(resumed.board().fate(), Status::Won);
    let odd = Puzzle::resumed(&level(BEHIND_YOU), "**?UL", 99);
    assert_eq!(odd.history(), ("L".to_owned(), 1));
}
