//! Searches for levels that turn on some tricks, and prints the best of them.
//!
//! `cargo run --release -p slip-rules --example search -- 6x5 loot 8-10 '$$#|g' 5 herd`
//!
//! The arguments are the size, the goal, the moves, what may be put down (`|` for thin walls), the
//! most pieces and pits, and then the tricks, whose names are in `src/tricks`.

use std::error::Error;

use slip_rules::{
    Answer, Board, Direction, Goal, Level, LevelSpec, Search, Size, Solver, Tile, Trick,
};

/// It stops once it has found so many levels, or has spent so much effort.
const ENOUGH: usize = 40;
const SLICES: usize = 60;
const SLICE: usize = 1_000_000;

fn brief(words: &[String]) -> Result<LevelSpec, Box<dyn Error>> {
    let [size, goal, moves, tiles, most_pieces, tricks @ ..] = words else {
        return Err("expected: WxH GOAL FEWEST-MOST TILES PIECES TRICK...".into());
    };
    let (width, height) = size.split_once('x').ok_or("expected a size such as 6x5")?;
    let (fewest, most) = moves.split_once('-').unwrap_or((moves, moves));
    let trick = |name: &String| Trick::named(name).ok_or(format!("there is no trick `{name}`"));
    Ok(LevelSpec {
        size: Size::new(width.parse()?, height.parse()?),
        goal: (Goal::ALL.into_iter().find(|it| it.name() == goal)).ok_or("no such goal")?,
        moves: fewest.parse()?..=most.parse()?,
        tiles: tiles.chars().filter_map(Tile::of_letter).collect(),
        has_walls: tiles.contains('|'),
        most_pieces: most_pieces.parse()?,
        tricks: tricks.iter().map(trick).collect::<Result<_, _>>()?,
        is_exact: true,
    })
}

/// A good level offers many wrong turns with few things on the board, and uses all its room.
fn merit(level: &Level) -> f32 {
    let mut solver = Solver::new(&Board::new(level));
    solver.finish();
    let things: Vec<_> = level.tiles().filter(|it| it.1 != Tile::Floor).collect();
    let size = level.size();
    let empty_columns = (0..size.width).filter(|x| things.iter().all(|it| it.0.x != *x));
    let empty_rows = (0..size.height).filter(|y| things.iter().all(|it| it.0.y != *y));
    let waste = things.len() + level.walls().count() + empty_columns.count() + empty_rows.count();
    (solver.states() as f32).ln() - 0.18 * waste as f32
}

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let brief = brief(&words)?;
    let mut search = Search::new(brief.clone(), 0);
    let (mut found, mut slices) = (Vec::new(), 0);
    while found.len() < ENOUGH && slices < SLICES * if found.is_empty() { 4 } else { 1 } {
        found.extend(search.work(SLICE));
        slices += 1;
    }

    let count = found.len();
    let best = found
        .into_iter()
        .max_by(|a, b| merit(a).total_cmp(&merit(b)));
    let mut level = best.ok_or("nothing was found")?;
    if let Answer::Solved(solution) = slip_rules::solve(&level) {
        let shown = Trick::shown(Trick::all(), &level, &solution.moves).join(" ");
        eprintln!(
            "Best of {count}: {} {shown}",
            Direction::spell(&solution.moves)
        );
    }
    let names: Vec<_> = brief.tricks.iter().map(|trick| trick.name).collect();
    level.notes = vec![format!(" trick: {}", names.join(" "))];
    print!("{level}");
    Ok(())
}
