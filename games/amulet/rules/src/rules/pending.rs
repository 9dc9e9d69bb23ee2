//! The queue of explosions, traps and reactions that have been triggered and have yet to happen.

use grid::Cell;

use super::{air, barrels, phases, reactions, traps};
use crate::world::State;
use crate::{Actor, ActorId, Reaction};

/// Data can make reactions trigger each other for ever. Past this many, the rest are lost.
const MOST_REACTIONS: u32 = 200;

/// Something that has been set off, and has yet to happen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Pending {
    /// A barrel that has already left the map.
    Explosion(Cell),
    /// A cloud of gas that has already left the air.
    Flash(Vec<Cell>),
    Trap(Cell),
    Phase(ActorId),
    Reaction {
        by: Actor,
        on: Actor,
        reaction: Reaction,
    },
}

/// Lets everything that is pending happen, the oldest first.
pub(super) fn resolve(state: &mut State) {
    let mut reactions = 0;
    while let Some(pending) = state.pending.pop_front() {
        match pending {
            _ if state.is_over() => {}
            Pending::Explosion(cell) => barrels::explode(state, cell),
            Pending::Flash(cells) => air::flash(state, cells),
            Pending::Phase(id) => phases::begin(state, id),
            Pending::Trap(cell) => traps::spring(state, cell),
            Pending::Reaction { by, on, reaction } if reactions < MOST_REACTIONS => {
                reactions += 1;
                reactions::resolve(state, by, &on, &reaction);
            }
            Pending::Reaction { .. } => {}
        }
    }
    state.emit_changes();
}
