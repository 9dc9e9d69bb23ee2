//! How monsters wake, notice the player, take fright and lose interest.

use grid::{Cell, cheapest_path};

use super::noise;
use crate::trajectory::Field;
use crate::world::State;
use crate::{ActorId, Event, Mood, Sound, Trait};

const SHOUT_LOUDNESS: i32 = 11;
/// Within this many steps, the player is twice as easy to notice.
const CLOSE: i32 = 2;

/// A monster takes stock at the start of its turn. Says whether it has just noticed
/// the player, which takes the whole turn.
pub(super) fn take_stock(state: &mut State, id: ActorId) -> bool {
    let (player, stealth) = (state.player.cell, state.hero.stats.stealth);
    let Some(monster) = state
        .monsters
        .iter_mut()
        .find(|monster| monster.body.id == id)
    else {
        return false;
    };
    let (cell, mood) = (monster.body.cell, monster.body.mood);
    // Sight is symmetric, so the player's view says who can see the player.
    let sees_player = state.witness.chart.in_sight(cell);

    match (mood.is_unaware(), sees_player) {
        (true, true) => {
            let mut chance = monster.kind.alertness * (100 - stealth) / 100;
            chance *= if mood == Mood::Asleep { 1 } else { 2 };
            chance *= if cell.distance(player) <= CLOSE { 2 } else { 1 };
            if state.dice.percent(chance) {
                provoke(state, id);
                return true;
            }
        }
        (true, false) => {}
        (false, true) => provoke(state, id),
        (false, false) if monster.trail == 0 => change(state, id, Mood::Wandering),
        (false, false) => monster.trail -= 1,
    }
    false
}

/// A monster knows where the player is, and hunts or flees.
pub(super) fn provoke(state: &mut State, id: ActorId) {
    let Some(monster) = state.monster_mut(id) else {
        return;
    };
    monster.refresh_trail();
    monster.route.clear();
    let cell = monster.body.cell;
    let shouts = monster.body.mood.is_unaware() && monster.kind.has(&Trait::Shouts);
    let mood = if monster.is_scared() {
        Mood::Fleeing
    } else {
        Mood::Hunting
    };
    change(state, id, mood);

    if shouts {
        if state.in_sight(cell) {
            state.tell_of(id, |who| Event::Shouted { who });
        } else {
            noise::overhear(state, Sound::Shout, cell, SHOUT_LOUDNESS);
        }
        noise::make(state, cell, SHOUT_LOUDNESS);
    }
}

/// An unaware monster gets up and heads for a cell.
pub(super) fn investigate(state: &mut State, id: ActorId, goal: Cell) {
    change(state, id, Mood::Wandering);
    let level = &state.level;
    if let Some(monster) = state
        .monsters
        .iter_mut()
        .find(|monster| monster.body.id == id)
    {
        let cost = |cell| level.at(cell).is_passable().then_some(1);
        monster.route =
            cheapest_path(level.size(), monster.body.cell, goal, cost).unwrap_or_default();
        monster.route.reverse();
    }
}

fn change(state: &mut State, id: ActorId, now: Mood) {
    if let Some(body) = state.creature_mut(id)
        && body.mood != now
    {
        let was = std::mem::replace(&mut body.mood, now);
        state.tell_of(id, |who| Event::MoodChanged { who, was, now });
    }
}
