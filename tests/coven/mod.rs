//! Coven, through its real screens and commands.

mod battle;
mod runs;
mod strays;

use crate::support::driver::Driver;
use coven_rules::{Battle, Cell, Mode, World};
use coven_ui::{Play, title};
use stage::Setup;

fn driver_in(setup: &Setup, world: (World, coven_rules::Seen)) -> Driver {
    Driver::new(setup.clone(), |context| {
        vec![Box::new(title()), Box::new(Play::in_world(world, context))]
    })
}

/// A battle drawn as text, in the corner of a map of the usual size.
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

/// A word of `--keys` for the mouse on a cell.
fn mouse(verb: &str, cell: Cell) -> String {
    format!("{verb}:{},{} ", 40 + 80 * cell.x, 40 + 80 * cell.y)
}
