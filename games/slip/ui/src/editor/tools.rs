//! What the editor paints with.

use slip_rules::{Cell, Direction, Kind, Level, Tile};
use stage::Look;
use stage::palette::TAN;

use crate::{art, words};

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Tile(Tile),
    Wall,
}

/// Each tool, under its key.
pub fn all(facing: Direction) -> impl Iterator<Item = (char, Tool)> {
    let pieces = [
        Kind::Thief,
        Kind::Treasure,
        Kind::Goblin,
        Kind::Hobgoblin(facing),
        Kind::Eye(facing),
    ];
    let tiles = pieces
        .map(Tile::Piece)
        .into_iter()
        .chain([Tile::Exit, Tile::Pit, Tile::Block]);
    let tools = tiles
        .map(Tool::Tile)
        .chain([Tool::Wall, Tool::Tile(Tile::Floor)])
        .chain([Tile::Piece(Kind::Crate), Tile::Plate, Tile::Gate].map(Tool::Tile));
    "1234567890bpi".chars().zip(tools)
}

impl Tool {
    pub fn name(self) -> &'static str {
        match self {
            Tool::Tile(Tile::Floor) => "Erase",
            Tool::Tile(tile) => words::explain(tile).0,
            Tool::Wall => "Wall",
        }
    }

    /// As its tile shows it.
    pub fn icon(self) -> Look {
        let sprite = match self {
            Tool::Tile(Tile::Floor) => ui::icons::named("eraser").sprite,
            Tool::Tile(_) | Tool::Wall => self.look().sprite,
        };
        Look {
            sprite,
            ..self.look()
        }
    }

    pub fn look(self) -> Look {
        match self {
            Tool::Tile(tile) => art::tile(tile, 0),
            Tool::Wall => art::named("thin_wall", '┃', TAN),
        }
    }
}

/// The same tile a quarter turn on, if it faces a way.
pub fn turned(tile: Tile) -> Option<Tile> {
    match tile {
        Tile::Piece(kind) => Some(Tile::Piece(kind.turned(kind.facing()?.clockwise()))),
        _ => None,
    }
}

/// What painting with `tile` puts on a cell: a piece that is there already is turned.
pub fn painted(level: &Level, cell: Cell, tile: Tile) -> Tile {
    let mut turns = std::iter::successors(Some(tile), |it| turned(*it)).take(4);
    let there = turns.find(|it| *it == level.tile(cell));
    there.and_then(turned).unwrap_or(tile)
}
