//! Resting, which does in one turn all that waiting could.

use super::{health, statuses};
use crate::field::{Field, KnownField};
use crate::world::State;
use crate::{
    ActorId, Cause, Data, Event, Harm, Healing, Mood, Peril, Refusal, SIGHT_RADIUS, Seen, Status,
    Terrain, Trait,
};

const PLAYER: ActorId = ActorId::PLAYER;

/// What a rest brings to an end.
pub(crate) const AILMENTS: [Status; 5] = [
    Status::Poisoned,
    Status::Stuck,
    Status::Dazed,
    Status::Recharging,
    Status::Winded,
];

impl Seen {
    /// Whether a rest would be allowed. Something out of sight may still disturb it.
    pub fn can_rest(&self, data: &Data) -> bool {
        is_safe(&KnownField { seen: self, data })
    }
}

/// Hovering over a chasm by a potion is not safe, since levitation wears off.
fn is_safe(field: &impl Field) -> bool {
    let player = field.combatant(field.player());
    let cell = player.body.cell;
    let is_hunted = field
        .monsters()
        .any(|it| it.mood == Mood::Hunting && field.in_sight(it.cell));
    let is_hovering = field.ground(cell) == Terrain::Chasm && !player.has(&Trait::Flies);
    !is_hunted
        && !is_hovering
        && !player.body.is(Status::Burning)
        && Peril::on(field, &player, cell).is_none()
}

pub(super) fn rest(state: &mut State) -> Result<(), Refusal> {
    if !is_safe(state) {
        return Err(Refusal::InDanger);
    }
    let here = state.player.cell;
    let is_near =
        |it: &crate::Creature| it.mood == Mood::Hunting && it.cell.distance(here) <= SIGHT_RADIUS;
    let disturbed = state.level.collapse.is_some() || state.monsters().any(is_near);
    state.emit(Event::Rested { disturbed });
    if disturbed {
        return Ok(());
    }
    // One who lies still is left with the last of their health.
    let poison = (state.player.turns_of(Status::Poisoned) as i32).min(state.player.health - 1);
    if poison > 0 {
        health::harm(state, PLAYER, poison, &Cause::of(Harm::Poison));
    }
    for status in AILMENTS {
        statuses::end(state, PLAYER, status);
    }
    state.level.air.clear();
    let mended = state
        .hero
        .reserve
        .min(state.player.max_health - state.player.health);
    state.hero.reserve -= mended;
    health::heal(state, PLAYER, mended, Healing::Regeneration);
    Ok(())
}
