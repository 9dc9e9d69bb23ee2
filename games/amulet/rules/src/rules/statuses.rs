//! Conditions that wear off.

use super::{air, ground, health, moods, telegraphs};
use crate::difficulty::Hardship;
use crate::world::State;
use crate::{ActorId, Cause, Combatant, Event, Harm, Hazard, Status, Terrain, Trait};

const BURNING_TURNS: u32 = 3;
/// How long a creature that has been dazed cannot be again.
const STEADY_TURNS: u32 = 3;
/// Hunters wait for a player who hides for fewer turns than this.
const TURNS_TO_FORGET: u32 = 5;

/// Starts a status, or tops it up to `turns`. Doses do not add together, and a daze is never
/// topped up, so nothing can be kept helpless for good.
pub(super) fn begin(state: &mut State, id: ActorId, status: Status, turns: u32) {
    use Status::*;
    let Some(who) = state.who(id).filter(|_| !state.is_over()) else {
        return;
    };
    let is_wary = status == Dazed && (who.body.is(status) || who.body.is(Steady));
    if is_wary || is_immune(state, &who, status) || who.body.turns_of(status) >= turns {
        return;
    }

    let is_new = !who.body.is(status);
    if let Some(body) = state.creature_mut(id) {
        body.set_status(status, turns);
    }
    state.emit_for(id, |who| match is_new {
        true => Event::StatusBegan { who, status, turns },
        false => Event::StatusTicked { who, status, turns },
    });
    match status {
        Dazed => telegraphs::interrupt(state, id),
        Stuck => telegraphs::interrupt_movement(state, id),
        Hidden if id.is_player() && turns >= TURNS_TO_FORGET => moods::lose_the_player(state),
        Poisoned | Burning | Steady | Hasted | Levitating | Fireproof | Immune | Hidden
        | Poised | Braced | Detecting | Recharging | Winded | Pausing => {}
    }
}

fn is_immune(state: &State, who: &Combatant, status: Status) -> bool {
    use Status::*;
    match status {
        Poisoned => who.resists(Hazard::Poison),
        Burning => {
            let is_wet = state.level.at(who.body.cell) == Terrain::Water && !who.is_airborne();
            is_wet || who.resists(Hazard::Burning)
        }
        Stuck => who.resists(Hazard::Webs),
        Dazed | Steady | Hasted | Levitating | Fireproof | Immune | Hidden | Poised | Braced
        | Detecting | Recharging | Winded | Pausing => false,
    }
}

pub(super) fn end(state: &mut State, id: ActorId, status: Status) {
    use Status::*;
    if !state.is_over()
        && let Some(body) = state.creature_mut(id)
        && body.is(status)
    {
        body.set_status(status, 0);
        state.emit_for(id, |who| Event::StatusEnded { who, status });
        match status {
            Dazed => {
                let times = if state.has(Hardship::HardHeads) && !id.is_player() {
                    3
                } else {
                    1
                };
                begin(state, id, Steady, times * STEADY_TURNS);
            }
            Levitating => ground::apply_hazards(state, id),
            Poisoned | Burning | Stuck | Steady | Hasted | Fireproof | Immune | Hidden | Poised
            | Braced | Detecting | Recharging | Winded | Pausing => {}
        }
    }
}

pub(super) fn set_alight(state: &mut State, id: ActorId) {
    begin(state, id, Status::Burning, BURNING_TURNS);
    if state.creature(id).is_some_and(|it| it.is(Status::Burning)) {
        end(state, id, Status::Stuck);
    }
}

/// Lets every status do its work and run down by a turn.
pub(super) fn tick(state: &mut State) {
    use Status::*;
    let monsters = state.monsters.iter().map(|monster| &monster.body);
    let running: Vec<_> = (monsters.chain([&state.player]))
        .flat_map(|body| body.statuses.iter().map(|left| (body.id, left.status)))
        .collect();

    for (id, status) in running {
        let Some(who) = state.who(id).filter(|who| who.body.is(status)) else {
            continue;
        };
        let cell = who.body.cell;
        match status {
            _ if is_immune(state, &who, status) => end(state, id, status),
            Poisoned => {
                let more = state.hero.total(|feature| match feature {
                    Trait::Virulent(more) if !id.is_player() => *more,
                    _ => 0,
                });
                health::harm(state, id, status.damage() + more, &Cause::of(Harm::Poison));
            }
            Burning => {
                health::harm(state, id, status.damage(), &Cause::of(Harm::Burning));
                air::ignite(state, &[cell], false);
            }
            Stuck | Dazed | Steady | Hasted | Levitating | Fireproof | Immune | Hidden | Poised
            | Braced | Detecting | Recharging | Winded | Pausing => {}
        }
        count_down(state, id, status);
    }
}

/// Takes one turn off a status.
pub(super) fn count_down(state: &mut State, id: ActorId, status: Status) {
    let is_over = state.is_over();
    let Some(body) = state.creature_mut(id).filter(|_| !is_over) else {
        return;
    };
    match body.turns_of(status).saturating_sub(1) {
        0 => end(state, id, status),
        turns => {
            body.set_status(status, turns);
            state.emit_for(id, |who| Event::StatusTicked { who, status, turns });
        }
    }
}
