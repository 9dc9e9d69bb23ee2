//! Blows.

use std::sync::Arc;

use super::{health, moods, noise, statuses};
use crate::odds::Attack;
use crate::world::State;
use crate::{ActorId, Cause, Event, Healing, Trait};

pub(super) fn player_strikes(state: &mut State, target: ActorId) {
    let attack = Attack::player_blow(&state.hero.stats);
    strike(state, ActorId::PLAYER, target, attack);
    moods::provoke(state, target);
    noise::make(state, state.player.cell, noise::of_fighting(state));
}

pub(super) fn monster_strikes(state: &mut State, id: ActorId) {
    let Some(monster) = state.monster(id) else {
        return;
    };
    let kind = Arc::clone(&monster.kind);
    let attack = Attack::monster_blow(&kind, &monster.body);

    if let Some(damage) = strike(state, id, ActorId::PLAYER, attack)
        && state.outcome.is_none()
    {
        for feature in &kind.traits {
            match feature {
                Trait::Poisons { turns } => statuses::poison(state, ActorId::PLAYER, *turns),
                Trait::Drains => health::heal(state, id, damage, Healing::Drain),
                _ => {}
            }
        }
    }
    if state.outcome.is_none() {
        noise::make(state, state.player.cell, noise::of_fighting(state));
    }
}

/// The damage dealt, or none for a miss.
fn strike(state: &mut State, by: ActorId, target: ActorId, attack: Attack) -> Option<i32> {
    let (by, target) = (state.creature(by)?.actor(), state.creature(target)?.actor());
    let (victim, cause) = (
        target.id,
        Cause::Melee {
            by: by.kind.clone(),
        },
    );

    let damage = attack.roll(state.guard(victim), &mut state.dice);
    let hit = damage.is_some();
    state.witness.tell(Event::Struck { by, target, hit });
    health::harm(state, victim, damage?, &cause);
    damage
}
