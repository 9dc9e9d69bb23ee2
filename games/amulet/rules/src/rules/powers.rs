//! How a power reaches its area: flying, running, jumping or all at once.

use grid::Cell;

use super::effects::{self, PowerUse};
use super::{movement, noise, push, statuses};
use crate::field::Field;
use crate::world::State;
use crate::{
    ActorId, Area, Element, Event, Id, Impact, MoveKind, Shape, SlideEnd, Status, aim, odds,
};

const FIRE_LOUDNESS: u8 = 9;
const SHOCK_LOUDNESS: u8 = 6;

/// Sends a missile to a cell, and returns whether its power takes effect there.
pub(super) fn fly(state: &mut State, usage: &PowerUse, item: &Id, to: Cell) -> bool {
    let victim = state.creature_at(to).map(|body| body.id);
    let shooter = usage.user().and_then(|id| state.who(id));
    let percent = match (shooter, victim.and_then(|id| state.who(id))) {
        (Some(by), Some(at)) if usage.power.shape == Shape::Missile => {
            odds::missile_percent(&by, &at)
        }
        _ => 100,
    };
    let hits = victim.is_none_or(|id| state.hits(id, percent));

    let impact = match victim.and_then(|id| state.actor_in_sight(id)) {
        Some(who) if hits => Impact::Hit(who),
        Some(who) => Impact::Missed(who),
        None => Impact::Nothing,
    };
    state.emit(Event::Shot {
        by: usage.user().and_then(|id| state.actor_in_sight(id)),
        item: item.clone(),
        from: usage.from,
        to,
        impact,
    });
    hits
}

/// A power that has been paid for, and has not missed, takes effect.
pub(super) fn land(state: &mut State, usage: &PowerUse, area: &Area) {
    use Shape::*;
    match usage.power.shape {
        Charge if let Some(id) = usage.user() => charge(state, usage, id, area),
        Leap if let Some(id) = usage.user() => leap(state, usage, id, area),
        Missile if usage.power.radius == 0 => effects::apply(state, usage, area),
        Own | Around | Ally | Touch | Sweep | Missile | Ray | Lob | Bolt | Cone | Charge | Leap
        | Cross | Rain | Lanes | Scatter | Rim => burst(state, usage, area),
    }
}

/// Starts a power's cooldown. The turn that it is used on does not count.
pub(super) fn start_cooldown(state: &mut State, id: ActorId, timer: Status, cooldown: u8) {
    if let Some(turns) = state.who(id).map(|who| who.cooldown(cooldown))
        && turns > 0
    {
        statuses::begin(state, id, timer, turns + 1);
    }
}

pub(super) fn emit_blast(state: &mut State, usage: &PowerUse, area: &Area) {
    let mut area = area.clone();
    area.cells.retain(|cell| state.in_sight(*cell));
    area.wet.retain(|cell| state.in_sight(*cell));
    // A fork leaves a victim, and not its user.
    let is_fork = usage.power.shape == Shape::Bolt
        && usage.by.as_ref().is_some_and(|by| by.cell != usage.from);
    let by = usage
        .user()
        .and_then(|id| state.actor_in_sight(id))
        .filter(|_| !is_fork);
    if by.is_some() || area.iter().next().is_some() {
        state.emit(Event::Blast {
            by,
            name: usage.power.name.clone(),
            shape: usage.power.shape,
            element: usage.power.element(),
            area,
        });
    }
}

pub(super) fn burst(state: &mut State, usage: &PowerUse, area: &Area) {
    use Element::*;
    emit_blast(state, usage, area);
    effects::apply(state, usage, area);
    match usage.power.element() {
        Fire => noise::make(state, area.centre, FIRE_LOUDNESS),
        Shock => noise::make(state, area.centre, SHOCK_LOUDNESS),
        Force | Water | Poison | Spores | Web | Growth | Sound | Magic => {}
    }
}

/// A telegraphed charge follows its marked lane, and so can hit a wall.
fn charge(state: &mut State, usage: &PowerUse, id: ActorId, lane: &Area) {
    let Some(runner) = state.who(id) else {
        return;
    };
    let (run, struck) = aim::charge(state, &runner, lane);
    movement::relocate(state, id, run.to, MoveKind::Charge);

    match run.end {
        SlideEnd::Collision(cell)
            if usage.power.telegraphed && state.creature_at(cell).is_none() =>
        {
            push::collide(state, usage, id, cell);
        }
        SlideEnd::Collision(_) => {
            let from = run.to;
            effects::apply(
                state,
                &PowerUse {
                    from,
                    ..usage.clone()
                },
                &struck,
            );
        }
        SlideEnd::Spent | SlideEnd::Water | SlideEnd::Peril(_) => {}
    }
}

/// If the target cell is taken, the leaper lands beside it.
fn leap(state: &mut State, usage: &PowerUse, id: ActorId, area: &Area) {
    let is_free = |cell: &Cell| state.creature_at(*cell).is_none_or(|body| body.id == id);
    let beside = (area.centre.neighbours().into_iter())
        .filter(|cell| is_free(cell) && state.level.at(*cell).is_walkable())
        .min_by_key(|cell| cell.distance_squared(usage.from));
    let wanted = Some(area.centre).filter(|at| is_free(at) && !state.level.at(*at).is_solid());
    if let Some(to) = wanted.or(beside) {
        movement::relocate(state, id, to, MoveKind::Leap);
    }

    if !usage.power.effects.is_empty() && state.creature(id).is_some() {
        let spares = Some(id);
        burst(
            state,
            &PowerUse {
                spares,
                ..usage.clone()
            },
            area,
        );
    }
}
