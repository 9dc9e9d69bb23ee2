//! The tactical bot's fighting: a one-turn search for the action with the lowest expected cost.
//!
//! Each action gets a [`Prediction`], and each of those is given a cost in health: what the
//! monsters' next turn would take, what the rest of the fight would, and what was used up.

mod choices;
mod cost;
mod estimate;
mod prediction;

use self::cost::Cost;
use self::prediction::Prediction;
use super::bump;
use super::foe::Foe;
use super::nearby::Nearby;
use super::situation::Situation;
use crate::{Action, Effect, Family, Role, Status};

/// After this many turns without damaging the foe, it walks straight at it.
const STALEMATE: u32 = 16;
/// Below this percentage of its health, it heals or escapes as soon as it expects to lose.
const LOW_PERCENT: i32 = 30;

/// One turn of a fight.
struct Fight<'a> {
    situation: &'a Situation<'a>,
    nearby: &'a Nearby,
    /// The most pressing first.
    foes: &'a [Foe<'a>],
}

/// None if nothing is to be gained by standing and fighting.
pub(super) fn choose(situation: &Situation, nearby: &Nearby, foes: &[Foe]) -> Option<Action> {
    let fight = Fight {
        situation,
        nearby,
        foes,
    };
    let idle = Cost::of(&fight, &Prediction::new(&fight));
    let (mut action, mut cost) = (Action::Wait, idle);
    choices::each(&fight, &idle, &mut |choice, prediction| {
        let its_cost = Cost::of(&fight, prediction);
        if its_cost.total() < cost.total() || choice == Action::Wait {
            (action, cost) = (choice, its_cost);
        }
    });

    if let Some(rescue) = rescue(&fight, &cost) {
        return Some(rescue);
    }
    let is_stale = (foes.first()).is_some_and(|foe| foe.fruitless_turns >= STALEMATE);
    if action == Action::Wait && situation.has_harmful_air(situation.here) {
        return situation.way_to_fresh_air().map(Action::Step);
    }
    if is_stale
        && !situation.is_exposed()
        && let Some(Action::Step(dir)) = bump::attack(situation, foes)
        && !situation.avoids_mark(situation.here.step(dir))
    {
        return Some(Action::Step(dir));
    }
    let is_step_or_wait = matches!(action, Action::Wait | Action::Step(_));
    let has_ground_to_hold = situation.is_exposed() && action != Action::Wait;
    (!is_step_or_wait || has_ground_to_hold || foes.iter().any(|foe| foe.is_reachable(situation)))
        .then_some(action)
}

/// Heals, escapes or reads an unknown scroll, when even the best action risks death.
fn rescue(fight: &Fight, best: &Cost) -> Option<Action> {
    let situation = fight.situation;
    let health = situation.me.body.health as f32;
    let is_losing = best.damage() >= health && situation.health_percent() < LOW_PERCENT;
    if best.worst_now < health && !is_losing {
        return None;
    }

    let is_escape = |effect: &Effect| match effect {
        Effect::Inflict { status, .. } => {
            *status == Status::Hidden && !situation.me.body.is(Status::Hidden)
        }
        effect => *effect == Effect::Teleport,
    };
    let gamble = || {
        let mut carried = situation.carried();
        let unknown = carried.find(|(_, kind)| kind.role == Role::Guise(Family::Scroll));
        unknown.map(|(slot, _)| Action::Use(slot))
    };
    (situation.heal())
        .or_else(|| situation.consume(is_escape))
        .or_else(gamble)
}
