//! The simple bot's fighting: walk into the nearest monster, and heal when low.

use grid::Dir;

use super::foe::Foe;
use super::situation::Situation;
use crate::{Action, Aim, Effect};

/// It drinks at this percentage of its health.
const LOW_PERCENT: i32 = 35;

/// None if there is no way to get at anyone.
pub(super) fn choose(situation: &Situation, foes: &[Foe]) -> Option<Action> {
    if situation.health_percent() <= LOW_PERCENT
        && let Some(action) = situation.heal().or_else(|| escape(situation, foes))
    {
        return Some(action);
    }
    if situation.has_harmful_air(situation.here)
        && let Some(dir) = situation.way_to_fresh_air()
    {
        return Some(Action::Step(dir));
    }
    let has_a_cantrip = situation.hero.gear.bow.is_none();
    let in_range = |foe: &&Foe| {
        has_a_cantrip
            && Aim::Fire
                .check(situation.seen, situation.data, foe.body().cell)
                .is_ok()
    };
    match foes
        .iter()
        .filter(in_range)
        .min_by_key(|foe| foe.body().cell.distance(situation.here))
    {
        Some(foe) => Some(Action::Fire(foe.body().cell)),
        None => attack(situation, foes),
    }
}

/// Strikes the most pressing foe within reach, or else walks at the nearest.
pub(super) fn attack(situation: &Situation, foes: &[Foe]) -> Option<Action> {
    let reachable = foes.iter().filter(|foe| foe.is_reachable(situation));
    let foe = reachable.min_by_key(|foe| foe.steps.to(situation.here))?;
    let way = |dir: &Dir| {
        let cell = situation.here.step(*dir);
        Some((foe.steps.to(cell)?, cell.distance_squared(foe.body().cell)))
    };
    let dirs = Dir::ALL.into_iter().filter(|dir| way(dir).is_some());
    dirs.min_by_key(way).map(Action::Step)
}

fn escape(situation: &Situation, foes: &[Foe]) -> Option<Action> {
    let is_in_melee = (foes.iter()).any(|foe| foe.body().cell.is_adjacent(situation.here));
    situation.consume(|effect| is_in_melee && *effect == Effect::Teleport)
}
