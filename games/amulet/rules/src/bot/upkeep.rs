//! What the bot does between fights without moving: boons, rest, food and gear.

use super::situation::Situation;
use super::value;
use crate::data::Category;
use crate::{Action, Effect, Pack, Terrain};

/// It rests below this percentage of its health. Above it, walking mends enough.
const REST_PERCENT: i32 = 85;
/// With no reserve left, it eats below this percentage of its health, and drinks below the next.
const EAT_PERCENT: i32 = 70;
const DRINK_PERCENT: i32 = 30;
/// It tries something unknown only with this percentage of its health.
const EXPERIMENT_PERCENT: i32 = 70;
/// How many steps an unknown potion's fire or gas may spread.
const ACCIDENT_RADIUS: i32 = 3;

pub(super) fn next(situation: &Situation) -> Option<Action> {
    if let Some(choice) = choose_boon(situation) {
        return Some(choice);
    }
    if situation.is_hunted() {
        return None;
    }
    recover(situation)
}

/// Uses, equips or drops something in the pack. This seldom applies, so it is checked only between
/// walks.
pub(super) fn manage_pack(situation: &Situation) -> Option<Action> {
    let is_permanent = |effect: &Effect| effect.category() == Category::Upgrade;
    (situation.consume(is_permanent))
        .or_else(|| make_room(situation))
        .or_else(|| equip(situation))
        .or_else(|| experiment(situation))
        .or_else(|| situation.consume(|it| *it == Effect::Map && situation.seen.exit().is_none()))
}

/// Whether waiting would give health back.
pub(super) fn can_regenerate(situation: &Situation) -> bool {
    situation.hero.reserve > 0 && situation.me.body.health < situation.me.body.max_health
}

fn choose_boon(situation: &Situation) -> Option<Action> {
    let offer = situation.hero.offer.iter().zip(0..);
    let (_, choice) =
        (offer.filter(|_| situation.is_on(Terrain::Shrine))).max_by_key(|(id, _)| {
            situation
                .data
                .boon(id)
                .map(|boon| value::of_boon(situation, boon))
        })?;
    Some(Action::Choose(choice))
}

fn recover(situation: &Situation) -> Option<Action> {
    let health = situation.health_percent();
    if can_regenerate(situation) {
        return (health < REST_PERCENT).then_some(Action::Wait);
    }
    if health >= EAT_PERCENT {
        return None;
    }
    situation
        .consume(|effect| matches!(effect, Effect::Feed(_)))
        .or_else(|| situation.heal().filter(|_| health < DRINK_PERCENT))
}

fn is_full(situation: &Situation) -> bool {
    situation.hero.pack.iter().count() == Pack::SLOTS
}

/// One slot is kept free, so that nothing is ever left behind for want of it.
fn make_room(situation: &Situation) -> Option<Action> {
    if !is_full(situation) || situation.is_on(Terrain::Stall) || situation.is_on(Terrain::Chasm) {
        return None;
    }
    let values = situation.carried().map(|(slot, kind)| {
        let count = situation.hero.pack.count(&kind.id);
        (slot, value::of_item(situation, kind) * count as f32)
    });
    let (slot, _) = values.min_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(Action::Drop(slot))
}

fn equip(situation: &Situation) -> Option<Action> {
    let (slot, _) =
        (situation.carried()).find(|(_, kind)| value::improvement(situation, kind) > 0.0)?;
    (!is_full(situation)).then_some(Action::Use(slot))
}

fn experiment(situation: &Situation) -> Option<Action> {
    let (slot, _) = situation.carried().find(|(_, kind)| kind.is_guise())?;
    situation
        .consume(|effect| *effect == Effect::Identify)
        .or_else(|| is_safe_for_accidents(situation).then_some(Action::Use(slot)))
}

/// Whether a burst of fire or gas here would be no disaster.
fn is_safe_for_accidents(situation: &Situation) -> bool {
    let is_volatile = |cell| {
        let ground = situation.seen.terrain(cell);
        matches!(
            ground,
            Some(Terrain::Barrel | Terrain::Brazier | Terrain::Oil)
        )
    };
    situation.seen.monsters().is_empty()
        && situation.seen.air().is_empty()
        && situation.health_percent() >= EXPERIMENT_PERCENT
        && !situation.around(ACCIDENT_RADIUS).any(is_volatile)
}
