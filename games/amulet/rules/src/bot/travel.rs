//! Where to go when there is no one to fight: over the whole floor, and then down.

use grid::{Cell, path_to_nearest};

use super::memory::Memory;
use super::situation::Situation;
use super::{upkeep, value};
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
    task: Task,
    /// The goal first, and the next step last.
    cells: Vec<Cell>,
    /// How many piles were known when it was planned. If that changes, the route is planned again.
    piles: usize,
}

/// Why the bot is going somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    /// To where a monster was.
    Hunt,
    /// To the nearest item, shrine or unseen cell.
    Explore,
    Shop,
    Leave,
    /// Into a chasm, when there is no other way down.
    Jump,
    /// To look for a secret door, or for a boss that has strayed.
    Search,
}

/// Which hazards a route may cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Caution {
    /// Nothing that could do harm.
    Full,
    /// Webs, which are torn through, and fire and gas, which are waited out.
    Patient,
    /// Traps and barrels too.
    Reckless,
}

pub(super) fn next(situation: &Situation, memory: &mut Memory) -> Action {
    if let Some(step) = memory.route.as_mut().and_then(|it| it.resume(situation)) {
        return step;
    }
    memory.route = None;
    if let Some(action) = upkeep::manage_pack(situation) {
        return action;
    }

    let Some(route) = plan(situation, memory) else {
        memory.searched.clear();
        return Action::Wait;
    };
    match route.cells.last() {
        Some(&next) => {
            memory.route = Some(route);
            step(situation, next)
        }
        None => arrive(situation, memory, route.task),
    }
}

impl Route {
    /// The next step, unless the walk is over, blocked or no longer needed.
    fn resume(&mut self, situation: &Situation) -> Option<Action> {
        self.cells.pop_if(|cell| *cell == situation.here);
        let (goal, next) = (*self.cells.first()?, *self.cells.last()?);
        let has_point = match self.task {
            Task::Explore => {
                is_frontier(situation.seen, goal)
                    || !situation.seen.pile(goal).is_empty()
                    || situation.seen.shrine() == Some(goal)
            }
            Task::Hunt => !situation.seen.in_sight(goal),
            Task::Shop | Task::Leave | Task::Jump | Task::Search => true,
        };
        let is_sound = next.is_adjacent(situation.here) && situation.is_open(next);
        (has_point && is_sound && self.piles == situation.seen.piles().count())
            .then(|| step(situation, next))
    }
}

fn step(situation: &Situation, next: Cell) -> Action {
    let must_wait = situation.has_harmful_air(next) || situation.avoids_mark(next);
    match situation.here.dir_to(next) {
        Some(dir) if !must_wait => Action::Step(dir),
        _ => Action::Wait,
    }
}

fn arrive(situation: &Situation, memory: &mut Memory, task: Task) -> Action {
    let can_rest = upkeep::can_regenerate(situation) && !situation.is_hunted();
    match task {
        Task::Explore if situation.seen.shrine() != Some(situation.here) => Action::Get,
        Task::Shop => Action::Buy,
        // The stairs renew the reserve, so what is left of it is best spent first.
        Task::Leave if situation.is_on(Terrain::Stairs) && can_rest => Action::Wait,
        Task::Leave | Task::Jump => Action::Descend,
        _ => {
            let searched = situation.around(SEARCH_RADIUS);
            (memory.searched).extend(searched.filter(|cell| situation.seen.in_sight(*cell)));
            Action::Wait
        }
    }
}

fn plan(situation: &Situation, memory: &Memory) -> Option<Route> {
    use Task::{Explore, Hunt, Jump, Leave, Search, Shop};

    let is_spent = situation.hero.reserve == 0 && situation.health_percent() < SPENT_PERCENT;
    let tasks: &[Task] = if memory.has_overstayed() || is_spent {
        &[Leave, Explore, Hunt]
    } else if memory.chase_target.is_some() {
        &[Hunt, Explore, Shop, Leave]
    } else {
        &[Explore, Shop, Leave, Hunt]
    };
    let attempt = |task, caution| find(situation, memory, task, caution);
    let carefully = |task| {
        let route = attempt(task, Caution::Patient)?;
        let is_clear = |cell: &Cell| Caution::Full.allows(situation, *cell);
        match route.cells.iter().all(is_clear) {
            true => Some(route),
            false => attempt(task, Caution::Full).or(Some(route)),
        }
    };

    let mut last_resorts = [Leave, Explore, Hunt, Jump, Search].into_iter();
    (tasks.iter().copied().find_map(carefully))
        .or_else(|| last_resorts.find_map(|task| attempt(task, Caution::Reckless)))
}

fn find(situation: &Situation, memory: &Memory, task: Task, caution: Caution) -> Option<Route> {
    let seen = situation.seen;
    let passable = |cell| caution.allows(situation, cell);
    let nearest = |is_goal: &dyn Fn(Cell) -> bool| {
        path_to_nearest(seen.size(), situation.here, passable, is_goal)
    };
    let to = |goal: Cell| nearest(&|cell| cell == goal);

    let mut cells = match task {
        Task::Hunt => to(memory.chase_target.or(memory.boss)?),
        Task::Explore => {
            let wanted_cells = wanted_cells(situation);
            let is_goal = |cell| wanted_cells.contains(&cell) || is_frontier(seen, cell);
            path_to_nearest(seen.size(), situation.here, passable, is_goal)
        }
        Task::Shop => to(best_stall(situation)?),
        Task::Leave => to(seen.exit().filter(|exit| is_way_out(situation, *exit))?),
        Task::Jump => {
            let is_chasm = |cell| seen.terrain(cell) == Some(Terrain::Chasm);
            path_to_nearest(
                seen.size(),
                situation.here,
                |it| passable(it) || is_chasm(it),
                is_chasm,
            )
        }
        Task::Search => nearest(&|cell| {
            let is_new = |it: Cell| seen.is_explored(it) && !memory.searched.contains(&it);
            cell.neighbours().into_iter().any(is_new)
        }),
    }?;
    cells.reverse();
    let piles = seen.piles().count();
    Some(Route { task, cells, piles })
}

impl Caution {
    fn allows(self, situation: &Situation, cell: Cell) -> bool {
        match self {
            Self::Full => situation.is_open(cell) && !situation.is_sticky(cell),
            Self::Patient => situation.has_footing(cell) && !situation.is_trapped(cell),
            Self::Reckless => {
                situation.has_footing(cell) || situation.seen.terrain(cell) == Some(Terrain::Barrel)
            }
        }
    }
}

fn is_way_out(situation: &Situation, exit: Cell) -> bool {
    match situation.seen.terrain(exit) {
        Some(Terrain::Portal) => situation.hero.has_amulet,
        terrain => terrain == Some(Terrain::Stairs),
    }
}

/// The shrine, and the piles that hold something worth having.
fn wanted_cells(situation: &Situation) -> Vec<Cell> {
    let seen = situation.seen;
    let is_wanted = |cell, stack: &Stack| {
        (situation.data.item(&stack.item)).is_some_and(|kind| value::of_item(situation, kind) > 0.0)
            && situation.hero.has_room_for(situation.data, &stack.item)
            && !seen.was_dropped(cell, &stack.item)
    };
    let piles = seen.piles().filter(|(cell, pile)| {
        seen.ware(*cell).is_none() && pile.iter().any(|stack| is_wanted(*cell, stack))
    });
    let shrine = seen.shrine().filter(|cell| *cell != situation.here);
    piles.map(|(cell, _)| cell).chain(shrine).collect()
}

/// The stall whose ware is worth the most over its price, of those that can be afforded.
fn best_stall(situation: &Situation) -> Option<Cell> {
    let gains = situation.seen.piles().filter_map(|(cell, _)| {
        let ware = situation.seen.ware(cell)?;
        let price = situation.data.price(ware);
        let value = value::of_item(situation, situation.data.item(&ware.item)?) * ware.count as f32;
        let can_buy =
            price <= situation.hero.gold && situation.hero.has_room_for(situation.data, &ware.item);
        (can_buy && value > BARGAIN * price as f32).then_some((cell, value - price as f32))
    });
    let (cell, _) = gains.max_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(cell)
}
