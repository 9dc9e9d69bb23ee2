//! The order of a turn: the player, the monsters' moves, their attacks, then upkeep.

use super::{belongings, consumables, floors, health, movement, ranged, statuses, tactics, traps};
use crate::world::State;
use crate::{Action, Aim, Event, Refusal, Status};

pub(crate) fn play(state: &mut State, action: Action) -> Result<(), Refusal> {
    if state.outcome.is_some() {
        return Err(Refusal::RunOver);
    }

    let floor = state.level.number;
    let was_recharging = state.hero.cooldown > 0;
    perform(state, action)?;
    state.turn += 1;
    if was_recharging {
        state.hero.cooldown -= 1;
    }

    // Whoever arrives on a floor gets to look at it before anything on it moves.
    if state.outcome.is_none() && state.level.number == floor {
        traps::search(state, action == Action::Wait);
        if !haste_gives_another_action(state) {
            monsters_act(state);
        }
        statuses::tick(state);
        health::mend_player(state);
    }

    let detecting = state.player.is(Status::Detecting);
    state
        .witness
        .detect(if detecting { &state.monsters } else { &[] });
    state.witness.tell(Event::TurnEnded {
        turn: state.turn,
        cooldown: state.hero.cooldown,
    });
    Ok(())
}

fn perform(state: &mut State, action: Action) -> Result<(), Refusal> {
    match action {
        Action::Step(dir) => movement::step(state, dir),
        Action::Wait => Ok(()),
        Action::Get => belongings::get(state),
        Action::Drop(slot) => belongings::drop(state, slot),
        Action::Use(slot) => consumables::use_slot(state, slot),
        Action::UseAt(slot, cell) => ranged::aim(state, Aim::Use(slot), cell),
        Action::Fire(cell) => ranged::aim(state, Aim::Fire, cell),
        Action::Throw(slot, cell) => ranged::aim(state, Aim::Throw(slot), cell),
        Action::Cast(cell) => ranged::aim(state, Aim::Cast, cell),
        Action::Descend => floors::descend(state),
    }
}

fn haste_gives_another_action(state: &State) -> bool {
    let turns = state.player.turns_of(Status::Hasted);
    turns > 0 && turns.is_multiple_of(2)
}

/// Every move comes before any attack, so that a crowd can be shown stepping at once.
fn monsters_act(state: &mut State) {
    let mut attackers = state.monster_ids();
    attackers.retain(|id| tactics::manoeuvre(state, *id) == tactics::Intent::Attack);

    for id in attackers {
        if state.outcome.is_none() {
            tactics::attack(state, id);
        }
    }
    health::regenerate_monsters(state);
}
