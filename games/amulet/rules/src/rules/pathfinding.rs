//! Monsters' pathfinding. A monster knows every hazard, and avoids those that it can.

use grid::{Cell, cheapest_path, line};

use crate::field::Field;
use crate::world::State;
use crate::{Combatant, Peril, Terrain, Trait};

/// A hunter goes round another monster, a web or gas if the way is no more than this much longer.
const DETOUR: u32 = 6;
/// Other monsters are in its way only within this many steps, since the rest will have moved.
const CROWD_RADIUS: i32 = 2;
/// How much farther from the player than it is now a hunter looks for a way round.
const SEARCH_MARGIN: i32 = 5;

/// The price of entering a cell, whoever is on it; none if it will not.
fn price(state: &State, who: &Combatant, cell: Cell) -> Option<u32> {
    let ground = state.level.at(cell);
    let is_barred = ground.is_solid() && ground != Terrain::ClosedDoor;
    if is_barred || (ground != Terrain::Water && who.has(&Trait::Swims)) {
        return None;
    }
    match Peril::on(state, who, cell) {
        None => Some(1),
        Some(Peril::Web | Peril::Gas(_)) => Some(DETOUR),
        Some(Peril::Chasm | Peril::Fire | Peril::Trap) => None,
    }
}

/// Whether a cell is empty and harmless to it.
pub(super) fn is_free(state: &State, who: &Combatant, cell: Cell) -> bool {
    price(state, who, cell) == Some(1) && state.creature_at(cell).is_none()
}

pub(super) fn free_neighbours(state: &State, who: &Combatant) -> impl Iterator<Item = Cell> {
    let neighbours = who.body.cell.neighbours().into_iter();
    neighbours.filter(|next| is_free(state, who, *next))
}

/// With no way to the player, it comes as near as it can.
pub(super) fn step_closer(state: &State, who: &Combatant) -> Option<Cell> {
    let (from, player) = (who.body.cell, state.player.cell);
    // Most chases are across open ground, where a straight line avoids a path search.
    let mut straight = line(from, player).take_while(|cell| *cell != player);
    if straight.all(|cell| is_free(state, who, cell)) {
        return line(from, player).next().filter(|next| *next != player);
    }

    let bound = from.distance(player) + SEARCH_MARGIN;
    let cost = |cell: Cell| {
        if cell == player {
            return Some(1);
        }
        let price = (cell.distance(player) <= bound).then(|| price(state, who, cell))??;
        let is_crowded = cell.distance(from) <= CROWD_RADIUS && state.creature_at(cell).is_some();
        Some(if is_crowded { DETOUR } else { price })
    };
    match cheapest_path(state.level.size(), from, player, cost) {
        Some(path) => (path.first().copied()).filter(|next| state.creature_at(*next).is_none()),
        None => free_neighbours(state, who)
            .min_by_key(|cell| cell.distance_squared(player))
            .filter(|cell| cell.distance_squared(player) < from.distance_squared(player)),
    }
}

pub(super) fn step_away(state: &State, who: &Combatant) -> Option<Cell> {
    let remoteness = |cell: &Cell| cell.distance_squared(state.player.cell);
    free_neighbours(state, who)
        .max_by_key(remoteness)
        .filter(|to| remoteness(to) > remoteness(&who.body.cell))
}
