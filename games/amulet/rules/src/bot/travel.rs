//! Where to go when there is no one to fight: over the whole floor, and then down.

use grid::{Cell, path_to_nearest};

use super::memory::Memory;
use super::view::View;
use super::{chores, worth};
use crate::routes::is_frontier;
use crate::{Action, Stack, Terrain};

/// With no reserve and less than this percentage of its health, it makes for the stairs.
const SPENT_PERCENT: i32 = 45;
/// How many steps away a wait finds a secret door.
const SEARCH_RADIUS: i32 = 2;
/// A ware must be worth this many times its price.
const BARGAIN: f32 = 1.2;

/// A walk that is under way.
#[derive(Clone, Debug)]
pub(super) struct Route {
    errand: Errand,
    /// The goal first, and the next step last.
    cells: Vec<Cell>,
    /// How many piles were known when it was planned. One more or less is cause to think again.
    piles: usize,
}

/// Why the bot is going somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Errand {
    /// To where a monster was.
    Hunt,
    /// To the nearest item, shrine or unseen cell.
    Explore,
    Shop,
    Leave,
    /// Into a chasm, for want of any other way on.
    Jump,
    /// To look for a secret door, or for a boss that has strayed.
    Search,
}

/// What a way may lead through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Care {
    /// Nothing that could do harm.
    Full,
    /// Webs, which are torn through, and fire and gas, which are waited out.
    Patient,
    /// Traps and barrels too.
    Reckless,
}

pub(super) fn next(view: &View, memory: &mut Memory) -> Action {
    if let Some(step) = memory.route.as_mut().and_then(|it| it.resume(view)) {
        return step;
    }
    memory.route = None;
    if let Some(chore) = chores::sort_pack(view) {
        return chore;
    }

    let Some(route) = plan(view, memory) else {
        memory.searched.clear();
        return Action::Wait;
    };
    match route.cells.last() {
        Some(&next) => {
            memory.route = Some(route);
            step(view, next)
        }
        None => arrive(view, memory, route.errand),
    }
}

impl Route {
    /// The next step, unless the walk is over or has lost its point.
    fn resume(&mut self, view: &View) -> Option<Action> {
        self.cells.pop_if(|cell| *cell == view.here);
        let (goal, next) = (*self.cells.first()?, *self.cells.last()?);
        let has_point = match self.errand {
            Errand::Explore => {
                is_frontier(view.seen, goal)
                    || !view.seen.pile(goal).is_empty()
                    || view.seen.shrine() == Some(goal)
            }
            Errand::Hunt => !view.seen.in_sight(goal),
            Errand::Shop | Errand::Leave | Errand::Jump | Errand::Search => true,
        };
        let is_sound = next.is_adjacent(view.here) && view.is_open(next);
        (has_point && is_sound && self.piles == view.seen.piles().count()).then(|| step(view, next))
    }
}

fn step(view: &View, next: Cell) -> Action {
    let must_wait = view.is_foul(next) || view.shuns(next);
    match view.here.dir_to(next) {
        Some(dir) if !must_wait => Action::Step(dir),
        _ => Action::Wait,
    }
}

fn arrive(view: &View, memory: &mut Memory, errand: Errand) -> Action {
    let can_rest = chores::can_mend(view) && !view.is_hunted();
    match errand {
        Errand::Explore if view.seen.shrine() != Some(view.here) => Action::Get,
        Errand::Shop => Action::Buy,
        // The stairs renew the reserve, so what is left of it is best spent first.
        Errand::Leave if view.is_on(Terrain::Stairs) && can_rest => Action::Wait,
        Errand::Leave | Errand::Jump => Action::Descend,
        _ => {
            let searched = view.around(SEARCH_RADIUS);
            (memory.searched).extend(searched.filter(|cell| view.seen.in_sight(*cell)));
            Action::Wait
        }
    }
}

fn plan(view: &View, memory: &Memory) -> Option<Route> {
    use Errand::{Explore, Hunt, Jump, Leave, Search, Shop};

    let is_spent = view.hero.reserve == 0 && view.health_percent() < SPENT_PERCENT;
    let errands: &[Errand] = if memory.has_overstayed() || is_spent {
        &[Leave, Explore, Hunt]
    } else if memory.quarry.is_some() {
        &[Hunt, Explore, Shop, Leave]
    } else {
        &[Explore, Shop, Leave, Hunt]
    };
    let attempt = |errand, care| find(view, memory, errand, care);
    let carefully = |errand| {
        let route = attempt(errand, Care::Patient)?;
        let is_clear = |cell: &Cell| Care::Full.allows(view, *cell);
        match route.cells.iter().all(is_clear) {
            true => Some(route),
            false => attempt(errand, Care::Full).or(Some(route)),
        }
    };

    let mut last_resorts = [Leave, Explore, Hunt, Jump, Search].into_iter();
    (errands.iter().copied().find_map(carefully))
        .or_else(|| last_resorts.find_map(|errand| attempt(errand, Care::Reckless)))
}

fn find(view: &View, memory: &Memory, errand: Errand, care: Care) -> Option<Route> {
    let seen = view.seen;
    let passable = |cell| care.allows(view, cell);
    let nearest =
        |is_goal: &dyn Fn(Cell) -> bool| path_to_nearest(seen.size(), view.here, passable, is_goal);
    let to = |goal: Cell| nearest(&|cell| cell == goal);

    let mut cells = match errand {
        Errand::Hunt => to(memory.quarry.or(memory.boss)?),
        Errand::Explore => {
            let prizes = prizes(view);
            let is_goal = |cell| prizes.contains(&cell) || is_frontier(seen, cell);
            path_to_nearest(seen.size(), view.here, passable, is_goal)
        }
        Errand::Shop => to(best_stall(view)?),
        Errand::Leave => to(seen.exit().filter(|exit| is_way_out(view, *exit))?),
        Errand::Jump => {
            let is_chasm = |cell| seen.terrain(cell) == Some(Terrain::Chasm);
            path_to_nearest(
                seen.size(),
                view.here,
                |it| passable(it) || is_chasm(it),
                is_chasm,
            )
        }
        Errand::Search => nearest(&|cell| {
            let is_new = |it: Cell| seen.is_explored(it) && !memory.searched.contains(&it);
            cell.neighbours().into_iter().any(is_new)
        }),
    }?;
    cells.reverse();
    let piles = seen.piles().count();
    Some(Route {
        errand,
        cells,
        piles,
    })
}

impl Care {
    fn allows(self, view: &View, cell: Cell) -> bool {
        match self {
            Self::Full => view.is_open(cell) && !view.is_sticky(cell),
            Self::Patient => view.is_firm(cell) && !view.is_trapped(cell),
            Self::Reckless => {
                view.is_firm(cell) || view.seen.terrain(cell) == Some(Terrain::Barrel)
            }
        }
    }
}

fn is_way_out(view: &View, exit: Cell) -> bool {
    match view.seen.terrain(exit) {
        Some(Terrain::Portal) => view.hero.has_amulet,
        terrain => terrain == Some(Terrain::Stairs),
    }
}

/// The shrine, and the piles that hold something worth having.
fn prizes(view: &View) -> Vec<Cell> {
    let seen = view.seen;
    let is_wanted = |cell, stack: &Stack| {
        (view.data.item(&stack.item)).is_some_and(|kind| worth::of_item(view, kind) > 0.0)
            && view.hero.has_room_for(view.data, &stack.item)
            && !seen.was_dropped(cell, &stack.item)
    };
    let piles = seen.piles().filter(|(cell, pile)| {
        seen.ware(*cell).is_none() && pile.iter().any(|stack| is_wanted(*cell, stack))
    });
    let shrine = seen.shrine().filter(|cell| *cell != view.here);
    piles.map(|(cell, _)| cell).chain(shrine).collect()
}

/// The stall whose ware is worth the most over its price, of those that can be afforded.
fn best_stall(view: &View) -> Option<Cell> {
    let gains = view.seen.piles().filter_map(|(cell, _)| {
        let ware = view.seen.ware(cell)?;
        let price = view.data.price(ware);
        let worth = worth::of_item(view, view.data.item(&ware.item)?) * ware.count as f32;
        let can_buy = price <= view.hero.gold && view.hero.has_room_for(view.data, &ware.item);
        (can_buy && worth > BARGAIN * price as f32).then_some((cell, worth - price as f32))
    });
    let (cell, _) = gains.max_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(cell)
}
