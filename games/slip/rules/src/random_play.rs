//! How often a level is solved with no thought at all.

use grid::Dice;

use crate::{Board, Direction, Level, Status};

const TRIES: u32 = 1_000;
/// In each try. A move that kills counts, and a key that is no move does not.
pub(crate) const MOVES: u32 = 200;

/// The share of 1,000 seeded tries in which a player who moves at random, and rewinds each move that
/// kills, gets out within 200 moves.
pub fn random_wins(level: &Level) -> f64 {
    let start = Board::new(level);
    let mut events = Vec::new();
    let wins = (0..TRIES).filter(|number| {
        let (mut board, mut dice) = (start.clone(), Dice::stream(0, "random play", *number));
        for _ in 0..MOVES {
            let mut ways = Direction::ALL;
            dice.shuffle(&mut ways);
            let has_moved = ways.into_iter().any(|way| {
                board.play_into(way, &mut events);
                !events.is_empty()
            });
            match board.fate() {
                Status::Won => return true,
                Status::Playing if has_moved => {}
                Status::Playing => break,
                Status::Fell | Status::Slain(_) => {
                    events.iter().rev().for_each(|event| board.revert(event))
                }
            }
        }
        false
    });
    wins.count() as f64 / f64::from(TRIES)
}
