//! What is said of pieces, goals and moves.

use slip_rules::{Advice, Board, Cell, Event, Goal, Kind, Piece, Tile};
use stage::words::counted;

const MOST_SENTENCES: usize = 4;

pub fn moves(count: usize) -> String {
    counted(count as i64, "move")
}

/// What stands on a cell, or else its ground.
pub fn tile_at(board: &Board, cell: Cell) -> Tile {
    match board.piece(cell) {
        _ if board.thief() == cell => Tile::THIEF,
        Some(piece) => Tile::Piece(piece.kind),
        None => board.ground(cell),
    }
}

/// A tile's name, and what it does.
pub fn explain(tile: Tile) -> (&'static str, &'static str) {
    match tile {
        Tile::Floor => ("Floor", "There is no stopping on it."),
        Tile::Block => ("Block", "It stops a slide, and a gaze."),
        Tile::Pit => ("Pit", "It kills whoever enters it. A gaze crosses it."),
        Tile::Exit => (
            "Exit",
            "Enter it while it is open, and you win. Closed, it is floor.",
        ),
        Tile::Plate => ("Plate", "Anything on it opens the gates."),
        Tile::Gate => (
            "Gate",
            "A block while it is shut. It moves only between moves.",
        ),
        Tile::Piece(Kind::Crate) => (
            "Crate",
            "Hit it, and you stop while it slides on. It hits what it meets, and fills a pit.",
        ),
        Tile::Piece(Kind::Thief) => ("Thief", "You. You slide until something stops you."),
        Tile::Piece(Kind::Treasure) => (
            "Treasure",
            "Whoever hits it stops before it, and it is gone.",
        ),
        Tile::Piece(Kind::Goblin) => (
            "Goblin",
            "Stop beside it, and it slides away, hitting what it meets.",
        ),
        Tile::Piece(Kind::Hobgoblin(_)) => (
            "Hobgoblin",
            "Stop in front of it, and you die. Hit it from any other side.",
        ),
        Tile::Piece(Kind::Eye(_)) => (
            "Eye",
            "Stop in its gaze, and you die. Hit it from any other side.",
        ),
    }
}

/// What is left to do.
pub fn task(board: &Board) -> String {
    let left = |count: u32, thing| (count > 0).then(|| counted(count, thing));
    let monsters = left(board.monsters(), "monster").filter(|_| board.goal() == Goal::Clear);
    let things: Vec<_> = left(board.treasures(), "treasure")
        .into_iter()
        .chain(monsters)
        .collect();
    match board.goal() {
        _ if board.exits_are_open() => "Reach the open exit.".to_owned(),
        Goal::Clear => format!("Clear the room: {}.", things.join(" and ")),
        _ => format!("Take {}.", things.join(" and ")),
    }
}

/// What a move came to, given the board that it left.
pub fn tell(events: &[Event], after: &Board) -> String {
    let sentence = |event: &Event| {
        Some(match *event {
            Event::Struck { by, whom, .. } => match (by.kind, whom.kind) {
                (Kind::Thief, Kind::Treasure) => "You take the treasure.".to_owned(),
                (Kind::Thief, kind) => format!("You fell the {}.", kind.name()),
                (_, Kind::Treasure) => "It smashes the treasure.".to_owned(),
                (Kind::Goblin, Kind::Goblin) => "It tramples another.".to_owned(),
                (_, kind) => format!("It fells the {}.", kind.name()),
            },
            Event::Parried { by, whom, .. } if by != Piece::THIEF => {
                format!("The {} stops it.", whom.kind.name())
            }
            Event::Shoved { by, .. } => match by.kind {
                Kind::Thief => "You shove the crate.".to_owned(),
                Kind::Crate => "It sends the next one on.".to_owned(),
                _ => "It shoves the crate.".to_owned(),
            },
            Event::Filled { .. } => "It fills the pit.".to_owned(),
            Event::GatesMoved { are_open: true } => "The gate opens.".to_owned(),
            Event::GatesMoved { .. } if after.free_gates().next().is_none() => {
                "The gate cannot shut yet.".to_owned()
            }
            Event::GatesMoved { .. } => "The gate shuts.".to_owned(),
            Event::Scared { .. } => "A goblin bolts.".to_owned(),
            Event::Fell { who, .. } if who == Piece::THIEF => "You fall into the pit.".to_owned(),
            Event::Fell { .. } => "It falls into the pit.".to_owned(),
            Event::Opened => "The way out opens.".to_owned(),
            Event::Slain { by, .. } => match by.kind {
                Kind::Eye(_) => "The eye's gaze kills you.".to_owned(),
                _ => "The hobgoblin cuts you down.".to_owned(),
            },
            _ => return None,
        })
    };
    let told = |event| Some((event, sentence(event)?));
    let mut sentences: Vec<(&Event, String)> = events.iter().filter_map(told).collect();
    sentences.dedup_by(|a, b| a.1 == b.1);
    // In a long chain, what matters is what is gone, and then how it ends.
    while sentences.len() > MOST_SENTENCES {
        let is_minor = |it: &(&Event, String)| {
            matches!(
                it.0,
                Event::Scared { .. } | Event::Parried { .. } | Event::Shoved { .. }
            )
        };
        sentences.remove(sentences.iter().rposition(is_minor).unwrap_or(0));
    }
    Vec::from_iter(sentences.into_iter().map(|it| it.1)).join(" ")
}

pub fn advice(advice: Advice) -> String {
    match advice {
        Advice::Go { way, moves: left } => {
            format!("Go {}. The way out is {} away.", way.name(), moves(left))
        }
        Advice::Rewind(count) => format!("There is no way out from here. Rewind {}.", moves(count)),
        Advice::Unsolvable => "This level has no solution.".to_owned(),
        Advice::GaveUp => "This level is too large to search from here.".to_owned(),
    }
}
