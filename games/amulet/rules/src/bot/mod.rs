//! A simple player, for tests and for balancing the data.

mod fighting;
mod housekeeping;

use crate::{Action, Data, FLOORS, ItemKind, Role, Seen, Slot, Status, routes};

/// Plays from [`Seen`] alone, and remembers nothing between turns.
///
/// It fights whatever it meets where it stands, uses its items sensibly, rests,
/// explores each floor fully and goes down. It never retreats to a doorway.
#[derive(Clone, Copy, Debug)]
pub struct Bot;

impl Bot {
    /// The next action. The world never refuses it while the run lasts.
    pub fn choose(seen: &Seen, data: &Data) -> Action {
        fighting::survive(seen, data)
            .or_else(|| fighting::fight(seen, data))
            .or_else(|| housekeeping::improve(seen, data))
            .or_else(|| rest(seen))
            .or_else(|| fighting::stalk(seen))
            .or_else(|| seen.hero().has_amulet.then(|| leave(seen))?)
            .or_else(|| explore(seen, data))
            .or_else(|| leave(seen))
            .unwrap_or(Action::Wait)
    }
}

fn rest(seen: &Seen) -> Option<Action> {
    let player = seen.player();
    let is_weak = player.health * 10 < player.max_health * 9 || player.is(Status::Poisoned);
    (is_weak && seen.monsters().is_empty()).then_some(Action::Wait)
}

fn explore(seen: &Seen, data: &Data) -> Option<Action> {
    let has_loot = |cell| {
        let mut pile = seen.pile(cell).iter();
        pile.any(|stack| housekeeping::wants(seen, data, &stack.item))
    };
    let is_goal = |cell| has_loot(cell) || routes::is_frontier(seen, cell);
    let path = routes::to_nearest(seen, |_| true, is_goal)?;
    routes::first_step(seen, &path).or_else(|| housekeeping::pick_up(seen, data))
}

fn leave(seen: &Seen) -> Option<Action> {
    let path = routes::to_cell(seen, |_| true, seen.exit()?)?;
    let may_leave = seen.floor() < FLOORS || seen.hero().has_amulet;
    routes::first_step(seen, &path).or(may_leave.then_some(Action::Descend))
}

/// The kind of item in each slot that holds one.
fn carried<'a>(seen: &'a Seen, data: &'a Data) -> impl Iterator<Item = (Slot, &'a ItemKind)> {
    let slots = seen.hero().pack.iter();
    slots.filter_map(|(slot, stack)| Some((slot, data.item(&stack.item)?)))
}

/// The first slot whose item has a role that suits.
fn find(seen: &Seen, data: &Data, suits: impl Fn(&Role) -> bool) -> Option<Slot> {
    let found = carried(seen, data).find(|(_, kind)| suits(&kind.role));
    found.map(|(slot, _)| slot)
}
