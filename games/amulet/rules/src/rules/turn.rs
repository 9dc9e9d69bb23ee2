//! The order of a turn: the player, the monsters' moves, their attacks, the air, then upkeep.

use super::{
    aiming, air, collapse, consumables, fights, floors, gifts, health, inventory, movement, pending,
};
use super::{monster_turn, pursuit, reactions, rest, search, statuses};
use crate::field::Field;
use crate::world::State;
use crate::{Action, ActorId, Aim, Creature, Event, Mood, Refusal, Status, Trigger};

const PLAYER: ActorId = ActorId::PLAYER;

pub(crate) fn play(state: &mut State, action: Action) -> Result<(), Refusal> {
    let floor = state.level.number;
    let was_hasted = state.player.is(Status::Hasted);
    let rounds = players_move(state, action)?;
    floors::fall_if_over_chasm(state);

    // Whoever arrives on a floor gets to look at it before anything on it moves.
    let goes_on = |state: &State| !state.is_over() && state.level.number == floor;
    if goes_on(state) {
        search::search(state, action == Action::Wait);
        state.emit_changes();
    }
    for _ in 0..rounds {
        if !goes_on(state) {
            break;
        }
        let haste = state.player.turns_of(Status::Hasted);
        if haste > 0 && (haste.is_multiple_of(2) || !was_hasted) {
            statuses::count_down(state, PLAYER, Status::Hasted);
        } else {
            round(state);
        }
    }

    if goes_on(state) {
        fights::update(state);
    }
    state.sense();
    state.emit(Event::TurnEnded {
        turn: state.turn,
        reserve: state.hero.reserve,
    });
    Ok(())
}

/// The player's action, and all that it sets off. Returns how many rounds the monsters get for it.
pub(crate) fn players_move(state: &mut State, action: Action) -> Result<u32, Refusal> {
    if state.is_over() {
        return Err(Refusal::RunOver);
    }
    state.is_players_move = true;
    let rounds = perform(state, action);
    if rounds.is_ok() {
        state.turn += 1;
        pending::resolve(state);
    }
    state.is_players_move = false;
    rounds
}

/// The part of a round in which fire and gas spread.
pub(crate) fn move_the_air(state: &mut State) {
    air::tick(state);
    pending::resolve(state);
}
fn perform(state: &mut State, action: Action) -> Result<u32, Refusal> {
    match action {
        Action::Step(dir) => return movement::step(state, dir),
        Action::Wait => reactions::trigger(state, PLAYER, Trigger::Wait, None),
        Action::Rest => rest::rest(state)?,
        Action::TakeOff(slot) => inventory::take_off(state, slot)?,
        Action::Get => inventory::get(state)?,
        Action::Buy => inventory::buy(state)?,
        Action::Choose(choice) => gifts::choose(state, choice)?,
        Action::Drop(slot) => inventory::drop(state, slot)?,
        Action::Use(slot) => consumables::use_slot(state, slot)?,
        Action::UseAt(slot, cell) => aiming::aim(state, Aim::Use(slot), cell)?,
        Action::Fire(cell) => aiming::aim(state, Aim::Fire, cell)?,
        Action::Throw(slot, cell) => aiming::aim(state, Aim::Throw(slot), cell)?,
        Action::Cast(cell) => aiming::aim(state, Aim::Cast, cell)?,
        Action::Shove(cell) => aiming::aim(state, Aim::Shove, cell)?,
        Action::Descend => floors::descend(state)?,
    }
    Ok(1)
}

fn round(state: &mut State) {
    monsters_act(state, |_| true);
    monsters_act(state, |body| body.is(Status::Hasted));
    for upkeep in [
        air::tick,
        statuses::tick,
        health::regenerate,
        collapse::tick,
        pursuit::tick,
    ] {
        if !state.is_over() {
            upkeep(state);
        }
        if !state.pending.is_empty() {
            pending::resolve(state);
        }
    }
    state.emit_changes();
    floors::fall_if_over_chasm(state);
}

/// Every move comes before any attack, so that a crowd can be shown stepping at once.
fn monsters_act(state: &mut State, takes_part: fn(&Creature) -> bool) {
    let is_idle = |body: &Creature| {
        body.mood == Mood::Dormant || body.mood == Mood::Asleep && !state.in_sight(body.cell)
    };
    let actors = state.monsters().filter(|it| takes_part(it) && !is_idle(it));
    let mut attackers = Vec::with_capacity(state.monsters.len());
    attackers.extend(actors.map(|body| body.id));
    attackers.retain(|id| monster_turn::move_or_prepare(state, *id));
    pending::resolve(state);

    for id in attackers {
        monster_turn::attack(state, id);
        pending::resolve(state);
    }
}
