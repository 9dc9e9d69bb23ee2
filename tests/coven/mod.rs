//! Coven, through its real screens and commands.

mod battle;
mod progress;
mod runs;
mod strays;

use crate::support::driver::Driver;
use coven_rules::{Battle, Cell, Mode, World};
use coven_ui::{Play, title};
use stage::{Board, Setup};
use wallop::Point;

fn driver_in(setup: &Setup, world: (World, coven_rules::Seen)) -> Driver {
    Driver::new(setup.clone(), |context| {
        vec![Box::new(title()), Box::new(Play::in_world(world, context))]
    })
}

/// A battle drawn as text, in the corner of a map of 13 cells by 9.
fn sketch(map: &str) -> Battle {
    let mut rows: Vec<String> = map
        .split_whitespace()
        .map(|row| format!("{row:.<13}"))
        .collect();
    rows.resize(9, ".".repeat(13));
    Battle::sketch(&rows.join(" "))
}

fn fighting(battle: Battle) -> Driver {
    driver_in(
        &Setup::default(),
        World::in_battle(1, Mode::Campaign, battle),
    )
}

/// A word of `--keys` for the mouse on a cell of such a map.
fn mouse(verb: &str, cell: Cell) -> String {
    format!("{verb}:{},{} ", 64 + 76 * cell.x, 72 + 76 * cell.y)
}

/// The same for any battle, on a screen of any shape.
fn pointer(driver: &Driver, battle: &Battle, verb: &str, cell: Cell) -> String {
    let (view, size) = (driver.element("The battle").rect, battle.ground.size());
    let mut sides = Point::from((size.width, size.height));
    let mut offset = Point::from((cell.x, cell.y)) - (sides - Point::new(1.0, 1.0)) * 0.5;
    if view.height > view.width {
        (sides, offset) = (
            Point::new(sides.y, sides.x),
            Point::new(offset.y, -offset.x),
        );
    }
    // Room for heads above the top row moves the board down by less than a quarter of a cell.
    let side = Board::filling(driver.0.stack.viewport(), view, sides.x, sides.y + 0.5)
        .cell
        .x;
    let place = view.middle() + offset * side;
    format!("{verb}:{},{} ", place.x as i32, place.y as i32)
}
