//! How a power reaches its area: flying, running, jumping or all at once.

use grid::Cell;

use super::effects::{self, Deed};
use super::{movement, noise, push, statuses};
use crate::field::Field;
use crate::world::State;
use crate::{ActorId, Area, Element, Event, Gait, Id, Impact, Shape, SlideEnd, Status, aim, odds};

const FIRE_LOUDNESS: u8 = 9;
const SHOCK_LOUDNESS: u8 = 6;

/// Sends a missile to a cell, and says whether its power takes effect there.
pub(super) fn fly(state: &mut State, deed: &Deed, item: &Id, to: Cell) -> bool {
    let victim = state.creature_at(to).map(|body| body.id);
    let shooter = deed.user().and_then(|id| state.who(id));
    let percent = match (shooter, victim.and_then(|id| state.who(id))) {
        (Some(by), Some(at)) if deed.power.shape == Shape::Missile => {
            odds::missile_percent(&by, &at)
        }
        _ => 100,
    };
    let hits = state.dice.percent(percent);

    let impact = match victim.and_then(|id| state.actor_in_sight(id)) {
        Some(who) if hits => Impact::Hit(who),
        Some(who) => Impact::Missed(who),
        None => Impact::Nothing,
    };
    state.tell(Event::Shot {
        by: deed.user().and_then(|id| state.actor_in_sight(id)),
        item: item.clone(),
        from: deed.from,
        to,
        impact,
    });
    hits
}

/// A power that has been paid for, and has not missed, takes effect.
pub(super) fn land(state: &mut State, deed: &Deed, area: &Area) {
    use Shape::*;
    match deed.power.shape {
        Charge if let Some(id) = deed.user() => charge(state, deed, id, area),
        Leap if let Some(id) = deed.user() => leap(state, deed, id, area),
        Missile if deed.power.radius == 0 => effects::apply(state, deed, area),
        Own | Around | Ally | Touch | Sweep | Missile | Ray | Lob | Bolt | Cone | Charge | Leap
        | Cross | Rain => burst(state, deed, area),
    }
}

/// Starts the wait before a power can be used again. The turn that it is used on does not count.
pub(super) fn tire(state: &mut State, id: ActorId, timer: Status, cooldown: u8) {
    if let Some(turns) = state.who(id).map(|who| who.cooldown(cooldown))
        && turns > 0
    {
        statuses::begin(state, id, timer, turns + 1);
    }
}

pub(super) fn tell_blast(state: &mut State, deed: &Deed, area: &Area) {
    let mut area = area.clone();
    area.cells.retain(|cell| state.in_sight(*cell));
    area.wet.retain(|cell| state.in_sight(*cell));
    let by = deed.user().and_then(|id| state.actor_in_sight(id));
    if by.is_some() || area.iter().next().is_some() {
        state.tell(Event::Blast {
            by,
            name: deed.power.name.clone(),
            shape: deed.power.shape,
            element: deed.power.element(),
            area,
        });
    }
}

pub(super) fn burst(state: &mut State, deed: &Deed, area: &Area) {
    use Element::*;
    tell_blast(state, deed, area);
    effects::apply(state, deed, area);
    match deed.power.element() {
        Fire => noise::make(state, area.centre, FIRE_LOUDNESS),
        Shock => noise::make(state, area.centre, SHOCK_LOUDNESS),
        Force | Water | Poison | Spores | Web | Growth | Sound | Magic => {}
    }
}

/// One who has marked its lane runs blind, and so can run into a wall.
fn charge(state: &mut State, deed: &Deed, id: ActorId, lane: &Area) {
    let Some(runner) = state.who(id) else {
        return;
    };
    let (run, struck) = aim::charge(state, &runner, lane);
    movement::relocate(state, id, run.to, Gait::Charge);

    match run.end {
        SlideEnd::Collision(cell)
            if deed.power.telegraphed && state.creature_at(cell).is_none() =>
        {
            push::collide(state, deed, id, cell);
        }
        SlideEnd::Collision(_) => {
            let from = run.to;
            effects::apply(
                state,
                &Deed {
                    from,
                    ..deed.clone()
                },
                &struck,
            );
        }
        SlideEnd::Spent | SlideEnd::Water | SlideEnd::Peril(_) => {}
    }
}

/// One who finds its place taken comes down beside it.
fn leap(state: &mut State, deed: &Deed, id: ActorId, area: &Area) {
    let is_free = |cell: &Cell| state.creature_at(*cell).is_none_or(|body| body.id == id);
    let beside = (area.centre.neighbours().into_iter())
        .filter(|cell| is_free(cell) && state.level.at(*cell).is_walkable())
        .min_by_key(|cell| cell.distance_squared(deed.from));
    let wanted = Some(area.centre).filter(|at| is_free(at) && !state.level.at(*at).is_solid());
    if let Some(to) = wanted.or(beside) {
        movement::relocate(state, id, to, Gait::Leap);
    }

    if !deed.power.effects.is_empty() && state.creature(id).is_some() {
        let spares = Some(id);
        burst(
            state,
            &Deed {
                spares,
                ..deed.clone()
            },
            area,
        );
    }
}
