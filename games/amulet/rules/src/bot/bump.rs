//! Fighting with no thought for where anyone stands.

use grid::Dir;

use super::foe::Foe;
use super::view::View;
use crate::{Action, Effect};

/// It drinks at this percentage of its health.
const LOW_PERCENT: i32 = 35;

/// None if there is no way to get at anyone.
pub(super) fn choose(view: &View, foes: &[Foe]) -> Option<Action> {
    if view.health_percent() <= LOW_PERCENT
        && let Some(action) = view.heal().or_else(|| escape(view, foes))
    {
        return Some(action);
    }
    if view.is_foul(view.here)
        && let Some(dir) = view.way_to_fresh_air()
    {
        return Some(Action::Step(dir));
    }
    attack(view, foes)
}

/// Strikes the most pressing foe within reach, or else walks at the nearest.
pub(super) fn attack(view: &View, foes: &[Foe]) -> Option<Action> {
    let reachable = foes.iter().filter(|foe| foe.is_reachable(view));
    let foe = reachable.min_by_key(|foe| foe.steps.to(view.here))?;
    let way = |dir: &Dir| {
        let cell = view.here.step(*dir);
        Some((foe.steps.to(cell)?, cell.distance_squared(foe.body().cell)))
    };
    let dirs = Dir::ALL.into_iter().filter(|dir| way(dir).is_some());
    dirs.min_by_key(way).map(Action::Step)
}

fn escape(view: &View, foes: &[Foe]) -> Option<Action> {
    let is_beset = (foes.iter()).any(|foe| foe.body().cell.is_adjacent(view.here));
    view.consume(|effect| is_beset && *effect == Effect::Teleport)
}
