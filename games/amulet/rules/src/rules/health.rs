//! Wounds, healing and death.

use crate::world::State;
use crate::{ActorId, Cause, Event, Healing, Outcome, Status, Trait};

/// The player regains one health in this many turns.
const MENDING_TURNS: u32 = 4;

/// Wounds a creature, and says whether it lives.
pub(super) fn harm(state: &mut State, id: ActorId, damage: i32, cause: &Cause) -> bool {
    wound(state, id, damage, cause);
    settle(state, id, cause)
}

/// Takes health, and leaves it to [`settle`] to find out whether that was fatal.
pub(super) fn wound(state: &mut State, id: ActorId, damage: i32, cause: &Cause) {
    let Some(body) = state.creature_mut(id) else {
        return;
    };
    let before = body.health;
    body.health = (body.health - damage).max(0);
    let (health, max_health) = (body.health, body.max_health);
    state.tell_of(id, |who| Event::Hurt {
        who,
        damage,
        before,
        health,
        max_health,
        cause: cause.clone(),
    });
}

/// Kills a creature that has no health left, and says whether it lives.
pub(super) fn settle(state: &mut State, id: ActorId, cause: &Cause) -> bool {
    if state.creature(id).is_some_and(|body| body.health > 0) {
        return true;
    }

    let by_player = cause.by().is_none_or(|by| *by == state.player.kind);
    if id.is_player() {
        state.outcome = Some(Outcome::Died(cause.clone()));
    } else if by_player && state.actor_in_sight(id).is_some() {
        state.hero.kills += 1;
    }

    let kills = state.hero.kills;
    state.tell_of(id, |who| Event::Died {
        who,
        cause: cause.clone(),
        kills,
    });
    state.monsters.retain(|monster| monster.body.id != id);
    false
}

pub(super) fn heal(state: &mut State, id: ActorId, most: i32, by: Healing) {
    let Some(body) = state.creature_mut(id) else {
        return;
    };
    let amount = most.min(body.max_health - body.health);
    if amount > 0 {
        let before = body.health;
        body.health += amount;
        let (health, max_health) = (body.health, body.max_health);
        state.tell_of(id, |who| Event::Healed {
            who,
            amount,
            before,
            health,
            max_health,
            by,
        });
    }
}

pub(super) fn mend_player(state: &mut State) {
    let can_mend = state.outcome.is_none() && !state.player.is(Status::Poisoned);
    if can_mend && state.turn.is_multiple_of(MENDING_TURNS) {
        heal(state, ActorId::PLAYER, 1, Healing::Regeneration);
    }
}

pub(super) fn regenerate_monsters(state: &mut State) {
    if state.outcome.is_some() {
        return;
    }
    let mut healers = Vec::new();
    for monster in &state.monsters {
        for feature in &monster.kind.traits {
            if let Trait::Regenerates { health } = feature
                && !monster.body.is(Status::Poisoned)
            {
                healers.push((monster.body.id, *health));
            }
        }
    }
    for (id, health) in healers {
        heal(state, id, health, Healing::Regeneration);
    }
}
