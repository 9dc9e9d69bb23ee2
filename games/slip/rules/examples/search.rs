//! Searches for levels that turn on some tricks, and prints the best of them.
//!
//! `cargo run --release -p slip-rules --example search -- 6x5 loot 8-10 '$$#|g' g 4 1-5 20 herd`
//!
//! The arguments are the size, the goal, the moves, what may be put down (`|` for thin walls), what
//! must be there, the most pieces, the chance of random play in percent, the seconds to search for,
//! and then the tricks, whose names are in `src/tricks`.

use std::error::Error;
use std::time::{Duration, Instant};

use slip_rules::{Board, Goal, Graph, Level, LevelSpec, Search, Size, Tile, Trick, solve};

const SHOWN: usize = 3;
const SLICE: usize = 1_000_000;

fn brief(words: &[String]) -> Result<(LevelSpec, Duration), Box<dyn Error>> {
    let [
        size,
        goal,
        moves,
        tiles,
        needed,
        pieces,
        chance,
        seconds,
        tricks @ ..,
    ] = words
    else {
        return Err("expected: WxH GOAL MOVES TILES NEEDED PIECES CHANCE SECONDS TRICK...".into());
    };
    let (width, height) = size.split_once('x').ok_or("expected a size such as 6x5")?;
    let (fewest, most) = moves.split_once('-').unwrap_or((moves, moves));
    let (hardest, easiest) = chance.split_once('-').unwrap_or(("0", chance));
    let trick = |name: &String| Trick::named(name).ok_or(format!("there is no trick `{name}`"));
    let brief = LevelSpec {
        size: Size::new(width.parse()?, height.parse()?),
        goal: (Goal::ALL.into_iter().find(|it| it.name() == goal)).ok_or("no such goal")?,
        moves: fewest.parse()?..=most.parse()?,
        tiles: tiles.chars().filter_map(Tile::of_letter).collect(),
        needed: needed.chars().filter_map(Tile::of_letter).collect(),
        has_walls: tiles.contains('|'),
        most_pieces: pieces.parse()?,
        tricks: tricks.iter().map(trick).collect::<Result<_, _>>()?,
        chance: Some(hardest.parse::<f64>()? / 100.0..=easiest.parse::<f64>()? / 100.0),
        is_exact: true,
    };
    Ok((brief, Duration::from_secs(seconds.parse()?)))
}

/// A good level offers many wrong turns with few things on the board, uses all its room, and has no
/// monster that faces a wall.
fn merit(level: &Level) -> f32 {
    let states = Graph::new(level, &[], usize::MAX).map_or(1, |graph| graph.states());
    let things: Vec<_> = level.tiles().filter(|it| it.1 != Tile::Floor).collect();
    let pieces = things.iter().filter(|it| it.1.should_affect_par()).count();
    let size = level.size();
    let empty_columns = (0..size.width).filter(|x| things.iter().all(|it| it.0.x != *x));
    let empty_rows = (0..size.height).filter(|y| things.iter().all(|it| it.0.y != *y));
    let waste = 2 * (things.len() + level.walls().count() + pieces)
        + empty_columns.count()
        + empty_rows.count();
    let board = Board::new(level);
    let watchers = board.pieces().filter(|it| it.1.kind.facing().is_some());
    let blind = watchers.filter(|it| board.threatened_by(it.0).is_empty());
    (states as f32).ln() - 0.22 * waste as f32 - 3.0 * blind.count() as f32
}

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let ((brief, long), start) = (brief(&words)?, Instant::now());
    let (mut search, mut found) = (Search::new(brief.clone(), 0), Vec::new());
    while start.elapsed() < long * if found.is_empty() { 3 } else { 1 } {
        found.extend(search.work(SLICE).map(|level| (merit(&level), level)));
    }

    eprintln!("Found {}.", found.len());
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    let names: Vec<_> = brief.tricks.iter().map(|trick| trick.name).collect();
    for (_, mut level) in found.into_iter().take(SHOWN) {
        let par = solve(&level).par().unwrap_or(0);
        level.notes = vec![
            format!(" par: {par}"),
            format!(" trick: {}", names.join(" ")),
        ];
        println!("{level}");
    }
    Ok(())
}
