//! Potions and scrolls.

use super::{belongings, health, movement, statuses};
use crate::world::State;
use crate::{
    ActorId, Creature, Event, Healing, Id, Potion, Refusal, Role, Scroll, Slot, Stats, Status,
};

const PLAYER: ActorId = ActorId::PLAYER;

/// Drinks, reads, wields or wears what is in a slot.
pub(super) fn use_slot(state: &mut State, slot: Slot) -> Result<(), Refusal> {
    let data = state.data.clone();
    let kind = state
        .hero
        .pack
        .get(slot)
        .and_then(|stack| data.item(&stack.item));
    let kind = kind.ok_or(Refusal::EmptySlot)?;
    match kind.role {
        Role::Potion(potion) => drink(state, &kind.id, potion),
        Role::Scroll(scroll) => read(state, &kind.id, scroll),
        _ => belongings::equip(state, slot, kind),
    }
}

fn drink(state: &mut State, item: &Id, potion: Potion) -> Result<(), Refusal> {
    let player = &state.player;
    let is_well = player.health == player.max_health && !player.is(Status::Poisoned);
    if is_well && matches!(potion, Potion::Heal { .. }) {
        return Err(Refusal::FullHealth);
    }
    state.witness.tell(Event::Drank {
        item: item.clone(),
        cell: player.cell,
    });
    belongings::spend(state, item);

    match potion {
        Potion::Heal { health } => {
            health::heal(state, PLAYER, health, Healing::Potion);
            statuses::end(state, PLAYER, Status::Poisoned);
        }
        Potion::Life { health } => {
            let raised = state.player.max_health + health;
            state.player.max_health = raised.min(Creature::MOST_HEALTH);
            health::heal(state, PLAYER, state.player.max_health, Healing::Potion);
        }
        Potion::Strength { bonus } => {
            let raised = state.hero.stats.strength + bonus;
            belongings::update_stats(state, raised.min(Stats::MOST_STRENGTH));
        }
        Potion::Antidote { turns } => {
            statuses::end(state, PLAYER, Status::Poisoned);
            statuses::begin(state, PLAYER, Status::Immune, turns);
        }
        Potion::Haste { turns } => statuses::begin(state, PLAYER, Status::Hasted, turns),
    }
    Ok(())
}

fn read(state: &mut State, item: &Id, scroll: Scroll) -> Result<(), Refusal> {
    let unroll = |state: &mut State| {
        state.witness.tell(Event::Read {
            item: item.clone(),
            cell: state.player.cell,
        });
        belongings::spend(state, item);
    };
    match scroll {
        Scroll::Fireball { .. } => return Err(Refusal::NeedsTarget),
        Scroll::Mapping => {
            unroll(state);
            state.witness.map(&state.level);
        }
        Scroll::Teleport => {
            unroll(state);
            movement::teleport(state);
        }
        Scroll::Detect { turns } => {
            unroll(state);
            statuses::begin(state, PLAYER, Status::Detecting, turns);
        }
    }
    Ok(())
}
