//! How monsters wake, notice the player, take fright and lose interest.

use grid::Cell;

use super::{noise, telegraphs};
use crate::field::Field;
use crate::plan::notice_percent;
use crate::world::{Monster, State};
use crate::{ActorId, Event, MonsterKind, Mood, Status, Trait};

const SHOUT_LOUDNESS: u8 = 8;

/// Updates a monster's mood at the start of its turn. Returns whether it has just noticed the
/// player, which takes the whole turn.
pub(super) fn update_awareness(state: &mut State, id: ActorId) -> bool {
    let Some(monster) = state.monster(id) else {
        return false;
    };
    let body = &monster.body;
    let sees_player =
        body.mood != Mood::Dormant && state.in_sight(body.cell) && !state.player.is(Status::Hidden);

    match (body.mood.is_unaware(), sees_player) {
        (true, true) => {
            let stealth = state.hero.stats.stealth;
            let chance = notice_percent(state.kind_of(monster), body, &state.player, stealth);
            if state.dice.percent(chance) {
                alert(state, id);
                return true;
            }
        }
        (true, false) => {}
        (false, true) => alert(state, id),
        // A guard knows that the player is shut in with it.
        (false, false) if monster.is_guard => {}
        (false, false) if monster.trail == 0 => give_up(state, id),
        (false, false) => {
            if let Some(monster) = state.monster_mut(id) {
                monster.trail -= 1;
            }
        }
    }
    false
}

/// A monster knows where the player is, and hunts or flees.
pub(super) fn alert(state: &mut State, id: ActorId) {
    let Some(monster) = state.monster(id).filter(|_| !state.is_over()) else {
        return;
    };
    let (kind, cell) = (state.kind_of(monster), monster.body.cell);
    let shouts = monster.body.mood.is_unaware() && kind.has(&Trait::Shouts);
    let mood = if is_scared(kind, monster) {
        Mood::Fleeing
    } else {
        Mood::Hunting
    };
    if let Some(monster) = state.monster_mut(id) {
        monster.refresh_trail();
        monster.route.clear();
    }
    change(state, id, mood);

    if shouts {
        state.emit_for(id, |who| Event::Shouted { who });
        noise::alarm(state, cell, SHOUT_LOUDNESS);
    }
}

/// A hunter that cannot get on rouses the idlers beside it, who may be what is in its way.
pub(super) fn jostle(state: &mut State, id: ActorId) {
    let beside = state.creature(id).map(|it| it.cell.neighbours());
    for id in state.ids_on(&beside.unwrap_or_default()) {
        if state
            .creature(id)
            .is_some_and(|it| matches!(it.mood, Mood::Asleep | Mood::Wandering))
        {
            alert(state, id);
        }
    }
}

/// A monster behind a gate turns on the player who has come in.
pub(super) fn rouse(state: &mut State, id: ActorId) {
    change(state, id, Mood::Hunting);
}

/// A sleeper wakes, without knowing what woke it.
pub(super) fn wake(state: &mut State, id: ActorId) {
    if state
        .monster(id)
        .is_some_and(|it| it.body.mood == Mood::Asleep)
    {
        change(state, id, Mood::Wandering);
    }
}

pub(super) fn put_to_sleep(state: &mut State, id: ActorId) {
    if state
        .monster(id)
        .is_some_and(|it| it.body.mood != Mood::Dormant)
    {
        telegraphs::interrupt(state, id);
        change(state, id, Mood::Asleep);
    }
}

/// An unaware monster gets up and sets out along a way, the first step first.
pub(super) fn investigate(state: &mut State, id: ActorId, mut way: Vec<Cell>) {
    change(state, id, Mood::Wandering);
    if let Some(monster) = state.monster_mut(id) {
        way.reverse();
        monster.home = way.first().copied().unwrap_or(monster.home);
        monster.route = way;
    }
}

/// Every monster that is after the player, or running from them, gives that up.
pub(super) fn lose_the_player(state: &mut State) {
    let aware = state.monsters().filter(|body| !body.mood.is_unaware());
    for id in aware.map(|body| body.id).collect::<Vec<_>>() {
        give_up(state, id);
    }
}

fn give_up(state: &mut State, id: ActorId) {
    if let Some(monster) = state.monster_mut(id) {
        monster.home = monster.body.cell;
    }
    change(state, id, Mood::Wandering);
}

/// Whether it flees: it is badly hurt, or is carrying stolen loot.
fn is_scared(kind: &MonsterKind, monster: &Monster) -> bool {
    let body = &monster.body;
    let is_beaten = kind.traits.iter().any(|feature| match feature {
        Trait::Flees(percent) => body.health * 100 < body.max_health * i32::from(*percent),
        _ => false,
    });
    !monster.is_at_bay && (is_beaten || (!monster.loot.is_empty() && !kind.has(&Trait::Boss)))
}

fn change(state: &mut State, id: ActorId, now: Mood) {
    if !state.is_over()
        && let Some(body) = state.creature_mut(id)
        && body.mood != now
    {
        let was = std::mem::replace(&mut body.mood, now);
        state.emit_for(id, |who| Event::MoodChanged { who, was, now });
    }
}
