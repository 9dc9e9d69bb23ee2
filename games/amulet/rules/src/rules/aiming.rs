//! The player shoots, throws, shoves, or aims a skill or a rune.

use grid::Cell;

use super::aftermath::Pending;
use super::effects::Deed;
use super::{belongings, knowledge, moods, noise, powers, statuses};
use crate::aim::{self, Ready};
use crate::field::Field;
use crate::trajectory::Trajectory;
use crate::world::State;
use crate::{ActorId, Aim, Event, Family, Id, Refusal, Shape, Stack, Status, Terrain};

const PLAYER: ActorId = ActorId::PLAYER;
/// How far the clatter of a missile carries.
const MISSILE_LOUDNESS: u8 = 2;

pub(super) fn aim(state: &mut State, aim: Aim, target: Cell) -> Result<(), Refusal> {
    let ready = aim.ready(&state.data, &state.hero, &state.player)?;
    if !state.in_sight(target) {
        return Err(Refusal::OutOfSight);
    }
    let cell = state.player.cell;
    let Trajectory { path, area } = Trajectory::new(state, &ready.power, cell, target);
    ready.check(state, &path, target)?;

    if ready.power.shape != Shape::Leap {
        statuses::end(state, PLAYER, Status::Hidden);
    }
    match (aim, &ready.item) {
        (Aim::Fire | Aim::Throw(_), Some(item)) => {
            belongings::spend(state, item);
            shoot(state, &ready, item, target, area.centre);
            return Ok(());
        }
        (_, Some(item)) => {
            let used = item.clone();
            state.tell(Event::Used { item: used, cell });
            belongings::spend(state, item);
        }
        (Aim::Shove, None) => powers::tire(state, PLAYER, Status::Winded, ready.power.cooldown),
        (_, None) => powers::tire(state, PLAYER, Status::Recharging, ready.power.cooldown),
    }
    powers::land(state, &deed(state, &ready), &area);
    Ok(())
}

fn deed<'a>(state: &State, ready: &'a Ready) -> Deed<'a> {
    Deed {
        bonus: ready.bonus,
        ..Deed::by(state.player.actor(), &ready.power)
    }
}

/// Whatever is shot or thrown springs the trap that it comes down on.
fn shoot(state: &mut State, ready: &Ready, item: &Id, target: Cell, stop: Cell) {
    let victim = state.creature_at(stop).map(|body| body.id);
    let hits = powers::fly(state, &deed(state, ready), item, stop);

    let data = state.data.clone();
    let kind = data.item(item);
    let is_potion = kind.is_some_and(|kind| kind.family() == Some(Family::Potion));
    let fragility = kind.map_or(0, |kind| kind.breaks_percent);
    let breaks = is_potion || state.dice.percent(fragility);
    let tell_broken = |state: &mut State| {
        let (item, cell) = (item.clone(), stop);
        state.witness.tell_at(stop, Event::Broke { item, cell });
    };
    // A flask does its work by breaking, and an arrow breaks once it has done its work.
    let is_sharp = ready.power.shape == Shape::Missile;
    if breaks && !is_sharp {
        tell_broken(state);
    }

    let mut ready = ready.clone();
    if is_potion && let Some(kind) = data.item(&knowledge::reveal(state, item)) {
        ready.power = aim::thrown(kind, &state.hero);
    }
    if hits {
        let area = Trajectory::new(state, &ready.power, state.player.cell, target).area;
        powers::land(state, &deed(state, &ready), &area);
    } else if let Some(id) = victim {
        moods::provoke(state, id);
    }

    if state.is_over() {
        return;
    }
    if breaks && is_sharp {
        tell_broken(state);
    }
    if victim.is_none() {
        state.aftermath.push_back(Pending::Trap(stop));
    }
    if !breaks
        && state.level.at(stop) != Terrain::Chasm
        && let Some(cell) = belongings::leave_near(state, stop, Stack::new(item.clone(), 1))
    {
        let item = item.clone();
        state.witness.tell_at(cell, Event::Landed { item, cell });
    }
    noise::make(state, stop, MISSILE_LOUDNESS);
}
