//! What is worth doing on the spot, when there is no one to fight.

use super::view::View;
use super::worth;
use crate::data::Category;
use crate::{Action, Effect, Pack, Terrain};

/// It rests below this percentage of its health. Above it, walking mends enough.
const REST_PERCENT: i32 = 85;
/// With no reserve left, it eats below this percentage of its health, and drinks below the next.
const EAT_PERCENT: i32 = 70;
const DRINK_PERCENT: i32 = 30;
/// It tries something unknown only with this percentage of its health.
const DARING_PERCENT: i32 = 70;
/// How many steps an unknown potion's fire or gas may spread.
const ACCIDENT_RADIUS: i32 = 3;

pub(super) fn next(view: &View) -> Option<Action> {
    if let Some(choice) = choose_boon(view) {
        return Some(choice);
    }
    if view.is_hunted() {
        return None;
    }
    recover(view)
}

/// What the pack calls for. The answer seldom changes, so it is asked only between walks.
pub(super) fn sort_pack(view: &View) -> Option<Action> {
    let is_lasting = |effect: &Effect| effect.category() == Category::Upgrade;
    (view.consume(is_lasting))
        .or_else(|| make_room(view))
        .or_else(|| equip(view))
        .or_else(|| experiment(view))
        .or_else(|| view.consume(|it| *it == Effect::Map && view.seen.exit().is_none()))
}

/// Whether waiting would give health back.
pub(super) fn can_mend(view: &View) -> bool {
    view.hero.reserve > 0 && view.me.body.health < view.me.body.max_health
}

fn choose_boon(view: &View) -> Option<Action> {
    let offer = view.hero.offer.iter().zip(0..);
    let (_, choice) = (offer.filter(|_| view.is_on(Terrain::Shrine)))
        .max_by_key(|(id, _)| view.data.boon(id).map(|boon| worth::of_boon(view, boon)))?;
    Some(Action::Choose(choice))
}

fn recover(view: &View) -> Option<Action> {
    let health = view.health_percent();
    if can_mend(view) {
        return (health < REST_PERCENT).then_some(Action::Wait);
    }
    if health >= EAT_PERCENT {
        return None;
    }
    view.consume(|effect| matches!(effect, Effect::Feed(_)))
        .or_else(|| view.heal().filter(|_| health < DRINK_PERCENT))
}

fn is_full(view: &View) -> bool {
    view.hero.pack.iter().count() == Pack::SLOTS
}

/// One slot is kept free, so that nothing is ever left behind for want of it.
fn make_room(view: &View) -> Option<Action> {
    if !is_full(view) || view.is_on(Terrain::Stall) || view.is_on(Terrain::Chasm) {
        return None;
    }
    let worths = view.carried().map(|(slot, kind)| {
        let count = view.hero.pack.count(&kind.id);
        (slot, worth::of_item(view, kind) * count as f32)
    });
    let (slot, _) = worths.min_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(Action::Drop(slot))
}

fn equip(view: &View) -> Option<Action> {
    let (slot, _) = (view.carried()).find(|(_, kind)| worth::improvement(view, kind) > 0.0)?;
    (!is_full(view)).then_some(Action::Use(slot))
}

fn experiment(view: &View) -> Option<Action> {
    let (slot, _) = view.carried().find(|(_, kind)| kind.is_guise())?;
    view.consume(|effect| *effect == Effect::Identify)
        .or_else(|| is_safe_for_accidents(view).then_some(Action::Use(slot)))
}

/// Whether a burst of fire or gas here would be no disaster.
fn is_safe_for_accidents(view: &View) -> bool {
    let is_volatile = |cell| {
        let ground = view.seen.terrain(cell);
        matches!(
            ground,
            Some(Terrain::Barrel | Terrain::Brazier | Terrain::Oil)
        )
    };
    view.seen.monsters().is_empty()
        && view.seen.air().is_empty()
        && view.health_percent() >= DARING_PERCENT
        && !view.around(ACCIDENT_RADIUS).any(is_volatile)
}
