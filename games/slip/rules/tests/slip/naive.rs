//! The rules again, written from the manual on a grid of letters, and the plainest search.

use std::collections::{BTreeSet, VecDeque};

use slip_rules::{Cell, Direction, Goal, Level, Tile};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    pub thief: Cell,
    /// The letter of each treasure and monster.
    pub things: std::collections::BTreeMap<Cell, char>,
}

pub enum Upshot {
    NoMove,
    Won,
    Dead,
    Moved(State),
}

pub fn start(level: &Level) -> State {
    let letters = level.tiles().map(|(cell, tile)| (cell, tile.letter()));
    State {
        thief: level.cells_of(Tile::THIEF).next().unwrap(),
        things: letters.filter(|it| !".#oX@".contains(it.1)).collect(),
    }
}

fn facing(letter: char) -> Option<Direction> {
    let index = "^>v<URDL".find(letter)?;
    Some(Direction::ALL[index % 4])
}

fn next(level: &Level, cell: Cell, way: Direction) -> Option<Cell> {
    Some(way.from(cell)).filter(|to| !level.has_wall(cell, way) && level.tile(*to) != Tile::Block)
}

/// Slides until something stops it, or it enters one of `ends`.
fn slide(level: &Level, state: &mut State, mut at: Cell, way: Direction, ends: &[Tile]) -> Cell {
    while let Some(to) = next(level, at, way) {
        if let Some(letter) = state.things.get(&to) {
            if facing(*letter) != Some(way.opposite()) {
                state.things.remove(&to);
            }
            break;
        }
        at = to;
        if ends.contains(&level.tile(at)) {
            break;
        }
    }
    at
}

pub fn play(level: &Level, before: &State, way: Direction) -> Upshot {
    let is_open = match level.goal {
        Goal::Loot => !before.things.values().any(|letter| *letter == '$'),
        Goal::Clear => before.things.is_empty(),
        Goal::Exit => true,
    };
    let ends = &[Tile::Pit, Tile::Exit][..1 + usize::from(is_open)];
    let mut state = before.clone();
    state.thief = slide(level, &mut state, before.thief, way, ends);
    match level.tile(state.thief) {
        _ if state == *before => return Upshot::NoMove,
        Tile::Pit => return Upshot::Dead,
        Tile::Exit if is_open && state.thief != before.thief => return Upshot::Won,
        _ => {}
    }

    loop {
        let settled = state.clone();
        for away in Direction::ALL.into_iter().rev() {
            let beside = next(level, state.thief, away);
            if let Some(from) = beside.filter(|cell| state.things.get(cell) == Some(&'g')) {
                state.things.remove(&from);
                let to = slide(level, &mut state, from, away, &[Tile::Pit]);
                if level.tile(to) != Tile::Pit {
                    state.things.insert(to, 'g');
                }
            }
        }
        if state == settled {
            break;
        }
    }

    for (&(mut at), &letter) in &state.things {
        let Some(way) = facing(letter) else { continue };
        while let Some(to) = next(level, at, way).filter(|to| !state.things.contains_key(to)) {
            if to == state.thief {
                return Upshot::Dead;
            }
            if !letter.is_ascii_uppercase() {
                break;
            }
            at = to;
        }
    }
    Upshot::Moved(state)
}

/// The length of a shortest solution.
pub fn shortest(level: &Level) -> Option<usize> {
    let mut met = BTreeSet::from([start(level)]);
    let mut queue = VecDeque::from([(start(level), 0)]);
    while let Some((state, moves)) = queue.pop_front() {
        for way in Direction::ALL {
            match play(level, &state, way) {
                Upshot::Won => return Some(moves + 1),
                Upshot::Moved(next) if met.insert(next.clone()) => {
                    queue.push_back((next, moves + 1))
                }
                _ => {}
            }
        }
    }
    None
}

/// How many lines of at most so many moves win.
pub fn wins_within(level: &Level, state: &State, moves: usize) -> usize {
    let wins = |way| match play(level, state, way) {
        _ if moves == 0 => 0,
        Upshot::Won => 1,
        Upshot::Moved(next) => wins_within(level, &next, moves - 1),
        _ => 0,
    };
    Direction::ALL.into_iter().map(wins).sum()
}
