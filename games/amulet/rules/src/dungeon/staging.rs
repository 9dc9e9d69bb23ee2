//! Plain rooms: each has a band's den, beside something that the player can turn against it.

use grid::{Cell, Dice, DistanceMap, Grid};

use super::chamber::Chamber;
use super::{caves, crypt, halls};
use crate::Terrain::{self, Barrel, Brazier, Chasm, Grass, Oil, Rubble, TallGrass, Water, Web};
use crate::{Biome, Span};

/// The things to use, dealt in turn so that no two rooms running have the same.
pub(super) struct Stagings {
    biome: Biome,
    deck: Vec<Terrain>,
}

impl Stagings {
    pub fn new(biome: Biome, dice: &mut Dice) -> Self {
        let mut deck = match biome {
            Biome::Halls => vec![Chasm, Barrel, Water, TallGrass],
            Biome::Caves => vec![Chasm, Water, Web, Barrel],
            Biome::Crypt => vec![Chasm, Barrel, Oil, Water],
        };
        dice.shuffle(&mut deck);
        Self { biome, deck }
    }

    pub fn room<'a>(&mut self, dice: &mut Dice) -> Chamber<'a> {
        self.deck.rotate_left(1);
        let thing = self.deck[0];
        loop {
            let mut room = match self.biome {
                Biome::Halls => halls::room(dice),
                Biome::Caves => caves::room(dice),
                Biome::Crypt => crypt::room(dice),
            };
            lay(&mut room, thing, dice);
            if let Some(den) = den(&room, thing, dice).filter(|den| is_joined(&room, *den)) {
                return Chamber::with_den(&room, den);
            }
        }
    }
}

/// A cell that is at least so many from the room's edge.
pub(super) fn any_cell(room: &Grid<Terrain>, inset: i32, dice: &mut Dice) -> Cell {
    let size = room.size();
    Cell::new(
        dice.range(inset, size.width - 1 - inset),
        dice.range(inset, size.height - 1 - inset),
    )
}

/// Only on plain ground.
pub(super) fn put(room: &mut Grid<Terrain>, cell: Cell, terrain: Terrain) {
    if room.get(cell).is_some_and(|it| it.is_ground()) {
        room[cell] = terrain;
    }
}

/// Grows a ragged patch of so many cells, and returns them.
pub(super) fn patch(
    room: &mut Grid<Terrain>,
    from: Cell,
    terrain: Terrain,
    cells: Span,
    dice: &mut Dice,
) -> Vec<Cell> {
    let mut near: Vec<(i64, Cell)> = (room.iter().filter(|(_, it)| it.is_ground()))
        .map(|(cell, _)| {
            (
                2 * cell.distance_squared(from) + i64::from(dice.below(5)),
                cell,
            )
        })
        .collect();
    near.sort_unstable();
    let near: Vec<Cell> = near
        .into_iter()
        .take(cells.roll(dice) as usize)
        .map(|it| it.1)
        .collect();
    near.iter().for_each(|cell| room[*cell] = terrain);
    near
}

fn lay(room: &mut Grid<Terrain>, thing: Terrain, dice: &mut Dice) {
    let centre = any_cell(room, 2, dice);
    let spot = |dice: &mut Dice| centre + Cell::new(dice.range(-2, 2), dice.range(-2, 2));
    match thing {
        Barrel => {
            patch(room, centre, Oil, Span::new(0, 3), dice);
            for _ in 0..3 {
                put(room, any_cell(room, 1, dice), Barrel);
            }
        }
        Chasm => {
            patch(room, centre, Rubble, Span::new(8, 11), dice);
            patch(room, centre, Chasm, Span::new(4, 8), dice);
        }
        Water => _ = patch(room, centre, Water, Span::new(10, 15), dice),
        // What burns has a flame or a keg beside it.
        TallGrass => {
            patch(room, centre, Grass, Span::new(22, 28), dice);
            patch(room, centre, TallGrass, Span::new(4, 6), dice);
            put(room, spot(dice), Brazier);
        }
        _ => {
            patch(room, centre, thing, Span::new(7, 11), dice);
            put(
                room,
                spot(dice),
                if thing == Web { Barrel } else { Brazier },
            );
        }
    }
}

/// A bare cell next to the thing, with room round it for a band.
fn den(room: &Grid<Terrain>, thing: Terrain, dice: &mut Dice) -> Option<Cell> {
    let suits = |cell: &Cell| {
        let around = cell
            .neighbours()
            .map(|next| room.get(next).copied().unwrap_or(Terrain::Wall));
        is_bare(room[*cell])
            && around.contains(&thing)
            && around.into_iter().filter(|it| is_bare(*it)).count() >= 4
    };
    let cells: Vec<Cell> = room.size().cells().filter(suits).collect();
    dice.pick(&cells).copied()
}

/// Whether ground is dry, and neither hides nor holds what is on it.
pub(super) fn is_bare(terrain: Terrain) -> bool {
    matches!(
        terrain,
        Terrain::Floor | Grass | Rubble | Terrain::Ash | Oil
    )
}

fn is_joined(room: &Grid<Terrain>, from: Cell) -> bool {
    let walk = DistanceMap::new(room.size(), from, |cell| room[cell].is_walkable());
    room.iter()
        .all(|(cell, terrain)| !terrain.is_walkable() || walk.get(cell).is_some())
}
