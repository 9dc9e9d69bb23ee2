//! What the ground and the air do to whoever is there.

use super::pending::Pending;
use super::{gifts, health, inventory, statuses};
use crate::field::Field;
use crate::world::State;
use crate::{ActorId, Cause, Event, Fume, Harm, Hazard, Peril, Status, Terrain};

const WEB_TURNS: u32 = 4;
const POISON_TURNS: u32 = 4;
const SPORE_TURNS: u32 = 4;

/// A creature has come to a cell.
pub(super) fn enter(state: &mut State, id: ActorId) {
    let Some(who) = state.who(id) else {
        return;
    };
    let cell = who.body.cell;
    if state.has_trap(cell) && !who.resists(Hazard::Traps) {
        state.pending.push_back(Pending::Trap(cell));
    }
    if state.level.at(cell) == Terrain::TallGrass {
        state.set_ground(cell, Terrain::Grass);
    }

    if id.is_player() {
        state.refresh_view();
        inventory::pick_up_all(state);
        gifts::offer(state);
    } else if state.in_sight(cell) {
        state.emit_changes();
    }
    apply_hazards(state, id);
}

/// Applies the terrain, fire and gas on a creature's cell to it. The player's fall into a chasm
/// waits for the end of the action.
pub(super) fn apply_hazards(state: &mut State, id: ActorId) {
    let Some(who) = state.who(id).filter(|_| !state.is_over()) else {
        return;
    };
    let cell = who.body.cell;
    let terrain = state.level.at(cell);
    match terrain {
        Terrain::Chasm if Peril::on(state, &who, cell) == Some(Peril::Chasm) && !id.is_player() => {
            return health::kill(state, id, &Cause::of(Harm::Fall));
        }
        Terrain::Water if !who.is_airborne() => statuses::end(state, id, Status::Burning),
        Terrain::Web if !who.resists(Hazard::Webs) => {
            state.emit_for(id, |who| Event::Mired { who, terrain });
            state.set_ground(cell, Terrain::Floor);
            statuses::begin(state, id, Status::Stuck, WEB_TURNS);
        }
        _ => {}
    }

    let breathes = |state: &State| state.who(id).is_some_and(|it| !it.resists(Hazard::Poison));
    match state.fume(cell) {
        Some(Fume::Fire) => statuses::set_alight(state, id),
        Some(Fume::Poison) => statuses::begin(state, id, Status::Poisoned, POISON_TURNS),
        Some(Fume::Spores) if breathes(state) => {
            statuses::begin(state, id, Status::Dazed, SPORE_TURNS);
        }
        Some(Fume::Spores) | None => {}
    }
}
