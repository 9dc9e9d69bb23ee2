//! The rules again, written from the manual on a grid of letters, and the plainest search.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use slip_rules::{Cell, Direction, Goal, Level, Tile};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    pub thief: Cell,
    /// The letter of each treasure, monster and crate.
    pub things: BTreeMap<Cell, char>,
    pub pits: BTreeSet<Cell>,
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
        things: letters.filter(|it| !".#oX@_n".contains(it.1)).collect(),
        pits: level.cells_of(Tile::Pit).collect(),
    }
}

fn facing(letter: char) -> Option<Direction> {
    let index = "^>v<URDL".find(letter)?;
    Some(Direction::ALL[index % 4])
}

/// A level, with its gates as they stand in some state.
#[derive(Clone, Copy)]
struct Room<'a> {
    level: &'a Level,
    is_held: bool,
}

impl Room<'_> {
    fn of<'a>(level: &'a Level, state: &State) -> Room<'a> {
        let mut standing = state.things.keys().chain([&state.thief]);
        let is_held = standing.any(|cell| level.tile(*cell) == Tile::Plate);
        Room { level, is_held }
    }

    fn next(self, state: &State, cell: Cell, way: Direction) -> Option<Cell> {
        let to = way.from(cell);
        let is_open = match self.level.tile(to) {
            Tile::Block => false,
            Tile::Gate => self.is_held || state.things.contains_key(&to) || state.thief == to,
            _ => true,
        };
        (is_open && !self.level.has_wall(cell, way)).then_some(to)
    }

    /// Slides until something stops it, or it enters a pit or, if it can leave, an exit.
    fn slide(self, state: &mut State, mut at: Cell, way: Direction, can_leave: bool) -> Cell {
        while let Some(to) = self.next(state, at, way) {
            match state.things.get(&to) {
                Some('=') => self.send(state, to, way),
                Some(letter) if facing(*letter) == Some(way.opposite()) => {}
                Some(_) => _ = state.things.remove(&to),
                None => {
                    at = to;
                    let has_left = can_leave && self.level.tile(at) == Tile::Exit;
                    if !state.pits.contains(&at) && !has_left {
                        continue;
                    }
                }
            }
            break;
        }
        at
    }

    /// Slides a goblin or a crate.
    fn send(self, state: &mut State, from: Cell, way: Direction) {
        let letter = state.things.remove(&from).unwrap();
        let to = self.slide(state, from, way, false);
        if !state.pits.contains(&to) {
            state.things.insert(to, letter);
        } else if letter == '=' {
            state.pits.remove(&to);
        }
    }
}

pub fn play(level: &Level, before: &State, way: Direction) -> Upshot {
    let is_open = match level.goal {
        Goal::Loot => !before.things.values().any(|letter| *letter == '$'),
        Goal::Clear => before.things.values().all(|letter| *letter == '='),
        Goal::Exit => true,
    };
    let (room, mut state) = (Room::of(level, before), before.clone());
    state.thief = room.slide(&mut state, before.thief, way, is_open);
    match level.tile(state.thief) {
        _ if state == *before => return Upshot::NoMove,
        _ if state.pits.contains(&state.thief) => return Upshot::Dead,
        Tile::Exit if is_open && state.thief != before.thief => return Upshot::Won,
        _ => {}
    }

    loop {
        let settled = state.clone();
        for away in Direction::ALL.into_iter().rev() {
            let beside = room.next(&state, state.thief, away);
            if let Some(from) = beside.filter(|cell| state.things.get(cell) == Some(&'g')) {
                room.send(&mut state, from, away);
            }
        }
        if state == settled {
            break;
        }
    }

    let room = Room::of(level, &state);
    for (&(mut at), &letter) in &state.things {
        let Some(way) = facing(letter) else { continue };
        while let Some(to) =
            (room.next(&state, at, way)).filter(|to| !state.things.contains_key(to))
        {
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
