//! The run for the portal, with the floor falling behind.

use grid::{Cell, Dir, DistanceMap};

use super::situation::Situation;
use crate::{Action, Aim, Mood, Status, Swing, Terrain};

/// It drinks at this percentage of its health.
const LOW_PERCENT: i32 = 35;
// What each of these is worth, in steps toward the portal.
const MARK: i32 = 4;
const HAZARD: i32 = 3;

/// None unless it has the Amulet, and knows the way.
pub(super) fn choose(situation: &Situation) -> Option<Action> {
    let (seen, data, here) = (situation.seen, situation.data, situation.here);
    let portal = seen.exit().filter(|_| situation.hero.has_amulet)?;
    if here == portal {
        return Some(Action::Descend);
    }
    let is_way = |cell| situation.has_footing(cell) || seen.terrain(cell) == Some(Terrain::Barrel);
    let walk = DistanceMap::new(seen.size(), portal, is_way);
    let steps = walk.get(here)?;
    if let Some(drink) = situation
        .heal()
        .filter(|_| situation.health_percent() <= LOW_PERCENT)
    {
        return Some(drink);
    }
    let is_in_the_way =
        |cell: Cell| cell.is_adjacent(here) && walk.get(cell).is_some_and(|it| it <= steps);
    if situation.is_tactical()
        && !situation.is_under_mark()
        && let Some(foe) = seen
            .foes()
            .find(|it| it.mood == Mood::Hunting && is_in_the_way(it.cell))
        && Aim::Shove.check(seen, data, foe.cell).is_ok()
    {
        return Some(Action::Shove(foe.cell));
    }
    let cost = |dir: Dir| {
        let (to, swing) = (here.step(dir), Swing::of_player(seen, data, dir));
        let moves = swing.is_none()
            && seen.terrain(to)?.is_walkable()
            && !situation.me.body.is(Status::Stuck);
        let ends = if moves {
            to
        } else {
            swing.and_then(|it| it.advance).unwrap_or(here)
        };
        let is_bad = !situation.is_open(to) || situation.is_sticky(to);
        let risks = MARK * i32::from(situation.avoids_mark(ends)) + HAZARD * i32::from(is_bad);
        Some(2 * (walk.get(to)? + risks) + i32::from(!moves))
    };
    // With nothing falling to drive it on, it could go to and fro before a trap for ever.
    let is_onward =
        |dir: &Dir| !seen.falling().is_empty() || walk.get(here.step(*dir)) < Some(steps);
    let choices = Dir::ALL
        .into_iter()
        .filter(is_onward)
        .filter_map(|dir| Some((cost(dir)?, dir)));
    choices
        .min_by_key(|it| it.0)
        .map(|(_, dir)| Action::Step(dir))
}
