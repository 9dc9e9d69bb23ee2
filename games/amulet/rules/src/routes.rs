//! Ways across the floor as the player knows it, for the autopilot and the bot.

use grid::{Cell, cheapest_path, path_to_nearest};

use crate::{Action, Seen, Terrain};

/// Whether a cell is known to be passable, and not known to be trapped.
pub(crate) fn is_open(seen: &Seen, cell: Cell) -> bool {
    seen.terrain(cell).is_some_and(Terrain::is_passable) && seen.trap(cell).is_none()
}

/// Whether standing on a cell would show something not yet seen. It always does so,
/// since every neighbour is in sight, and that is why exploring cannot loop.
pub(crate) fn is_frontier(seen: &Seen, cell: Cell) -> bool {
    cell.neighbours().into_iter().any(|next| {
        !seen.is_explored(next)
            && seen.size().contains(next)
            && seen.terrain(next) != Some(Terrain::Wall)
    })
}

/// The way to the nearest goal over open cells that are `allowed`.
pub(crate) fn to_nearest(
    seen: &Seen,
    allowed: impl Fn(Cell) -> bool,
    is_goal: impl Fn(Cell) -> bool,
) -> Option<Vec<Cell>> {
    let passable = |cell| is_open(seen, cell) && allowed(cell);
    path_to_nearest(seen.size(), seen.player().cell, passable, is_goal)
}

/// The way to one cell over open cells that are `allowed`.
pub(crate) fn to_cell(
    seen: &Seen,
    allowed: impl Fn(Cell) -> bool,
    goal: Cell,
) -> Option<Vec<Cell>> {
    let cost = |cell| (is_open(seen, cell) && allowed(cell)).then_some(1);
    cheapest_path(seen.size(), seen.player().cell, goal, cost)
}

/// The first step along a path; none if it is empty.
pub(crate) fn first_step(seen: &Seen, path: &[Cell]) -> Option<Action> {
    seen.player().cell.dir_to(*path.first()?).map(Action::Step)
}
