//! What the bot does between fights without moving: boons, rest, food and gear.

use super::memory::Memory;
use super::situation::Situation;
use super::value;
use crate::data::Category;
use crate::{Action, Effect, Pack, Status, Terrain};

/// It rests below this percentage of its health.
const REST_PERCENT: i32 = 85;
/// With no reserve left, it eats below this percentage of its health, and drinks below the next.
const EAT_PERCENT: i32 = 70;
const DRINK_PERCENT: i32 = 30;
/// It tries something unknown only with this percentage of its health.
const EXPERIMENT_PERCENT: i32 = 70;
/// How many steps an unknown potion's fire or gas may spread.
const ACCIDENT_RADIUS: i32 = 3;

pub(super) fn next(situation: &Situation, memory: &Memory) -> Option<Action> {
    if let Some(choice) = choose_boon(situation) {
        return Some(choice);
    }
    if situation.is_hunted() {
        return None;
    }
    recover(situation, memory)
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

/// Whether a rest would be allowed, and would give health back.
pub(super) fn can_mend(situation: &Situation, memory: &Memory) -> bool {
    let is_hurt = situation.me.body.health < situation.me.body.max_health;
    situation.hero.reserve > 0 && is_hurt && may_rest(situation, memory)
}

pub(super) fn may_rest(situation: &Situation, memory: &Memory) -> bool {
    memory.may_rest() && situation.seen.can_rest(situation.data)
}

fn choose_boon(situation: &Situation) -> Option<Action> {
    let offer = situation.hero.offer.iter().zip(0..);
    let offer = offer.filter(|_| situation.seen.has_an_offer(situation.here));
    let (_, choice) = offer.max_by_key(|(id, _)| value::of_gift(situation, id))?;
    Some(Action::Choose(choice))
}

fn recover(situation: &Situation, memory: &Memory) -> Option<Action> {
    let (health, body) = (situation.health_percent(), situation.me.body);
    let is_dying = body.turns_of(Status::Poisoned) as i32 >= body.health;
    if health < REST_PERCENT && can_mend(situation, memory)
        || is_dying && may_rest(situation, memory)
    {
        return Some(Action::Rest);
    }
    if health >= EAT_PERCENT || situation.hero.reserve > 0 {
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
    situation.seen.foes().next().is_none()
        && situation.seen.air().is_empty()
        && situation.health_percent() >= EXPERIMENT_PERCENT
        && !situation.around(ACCIDENT_RADIUS).any(is_volatile)
}
