//! Effects that follow from what a creature does or suffers.

use grid::line;

use super::effects::{self, PowerUse};
use super::pending::Pending;
use super::powers;
use crate::field::Field;
use crate::world::State;
use crate::{Actor, ActorId, Area, Creature, Effect, Power, Reaction, Trait, Trigger};

/// Sets off a creature's reactions to something that it and `other` took part in.
pub(super) fn trigger(state: &mut State, id: ActorId, when: Trigger, other: Option<&Actor>) {
    trigger_if(state, id, when, other, |_| true);
}

/// The same, but only those whose effects all suit.
pub(super) fn trigger_if(
    state: &mut State,
    id: ActorId,
    when: Trigger,
    other: Option<&Actor>,
    suits: impl Fn(&Effect) -> bool,
) {
    let Some(who) = state.who(id) else {
        return;
    };
    let set_off = who.traits.iter().filter_map(|feature| match feature {
        Trait::On(reaction) if reaction.when == when && reaction.effects.iter().all(&suits) => {
            let by = who.body.actor();
            let on = other.filter(|_| !reaction.own).unwrap_or(&by).clone();
            let reaction = reaction.clone();
            Some(Pending::Reaction { by, on, reaction })
        }
        _ => None,
    });
    let set_off: Vec<_> = set_off.collect();
    state.pending.extend(set_off);
}

pub(super) fn resolve(state: &mut State, by: Actor, on: &Actor, reaction: &Reaction) {
    let power = Power {
        radius: reaction.radius,
        effects: reaction.effects.clone(),
        ..Power::default()
    };
    let centre = state.creature(on.id).map_or(on.cell, |body| body.cell);
    let mut area = Area::around(state, centre, power.radius, &power.effects);
    let from = state.creature(by.id).map_or(by.cell, |body| body.cell);
    for cell in std::iter::once(from)
        .chain(line(from, centre))
        .filter(|_| reaction.path)
    {
        if !area.cells.contains(&cell) && !state.ground(cell).blocks_shots() {
            area.cells.push(cell);
        }
    }
    let usage = PowerUse {
        spares: (power.radius > 0 || on.id != by.id).then_some(by.id),
        ..PowerUse::by(by, &power)
    };

    // A wait that touches no one is not shown.
    let is_seen = |body: &&Creature| !body.id.is_player() && state.in_sight(body.cell);
    let is_idle = reaction.when == Trigger::Wait && !area.victims(state).iter().any(is_seen);
    let spreads = power.radius > 0 || power.does(|effect| matches!(effect, Effect::Shock(_)));
    if spreads && !is_idle {
        powers::emit_blast(state, &usage, &area);
    }
    effects::apply(state, &usage, &area);
}
