//! How each thing looks.

use std::sync::LazyLock;

use slip_rules::{Cell, Direction, Kind, Piece, Tile};
use stage::Look;
use stage::palette::{ASH, GOLD, LEAF, LILAC, MIST, ORANGE, SKY, SLATE, STONE, TAN, TEAL};
use stage::words::counted;
use stage::{Sheet, Sprite};
use ui::Node;
use wallop::{Color, Point};

use crate::progress::Win;

static SHEET: LazyLock<Sheet> = LazyLock::new(|| {
    Sheet::embedded(&[
        include_str!("../art/creatures.txt"),
        include_str!("../art/pieces.txt"),
        include_str!("../art/ground.txt"),
    ])
});

pub fn sheet() -> &'static Sheet {
    &SHEET
}

pub fn sprite(name: &str) -> Option<&'static Sprite> {
    SHEET.get(name)
}

pub fn point(cell: Cell) -> Point {
    pair(cell).into()
}

pub fn pair(cell: Cell) -> (i32, i32) {
    (cell.x, cell.y)
}

pub fn named(name: &str, glyph: char, color: Color) -> Look {
    SHEET.look(name, glyph, color)
}

/// A tile that has several looks takes one by `variant`. Its glyph is its letter in a level file.
pub fn tile(tile: Tile, variant: u32) -> Look {
    let (name, color) = match tile {
        Tile::Floor => ("floor_0".to_owned(), STONE),
        Tile::Block => (format!("block_{}", variant % 2), MIST),
        Tile::Pit => ("pit".to_owned(), ASH),
        Tile::Exit => ("exit_open".to_owned(), TEAL),
        Tile::Plate => ("plate".to_owned(), SKY),
        Tile::Gate => ("gate".to_owned(), SKY),
        Tile::Piece(Kind::Crate) => ("crate".to_owned(), TAN),
        Tile::Piece(Kind::Thief) => ("thief".to_owned(), TEAL),
        Tile::Piece(Kind::Treasure) => (format!("treasure_{}", variant % 3), GOLD),
        Tile::Piece(Kind::Goblin) => ("goblin".to_owned(), LEAF),
        Tile::Piece(Kind::Hobgoblin(way)) => (format!("hobgoblin_{}", way.name()), ORANGE),
        Tile::Piece(Kind::Eye(way)) => (format!("eye_{}", way.name()), LILAC),
    };
    named(&name, tile.letter(), color)
}

pub fn piece(piece: Piece) -> Look {
    tile(Tile::Piece(piece.kind), piece.id.into())
}

pub fn star(is_earned: bool) -> Look {
    match is_earned {
        true => named("star", '★', GOLD),
        false => named("star_empty", '☆', SLATE),
    }
}

/// So many of three, to stand beside text. After a win with help, a lamp takes the place of the third.
pub fn small_stars<'a>(win: Option<Win>, par: Option<usize>) -> Node<'a> {
    let earned = win.map_or(0, |win| win.stars(par));
    let had_help = win.is_some_and(|win| win.had_help);
    let stars = (0..3).map(|place| {
        if had_help && place == 2 {
            return ui::icon(named("small_lamp", '?', SKY));
        }
        let name = if place < earned {
            "small_star"
        } else {
            "small_star_empty"
        };
        let sprite = ui::icons::named(name).sprite;
        ui::icon(Look {
            sprite,
            ..star(place < earned)
        })
    });
    ui::row(stars)
        .rigid()
        .label(&(counted(earned as i64, "star") + if had_help { ", with help" } else { "" }))
}

pub fn arrow(way: Direction) -> char {
    ['↑', '→', '↓', '←'][way as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tile_has_a_sprite_in_every_variant() {
        for found in "@X$go#.^>v<URDL=_n".chars().filter_map(Tile::of_letter) {
            assert!((0..6).all(|variant| tile(found, variant).sprite.is_some()));
        }
    }
}
