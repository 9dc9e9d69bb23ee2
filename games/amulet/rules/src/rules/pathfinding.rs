//! Monsters' pathfinding. A monster knows every hazard, and avoids those that it can.

use grid::{Cell, cheapest_path, line, path_to_nearest};

use crate::field::Field;
use crate::world::State;
use crate::{Combatant, Peril, Shape, Terrain, Trait};

/// A hunter goes round another monster, a web or gas if the way is no more than this much longer.
const DETOUR: u32 = 6;
/// Other monsters are in its way only within this many steps, since the rest will have moved.
const CROWD_RADIUS: i32 = 2;
/// The price of entering a cell, whoever is on it; none if it will not.
fn price(state: &State, who: &Combatant, cell: Cell) -> Option<u32> {
    let ground = state.level.at(cell);
    let is_barred = ground.is_solid() && ground != Terrain::ClosedDoor;
    if is_barred
        || state.is_too_tight(who, cell)
        || (ground != Terrain::Water && who.has(&Trait::Swims))
    {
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

/// With no way to the player, it comes as near as it can if it has something to throw, and otherwise
/// takes cover.
pub(super) fn step_closer(state: &State, who: &Combatant) -> Option<Cell> {
    let (from, player) = (who.body.cell, state.player.cell);
    // Most chases are across open ground, where a straight line avoids a path search.
    let mut straight = line(from, player).take_while(|cell| *cell != player);
    if straight.all(|cell| is_free(state, who, cell)) {
        return line(from, player).next().filter(|next| *next != player);
    }

    let cost = |cell: Cell| {
        if cell == player {
            return Some(1);
        }
        let price = price(state, who, cell)?;
        let is_crowded = cell.distance(from) <= CROWD_RADIUS && state.creature_at(cell).is_some();
        Some(if is_crowded { DETOUR } else { price })
    };
    match cheapest_path(state.level.size(), from, player, cost) {
        Some(path) => (path.first().copied()).filter(|next| state.creature_at(*next).is_none()),
        None if !is_ranged(state, who) => step_to_cover(state, who),
        None => free_neighbours(state, who)
            .min_by_key(|cell| cell.distance_squared(player))
            .filter(|cell| cell.distance_squared(player) < from.distance_squared(player)),
    }
}

fn is_ranged(state: &State, who: &Combatant) -> bool {
    let powers = state
        .monster(who.body.id)
        .into_iter()
        .flat_map(|it| state.kind_of(it).cycle_from(who.body.next_power));
    let mut aimed = powers.filter(|(_, it)| it.takes_target() && it.shape != Shape::Charge);
    aimed.any(|(_, power)| power.range > 1)
}

fn step_to_cover(state: &State, who: &Combatant) -> Option<Cell> {
    let (is_open, is_cover) = (
        |cell| is_free(state, who, cell),
        |cell| !state.in_sight(cell),
    );
    match path_to_nearest(state.size(), who.body.cell, is_open, is_cover) {
        Some(way) => way.first().copied(),
        None => step_away(state, who),
    }
}

pub(super) fn step_away(state: &State, who: &Combatant) -> Option<Cell> {
    let remoteness = |cell: &Cell| cell.distance_squared(state.player.cell);
    free_neighbours(state, who)
        .max_by_key(remoteness)
        .filter(|to| remoteness(to) > remoteness(&who.body.cell))
}
