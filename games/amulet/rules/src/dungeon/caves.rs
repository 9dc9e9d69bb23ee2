//! Caves: noise smoothed into caverns, of which the largest is kept.

use grid::{Cell, Dice, Dir, Grid, Size};

use crate::Terrain;

const ROCK_PERCENT: i32 = 46;
const SMOOTHINGS: u32 = 3;
/// The least share of the floor that the cavern must cover.
const LEAST_OPEN_PERCENT: i32 = 42;

pub(super) fn dig(size: Size, dice: &mut Dice) -> Grid<Terrain> {
    loop {
        let mut rock = Grid::from_fn(size, |cell| {
            !size.surrounds(cell) || dice.percent(ROCK_PERCENT)
        });
        for _ in 0..SMOOTHINGS {
            rock = smooth(&rock);
        }

        let cavern = largest_cavern(rock);
        if cavern.len() as i32 * 100 >= size.width * size.height * LEAST_OPEN_PERCENT {
            let mut terrain = Grid::new(size, Terrain::Wall);
            for cell in cavern {
                terrain[cell] = Terrain::Floor;
            }
            return terrain;
        }
    }
}

/// Each cell follows the majority of the nine around and including it.
fn smooth(rock: &Grid<bool>) -> Grid<bool> {
    Grid::from_fn(rock.size(), |cell| {
        if !rock.size().surrounds(cell) {
            return true;
        }
        let around = cell.neighbours().iter().filter(|next| rock[**next]).count();
        around + usize::from(rock[cell]) >= 5
    })
}

/// Joined by straight steps only, so that no way on is a crack between two corners.
fn largest_cavern(mut filled: Grid<bool>) -> Vec<Cell> {
    let mut largest = Vec::new();
    for start in filled.size().cells() {
        let mut cavern = Vec::new();
        let mut open = Vec::from_iter((!filled[start]).then_some(start));
        while let Some(cell) = open.pop() {
            if !std::mem::replace(&mut filled[cell], true) {
                cavern.push(cell);
                open.extend(Dir::CARDINAL.map(|dir| cell.step(dir)));
            }
        }
        if cavern.len() > largest.len() {
            largest = cavern;
        }
    }
    largest
}
