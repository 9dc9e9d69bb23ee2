//! Fighting by foresight: of all that could be done now, whatever leaves the cheapest fight.
//!
//! Each choice is imagined as an [`Outlook`], and each outlook is given a cost in health: what
//! the monsters' next turn would take, what the rest of the fight would, and what was used up.

mod choices;
mod cost;
mod outlook;

use self::cost::Cost;
use self::outlook::Outlook;
use super::bump;
use super::foe::Foe;
use super::nearby::Nearby;
use super::view::View;
use crate::{Action, Effect, Family, Role, Status};

/// After this many turns without drawing blood, it stops being clever and walks in.
const STALEMATE: u32 = 16;
/// Below this percentage of its health, it does not wait for the last moment of a lost fight.
const LOW_PERCENT: i32 = 30;

/// One turn of a fight.
struct Fight<'a> {
    view: &'a View<'a>,
    nearby: &'a Nearby,
    /// The most pressing first.
    foes: &'a [Foe<'a>],
}

/// None if nothing is to be gained by standing and fighting.
pub(super) fn choose(view: &View, nearby: &Nearby, foes: &[Foe]) -> Option<Action> {
    let fight = Fight { view, nearby, foes };
    let idle = Cost::of(&fight, &Outlook::new(&fight));
    let (mut action, mut cost) = (Action::Wait, idle);
    choices::each(&fight, &idle, &mut |choice, outlook| {
        let its_cost = Cost::of(&fight, outlook);
        if its_cost.total() < cost.total() || choice == Action::Wait {
            (action, cost) = (choice, its_cost);
        }
    });

    if let Some(rescue) = rescue(&fight, &cost) {
        return Some(rescue);
    }
    let is_stale = (foes.first()).is_some_and(|foe| foe.fruitless_turns >= STALEMATE);
    if action == Action::Wait && view.is_foul(view.here) {
        return view.way_to_fresh_air().map(Action::Step);
    }
    if is_stale
        && !view.is_exposed()
        && let Some(Action::Step(dir)) = bump::attack(view, foes)
        && !view.shuns(view.here.step(dir))
    {
        return Some(Action::Step(dir));
    }
    let is_footwork = matches!(action, Action::Wait | Action::Step(_));
    let has_ground_to_hold = view.is_exposed() && action != Action::Wait;
    (!is_footwork || has_ground_to_hold || foes.iter().any(|foe| foe.is_reachable(view)))
        .then_some(action)
}

/// What to fall back on when even the best choice may be the last.
fn rescue(fight: &Fight, best: &Cost) -> Option<Action> {
    let view = fight.view;
    let health = view.me.body.health as f32;
    let is_losing = best.damage() >= health && view.health_percent() < LOW_PERCENT;
    if best.worst_now < health && !is_losing {
        return None;
    }

    let is_escape = |effect: &Effect| match effect {
        Effect::Inflict { status, .. } => {
            *status == Status::Hidden && !view.me.body.is(Status::Hidden)
        }
        effect => *effect == Effect::Teleport,
    };
    let gamble = || {
        let mut carried = view.carried();
        let unknown = carried.find(|(_, kind)| kind.role == Role::Guise(Family::Scroll));
        unknown.map(|(slot, _)| Action::Use(slot))
    };
    (view.heal())
        .or_else(|| view.consume(is_escape))
        .or_else(gamble)
}
