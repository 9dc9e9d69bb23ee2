//! How fast the solver and the generator are, on one thread.
//!
//! Run it with `cargo bench -p slip-rules --bench speed`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use grid::Dice;
use slip_rules::{Board, Cell, Level, LevelSpec, Search, Size, Solver, Tile, campaign, solve};

const BOARDS: u32 = 300;
const ROUNDS: usize = 9;

/// A 10x10 board with eight pieces, two pits, a plate, a gate and some blocks.
fn board(number: u32) -> Board {
    let mut dice = Dice::stream(0, "bench", number);
    let mut level = Level::empty(Size::new(10, 10));
    let mut cells: Vec<Cell> = level.cells_of(Tile::Floor).collect();
    dice.shuffle(&mut cells);
    let tiles = "$$gg==>Doo_n##########".chars().filter_map(Tile::of_letter);
    for (cell, tile) in cells.into_iter().zip(tiles) {
        level.put(cell, tile);
    }
    Board::new(&level)
}

fn median(mut work: impl FnMut()) -> Duration {
    let mut times = [(); ROUNDS].map(|()| {
        let start = Instant::now();
        work();
        start.elapsed()
    });
    times.sort();
    times[ROUNDS / 2]
}

fn main() {
    let boards: Vec<Board> = (0..BOARDS).map(board).collect();
    let mut states = 0;
    let time = median(|| {
        states = 0;
        for board in &boards {
            let mut solver = Solver::new(board);
            black_box(solver.finish());
            states += solver.expanded();
        }
    });
    let millions = states as f64 / time.as_secs_f64() / 1e6;
    println!("{BOARDS} boards of 10x10: {states} states, {millions:.1} million a second");

    let levels: Vec<Level> = campaign().into_iter().flat_map(|it| it.levels).collect();
    let time = median(|| levels.iter().for_each(|level| _ = black_box(solve(level))));
    println!("All {} levels: {time:.1?}", levels.len());

    for moves in [8, 12, 20, 30, 60] {
        let mut times: Vec<Duration> = (0..ROUNDS as u64)
            .map(|seed| {
                let start = Instant::now();
                black_box(Search::new(LevelSpec::of_length(moves, seed), seed).finish());
                start.elapsed()
            })
            .collect();
        times.sort();
        let (median, worst) = (times[ROUNDS / 2], times[ROUNDS - 1]);
        println!("Generating {moves} moves: {median:.1?}, and at worst {worst:.1?}");
    }
}
