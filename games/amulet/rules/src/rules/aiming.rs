//! The player shoots, throws, shoves, or aims a skill or a rune.

use grid::Cell;

use super::effects::PowerUse;
use super::pending::Pending;
use super::{identification, inventory, moods, noise, powers, reactions, skills, statuses};
use crate::aim::{self, PreparedAim};
use crate::field::Field;
use crate::trajectory::Trajectory;
use crate::world::State;
use crate::{
    ActorId, Aim, Event, Family, Id, Refusal, Role, Shape, Stack, Status, Terrain, Trigger,
};

const PLAYER: ActorId = ActorId::PLAYER;
/// How far the clatter of a missile carries.
const MISSILE_LOUDNESS: u8 = 2;

pub(super) fn aim(state: &mut State, aim: Aim, target: Cell) -> Result<(), Refusal> {
    let ready = aim.ready(&state.data, &state.hero, &state.player)?;
    let trajectory = ready.aim_at(state, target)?;
    let (cell, area) = (state.player.cell, &trajectory.area);
    if ready.power.shape != Shape::Leap {
        statuses::end(state, PLAYER, Status::Hidden);
    }
    let usage = usage(state, &ready);
    match (aim, &ready.item) {
        (Aim::Fire | Aim::Throw(_), Some(item)) => {
            inventory::spend(state, item);
            shoot(state, &ready, item, target, area.centre);
        }
        (Aim::Use(_) | Aim::Cast | Aim::Shove, Some(item)) => {
            let used = item.clone();
            state.emit(Event::Used { item: used, cell });
            inventory::spend(state, item);
            powers::land(state, &usage, area);
        }
        (Aim::Shove, None) => {
            powers::start_cooldown(state, PLAYER, Status::Winded, ready.power.cooldown);
            powers::land(state, &usage, area);
        }
        (Aim::Cast, None) => skills::cast(state, usage, &trajectory),
        // A cantrip.
        (Aim::Fire | Aim::Throw(_) | Aim::Use(_), None) => {
            let (spares, on_hit) = (Some(PLAYER), Some(Trigger::Shot));
            powers::land(
                state,
                &PowerUse {
                    spares,
                    on_hit,
                    ..usage
                },
                area,
            );
        }
    }
    Ok(())
}

fn usage<'a>(state: &State, ready: &'a PreparedAim) -> PowerUse<'a> {
    PowerUse {
        bonus: ready.bonus,
        on_hit: (ready.power.shape == Shape::Missile).then_some(Trigger::Shot),
        ..PowerUse::by(state.player.actor(), &ready.power)
    }
}

/// Whatever is shot or thrown springs the trap that it comes down on.
fn shoot(state: &mut State, ready: &PreparedAim, item: &Id, target: Cell, stop: Cell) {
    let victim = state.creature_at(stop).map(|body| body.id);
    let hits = powers::fly(state, &usage(state, ready), item, stop);

    let data = state.data.clone();
    let kind = data.item(item);
    let is_potion = kind.is_some_and(|kind| kind.family() == Some(Family::Potion));
    let fragility = kind.map_or(0, |kind| kind.breaks_percent);
    let breaks = is_potion || state.dice.percent(fragility);
    let comes_back = kind.is_some_and(|kind| kind.role == Role::Ammo || kind.thrown.is_some());
    let emit_broken = |state: &mut State| {
        let (item, cell) = (item.clone(), stop);
        state.perception.emit_at(stop, Event::Broke { item, cell });
    };
    // A potion breaks before its effect, and an arrow after it.
    let is_sharp = ready.power.shape == Shape::Missile;
    if breaks && !is_sharp {
        emit_broken(state);
    }

    let mut ready = ready.clone();
    if is_potion && let Some(kind) = data.item(&identification::reveal(state, item)) {
        ready.power = aim::thrown(kind, &state.hero);
    }
    if hits {
        let area = Trajectory::new(state, &ready.power, state.player.cell, target).area;
        powers::land(state, &usage(state, &ready), &area);
    } else if let Some(id) = victim {
        moods::alert(state, id);
    }

    if state.is_over() {
        return;
    }
    if breaks && is_sharp {
        emit_broken(state);
    }
    if victim.is_none() {
        state.pending.push_back(Pending::Trap(stop));
    }
    let is_lost = breaks || state.level.at(stop) == Terrain::Chasm;
    let lies = (!is_lost)
        .then(|| inventory::leave_near(state, stop, Stack::new(item.clone(), 1)))
        .flatten();
    if let Some(cell) = lies {
        let item = item.clone();
        state.perception.emit_at(cell, Event::Landed { item, cell });
    }
    if comes_back && !breaks {
        state
            .level
            .strays
            .push((lies.unwrap_or(stop), item.clone()));
    }
    if is_potion {
        reactions::trigger(state, PLAYER, Trigger::Potion, None);
    }
    noise::make(state, stop, MISSILE_LOUDNESS);
}
