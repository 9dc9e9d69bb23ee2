//! Blows, by the same patterns for the player and the monsters.

use super::effects::PowerUse;
use super::{health, moods, movement, noise, push, reactions, statuses, summons};
use crate::field::Field;
use crate::odds::{Attack, BlowKind};
use crate::world::State;
use crate::{ActorId, Area, Cause, Effect, Event, Harm, Healing, MoveKind, Pattern, Power, Status};
use crate::{Swing, Trait, Trigger, blow_loudness};

const SMASH: Effect = Effect::Push(2);

/// Strikes everyone that a swing covers.
pub(super) fn swing(state: &mut State, id: ActorId, swing: &Swing) {
    let Some(pattern) = state.who(id).map(|who| who.pattern) else {
        return;
    };
    let victims = state.ids_on(&swing.cells);
    let mut blow_kind = BlowKind::Plain;
    if let Some(to) = swing.advance {
        movement::relocate(state, id, to, MoveKind::Charge);
        blow_kind = BlowKind::Lunge;
    }
    if swing.cells.len() > 1 {
        let mut cells = swing.cells.clone();
        cells.retain(|cell| state.in_sight(*cell) && !state.level.at(*cell).is_solid());
        state.emit_for(id, |by| Event::Swung { by, pattern, cells });
    }

    for victim in victims {
        blow(state, id, victim, blow_kind, pattern == Pattern::Smash);
    }
    statuses::end(state, id, Status::Poised);
}

/// One blow that is no part of a swing.
pub(super) fn strike(state: &mut State, by: ActorId, target: ActorId, blow_kind: BlowKind) {
    blow(state, by, target, blow_kind, false);
    statuses::end(state, by, Status::Poised);
}

fn blow(state: &mut State, by: ActorId, target: ActorId, blow_kind: BlowKind, smashes: bool) {
    let (Some(striker), Some(victim), false) = (state.who(by), state.who(target), state.is_over())
    else {
        return;
    };
    let Some(attack) = Attack::blow(&striker, &victim, blow_kind) else {
        return;
    };
    let (drains, splits) = (striker.has(&Trait::Drains), victim.has(&Trait::Splits));
    let was_unaware = victim.body.mood.is_unaware();
    let (striker, victim) = (striker.body.actor(), victim.body.actor());

    let damage = attack.roll(state, target);
    statuses::end(state, by, Status::Hidden);
    if state.in_sight(striker.cell) && state.in_sight(victim.cell) {
        state.emit(Event::Struck {
            by: striker.clone(),
            target: victim.clone(),
            hit: damage.is_some(),
        });
    }

    let mut lives = true;
    if let Some(damage) = damage {
        let cause = Cause {
            harm: Harm::Blow,
            by: Some(striker.kind.clone()),
        };
        reactions::trigger(state, target, Trigger::Struck, Some(&striker));
        lives = health::harm(state, target, damage, &cause);
        if drains {
            health::heal(state, by, damage, Healing::Drain);
        }
    } else {
        reactions::trigger(state, target, Trigger::Missed, Some(&striker));
    }

    if damage.is_some() && lives {
        reactions::trigger(state, by, Trigger::Hit, Some(&victim));
        if splits {
            summons::split(state, target);
        }
        if smashes {
            let (power, area) = (Power::default(), Area::around(state, victim.cell, 0, &[]));
            let usage = PowerUse::by(striker.clone(), &power);
            push::all(state, &usage, &SMASH, &[target], &area);
        }
    }

    // Only a blow that kills the unaware makes no noise.
    if by.is_player() && (lives || !was_unaware) {
        moods::alert(state, target);
        noise::make(state, striker.cell, blow_loudness(state.hero.stats.stealth));
    }
}
