//! Wounds, healing and death.

use super::{gates, inventory, moods, phases, reactions, statuses, telegraphs};
use crate::data::Category;
use crate::world::State;
use crate::{
    ActorId, Cause, Creature, Effect, Event, Harm, Healing, Outcome, Status, Trait, Trigger,
};

/// Wounds a creature, and returns whether it lives.
pub(super) fn harm(state: &mut State, id: ActorId, damage: i32, cause: &Cause) -> bool {
    wound(state, id, damage, cause);
    resolve_death(state, id, cause)
}

/// Takes health, and leaves it to [`resolve_deaths`] to find out whether that was fatal.
pub(super) fn wound(state: &mut State, id: ActorId, damage: i32, cause: &Cause) {
    let (is_over, line) = (state.is_over(), execution_percent(state, id, cause));
    let Some(body) = state.creature_mut(id).filter(|_| !is_over) else {
        return;
    };
    let before = body.health;
    let is_finished = (before - damage) * 100 <= body.max_health * line;
    let damage = if is_finished {
        damage.max(before)
    } else {
        damage
    };
    body.health = (body.health - damage).max(0);
    let (health, max_health) = (body.health, body.max_health);
    state.emit_for(id, |who| Event::Hurt {
        who,
        damage,
        before,
        health,
        max_health,
        cause: cause.clone(),
    });
}

/// The percentage of its health at or under which a wound finishes a creature.
fn execution_percent(state: &State, id: ActorId, cause: &Cause) -> i32 {
    let is_prey = !id.is_player() && state.who(id).is_some_and(|it| !it.has(&Trait::Boss));
    state.hero.total(|feature| match feature {
        Trait::Executes(percent) if is_prey && cause.by.as_ref() == Some(&state.class.id) => {
            *percent
        }
        _ => 0,
    })
}

/// A shrine takes some of the player's maximum health, though never the last.
pub(super) fn pay_in_blood(state: &mut State) {
    const PRICE: i32 = 2;
    let player = &mut state.player;
    player.max_health = (player.max_health - PRICE).max(1);
    let blood = PRICE.min(player.health - 1);
    wound(state, ActorId::PLAYER, blood, &Cause::of(Harm::Spent));
}

/// Kills those who have no health left. The player's death is emitted last, since it ends the run.
pub(super) fn resolve_deaths(state: &mut State, mut wounded: Vec<ActorId>, cause: &Cause) {
    wounded.sort_by_key(|id| id.is_player());
    for id in wounded {
        resolve_death(state, id, cause);
    }
}

fn resolve_death(state: &mut State, id: ActorId, cause: &Cause) -> bool {
    match state.creature(id).map(|body| body.health) {
        Some(0) => kill(state, id, cause),
        Some(_) => {
            moods::wake(state, id);
            phases::consider(state, id);
            return true;
        }
        None => {}
    }
    false
}

/// A monster dies from using its own power.
pub(super) fn perish(state: &mut State, id: ActorId) {
    if !id.is_player() {
        kill(state, id, &Cause::of(Harm::Spent));
    }
}

/// A monster that falls into a chasm drops no loot. Neither it nor one killed by its own power
/// triggers its death reactions.
pub(super) fn kill(state: &mut State, id: ActorId, cause: &Cause) {
    if id.is_player() {
        if let Some(health) = state.hero.revival().filter(|_| !state.is_over()) {
            revive(state, health);
        } else if !state.is_over() {
            state.emit_changes();
            state.outcome = Some(Outcome::Died(cause.clone()));
            emit_death(state, id, cause);
        }
        return;
    }
    let Some(monster) = state.monster(id) else {
        return;
    };
    let (actor, monster) = (monster.body.actor(), monster.clone());
    let by_monster = (cause.by.as_ref()).is_some_and(|by| state.data.monster(by).is_some());
    let counts = !by_monster && cause.harm != Harm::Spent;

    if !matches!(cause.harm, Harm::Fall | Harm::Spent) {
        reactions::trigger(state, id, Trigger::Death, None);
    }
    if counts && state.actor_in_sight(id).is_some() {
        state.hero.kills += u32::from(!monster.is_spawn);
        // Or a summoner could be kept as a source of health.
        let is_fair = |it: &Effect| !monster.is_spawn || it.category() != Category::Recovery;
        reactions::trigger_if(state, ActorId::PLAYER, Trigger::Kill, Some(&actor), is_fair);
    }
    emit_death(state, id, cause);
    state.monsters.retain(|monster| monster.body.id != id);
    telegraphs::interrupt(state, id);

    // The chest comes first, so that what a boss drops does not lie under it.
    gates::open_after(state, &monster);
    let is_lost = cause.harm == Harm::Fall && !state.kind_of(&monster).has(&Trait::Boss);
    for stack in monster.loot.into_iter().filter(|_| !is_lost) {
        inventory::leave_near(state, actor.cell, stack);
    }
}

fn revive(state: &mut State, health: u8) {
    state.hero.revivals += 1;
    state.emit_for(ActorId::PLAYER, |who| Event::Revived { who });
    heal(state, ActorId::PLAYER, health.into(), Healing::Magic);
    for status in [Status::Burning, Status::Poisoned] {
        statuses::end(state, ActorId::PLAYER, status);
    }
    reactions::trigger(state, ActorId::PLAYER, Trigger::Death, None);
}

fn emit_death(state: &mut State, id: ActorId, cause: &Cause) {
    let (cause, kills) = (cause.clone(), state.hero.kills);
    state.emit_for(id, |who| Event::Died { who, cause, kills });
}

pub(super) fn heal(state: &mut State, id: ActorId, most: i32, by: Healing) {
    let is_over = state.is_over();
    let Some(body) = state.creature_mut(id).filter(|_| !is_over) else {
        return;
    };
    let amount = most.min(body.max_health - body.health);
    if amount > 0 {
        let before = body.health;
        body.health += amount;
        let (health, max_health) = (body.health, body.max_health);
        state.emit_for(id, |who| Event::Healed {
            who,
            amount,
            before,
            health,
            max_health,
            by,
        });
    }
}

/// Raises maximum health, and heals fully.
pub(super) fn raise_max_health(state: &mut State, id: ActorId, more: u8) {
    if let Some(body) = state.creature_mut(id) {
        body.max_health = (body.max_health + i32::from(more)).min(Creature::MOST_HEALTH);
    }
    heal(state, id, Creature::MOST_HEALTH, Healing::Magic);
}

/// Heals those who regenerate.
pub(super) fn regenerate(state: &mut State) {
    let can_regenerate = |body: &Creature| {
        body.health < body.max_health && body.statuses.iter().all(|it| it.status.damage() == 0)
    };
    let bodies = state.monsters.iter().map(|monster| &monster.body);
    let healers: Vec<_> = (bodies.chain([&state.player]))
        .filter(|body| can_regenerate(body))
        .filter_map(|body| {
            let health = state.who(body.id)?.total(|feature| match feature {
                Trait::Regenerates(health) => *health,
                _ => 0,
            });
            (health > 0).then_some((body.id, health))
        })
        .collect();
    for (id, health) in healers {
        heal(state, id, health, Healing::Regeneration);
    }
}
