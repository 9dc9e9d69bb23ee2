//! Potions, scrolls and food.

use super::effects::PowerUse;
use super::{effects, identification, inventory, powers, reactions, statuses};
use crate::trajectory::Trajectory;
use crate::world::State;
use crate::{ActorId, Effect, Event, Family, ItemKind, Refusal, Slot, Status, Trigger};

/// Drinks, reads, eats, wields or wears what is in a slot.
pub(super) fn use_slot(state: &mut State, slot: Slot) -> Result<(), Refusal> {
    let data = state.data.clone();
    let stack = state.hero.pack.get(slot).ok_or(Refusal::EmptySlot)?;
    let kind = data.item(&stack.item).ok_or(Refusal::EmptySlot)?;
    if kind.needs_target() {
        return Err(Refusal::NeedsTarget);
    }
    if kind.power().is_none() && !kind.is_guise() {
        return inventory::equip(state, slot, kind);
    }
    if would_be_wasted(state, kind) {
        return Err(Refusal::FullHealth);
    }

    let (item, cell) = (kind.id.clone(), state.player.cell);
    state.emit(Event::Used { item, cell });
    inventory::spend(state, &kind.id);
    let item = identification::reveal(state, &kind.id);
    if let Some(power) = data.item(&item).and_then(ItemKind::power) {
        let area = Trajectory::new(state, power, cell, cell).area;
        let usage = PowerUse::by(state.player.actor(), power);
        if power.does(|effect| matches!(effect, Effect::Damage(_) | Effect::Push(_))) {
            statuses::end(state, ActorId::PLAYER, Status::Hidden);
        }
        if power.radius == 0 {
            effects::apply(state, &usage, &area);
        } else {
            powers::land(state, &usage, &area);
        }
    }
    if kind.family() == Some(Family::Potion) {
        reactions::trigger(state, ActorId::PLAYER, Trigger::Potion, None);
    }
    Ok(())
}

/// Whether it is known only to heal and cure, and there is nothing to heal or cure.
fn would_be_wasted(state: &State, kind: &ItemKind) -> bool {
    use Effect::*;
    let player = &state.player;
    let would_help = |effect: &Effect| match effect {
        Heal(_) => player.health < player.max_health,
        Cure(status) => player.is(*status),
        Damage(_) | Barrels(_) | Blow | Fire(_) | Shock(_) | Push(_) | Pull(_) | Life(_)
        | Strength(_) | Ward(_) | Feed(_) | Leave(_) | Teleport | Swap | Steal | Sleep
        | Noise(_) | Map | Identify | Perish => true,
        Inflict { .. } | Summon { .. } => true,
    };
    kind.power().is_some_and(|power| {
        power.does(|effect| matches!(effect, Heal(_))) && !power.does(would_help)
    })
}
