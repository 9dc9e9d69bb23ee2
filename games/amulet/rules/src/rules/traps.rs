//! Noticing traps, and stepping on them.

use super::{floors, health, statuses};
use crate::odds::Attack;
use crate::world::State;
use crate::{ActorId, Arrival, Cause, Event, Span, Trap};

/// How many steps away a trap can be noticed.
const SEARCH_RADIUS: i32 = 2;
const DART_DAMAGE: Span = Span::new(2, 5);
const DART_POISON_TURNS: u32 = 4;
const FALL_DAMAGE: Span = Span::new(2, 6);

/// The player may notice hidden traps nearby, and is sure to if looking `carefully`.
pub(super) fn search(state: &mut State, carefully: bool) {
    for (&cell, &trap) in &state.level.traps {
        let chart = &mut state.witness.chart;
        let noticeable = cell.distance(state.player.cell) <= SEARCH_RADIUS
            && chart.in_sight(cell)
            && !chart.traps.contains_key(&cell);
        if noticeable && (carefully || state.dice.percent(state.class.search)) {
            chart.traps.insert(cell, trap);
            state.witness.tell(Event::TrapNoticed { trap, cell });
        }
    }
}

/// Sets off any trap under the player. It stays armed.
pub(super) fn spring(state: &mut State) {
    let (player, cell) = (ActorId::PLAYER, state.player.cell);
    let Some(&trap) = state.level.traps.get(&cell) else {
        return;
    };
    state.witness.chart.traps.insert(cell, trap);
    state.witness.tell(Event::TrapSprung { trap, cell });

    match trap {
        Trap::Dart => {
            let damage = Attack::sure(DART_DAMAGE).roll(state.guard(player), &mut state.dice);
            if damage.is_some_and(|damage| health::harm(state, player, damage, &Cause::Trap(trap)))
            {
                statuses::poison(state, player, DART_POISON_TURNS);
            }
        }
        Trap::Trapdoor => {
            floors::go_down(state, Arrival::Fall);
            let damage = FALL_DAMAGE.roll(&mut state.dice);
            health::harm(state, player, damage, &Cause::Fall);
        }
    }
}
