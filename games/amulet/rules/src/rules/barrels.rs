//! Barrels of powder, which roll and explode.

use grid::{Cell, Dir};

use super::effects::PowerUse;
use super::pending::Pending;
use super::{noise, powers, residues};
use crate::field::Field;
use crate::slide::ray;
use crate::world::State;
use crate::{ActorId, Area, Effect, Event, Harm, Power, Residue, Sound, Span, Terrain};

const ROLL_CELLS: usize = 6;
const BLAST_DAMAGE: Span = Span::new(8, 13);
const BLAST_RADIUS: u8 = 1;
const HEARD_FROM: u8 = 16;

/// Any barrel on a cell rolls until something stops it, and explodes there. One that cannot roll
/// at all only splits and spills, and water or a chasm swallows one.
pub(super) fn roll(state: &mut State, by: Option<ActorId>, from: Cell, dir: Dir) {
    if state.level.at(from) != Terrain::Barrel || state.is_over() {
        return;
    }
    let is_swallowed = |cell| matches!(state.level.at(cell), Terrain::Water | Terrain::Chasm);
    let mut to = from;
    for next in ray(from, dir).take(ROLL_CELLS) {
        if is_swallowed(to) || state.level.at(next).is_solid() || state.creature_at(next).is_some()
        {
            break;
        }
        to = next;
    }
    if to != from && !is_swallowed(to) {
        state.pending.push_back(Pending::Explosion(to));
    }

    let left = if to == from {
        Terrain::Oil
    } else {
        Terrain::Floor
    };
    state.set_ground(from, left);
    state.emit_changes();
    let by = by.and_then(|id| state.actor_in_sight(id));
    state
        .perception
        .emit_at(from, Event::Rolled { by, from, to });
}

/// A barrel rolls down each lane of an area, and stays where it is stopped. Returns those who stopped one.
pub(super) fn bowl(state: &mut State, area: &Area) -> Vec<ActorId> {
    let mut struck = Vec::new();
    for lane in area.cells.chunk_by(|cell, next| cell.is_adjacent(*next)) {
        let is_clear =
            |cell: &&Cell| !state.ground(**cell).is_solid() && state.creature_at(**cell).is_none();
        let rolled = lane.iter().take_while(is_clear).count();
        struck.extend(
            lane.get(rolled)
                .and_then(|cell| state.creature_at(*cell))
                .map(|body| body.id),
        );
        if let [from, .., to] = lane[..rolled] {
            let event = Event::Bowled { from, to };
            state.perception.emit_at(to, event);
            residues::leave(state, Residue::Barrel, &[to]);
        }
    }
    struck
}

/// Sets off any barrel on a cell.
pub(super) fn light(state: &mut State, cell: Cell) {
    if state.level.at(cell) == Terrain::Barrel && !state.is_over() {
        state.set_ground(cell, Terrain::Ash);
        state.pending.push_back(Pending::Explosion(cell));
    }
}

/// What a barrel does when it explodes.
pub fn barrel_blast() -> Power {
    Power {
        name: "barrel".into(),
        radius: BLAST_RADIUS,
        effects: [Effect::Fire(BLAST_DAMAGE), Effect::Push(1)].into(),
        ..Power::default()
    }
}

pub(super) fn explode(state: &mut State, cell: Cell) {
    let power = barrel_blast();
    let usage = PowerUse {
        harm: Some(Harm::Explosion),
        ..PowerUse::at(cell, &power)
    };
    if !state.in_sight(cell) {
        noise::emit_sound(state, Sound::Boom, cell, HEARD_FROM);
    }
    let area = Area::around(state, cell, power.radius, &power.effects);
    powers::burst(state, &usage, &area);
}
