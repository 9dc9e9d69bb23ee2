//! Paths across the floor as the player knows it, for the autopilot and the bot.

use grid::{Cell, cheapest_path, path_to_nearest};

use crate::{Action, Combatant, Hazard, Seen, Terrain, Trait};

/// A way goes through a web rather than be this many steps longer.
const WEB_DETOUR: u32 = 12;

/// Whether a cell is known to be passable, and not known to hold a trap, fire or gas that would
/// harm the player. Only a player with permanent flight is routed over a chasm.
pub(crate) fn is_open(seen: &Seen, cell: Cell) -> bool {
    let player = Combatant::player(&seen.hero().stats, seen.player());
    let is_crossable = seen.terrain(cell).is_some_and(|terrain| {
        terrain.is_passable() || (terrain == Terrain::Chasm && player.has(&Trait::Flies))
    });
    is_crossable
        && (seen.trap(cell).is_none() || player.resists(Hazard::Traps))
        && (seen.fume(cell)).is_none_or(|fume| player.resists(fume.hazard()))
}

fn would_stick(seen: &Seen, cell: Cell) -> bool {
    seen.terrain(cell) == Some(Terrain::Web)
        && !(seen.hero().stats.traits).contains(&Trait::Immune(Hazard::Webs))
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

/// The way to the nearest goal over open cells that are `allowed`, through no web if it can be.
pub(crate) fn to_nearest(
    seen: &Seen,
    allowed: impl Fn(Cell) -> bool,
    is_goal: impl Fn(Cell) -> bool,
) -> Option<Vec<Cell>> {
    let search = |passable: &dyn Fn(Cell) -> bool| {
        path_to_nearest(seen.size(), seen.player().cell, passable, &is_goal)
    };
    let passable = |cell| is_open(seen, cell) && allowed(cell);
    let path = search(&passable)?;
    if path.iter().any(|cell| would_stick(seen, *cell)) {
        return search(&|cell| passable(cell) && !would_stick(seen, cell)).or(Some(path));
    }
    Some(path)
}

/// Whether there is a way to a goal, if gas and fire are no bar.
pub(crate) fn lies_beyond_fumes(seen: &Seen, is_goal: impl Fn(Cell) -> bool) -> bool {
    let passable = |cell| {
        let is_ground = seen.terrain(cell).is_some_and(Terrain::is_passable);
        is_open(seen, cell) || (seen.fume(cell).is_some() && is_ground && seen.trap(cell).is_none())
    };
    path_to_nearest(seen.size(), seen.player().cell, passable, is_goal).is_some()
}

/// The way to one cell over open cells that are `allowed`.
pub(crate) fn to_cell(
    seen: &Seen,
    allowed: impl Fn(Cell) -> bool,
    goal: Cell,
) -> Option<Vec<Cell>> {
    let price = |cell| {
        if would_stick(seen, cell) {
            WEB_DETOUR
        } else {
            1
        }
    };
    let cost = |cell| (is_open(seen, cell) && allowed(cell)).then(|| price(cell));
    cheapest_path(seen.size(), seen.player().cell, goal, cost)
}

/// The first step along a path; none if it is empty.
pub(crate) fn first_step(seen: &Seen, path: &[Cell]) -> Option<Action> {
    seen.player().cell.dir_to(*path.first()?).map(Action::Step)
}
