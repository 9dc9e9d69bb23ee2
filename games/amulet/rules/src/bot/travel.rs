//! Where to go when there is no one to fight: over the whole floor, and then down.

use grid::{Cell, Dir, path_to_nearest};

use super::memory::Memory;
use super::situation::Situation;
use super::{upkeep, value};
use crate::routes::is_frontier;
use crate::{Action, Role, Stack, Status, Terrain, is_lair};

/// With no reserve and less than this percentage of its health, it makes for the stairs.
const SPENT_PERCENT: i32 = 45;
/// How many steps away a wait finds a secret door.
const SEARCH_RADIUS: i32 = 2;
/// It enters a vault, or takes the riskier stairs, only with this much health and reserve together,
/// as a percentage of its health.
const BOLD_PERCENT: i32 = 135;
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
    /// To a gate, and through it.
    Vault,
    Lair,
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
        Some(&next) if situation.has_harmful_air(next) && upkeep::may_rest(situation, memory) => {
            Action::Rest
        }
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
                    || situation.seen.has_an_offer(goal)
            }
            Task::Hunt => !situation.seen.in_sight(goal),
            Task::Shop | Task::Vault | Task::Lair | Task::Leave | Task::Jump | Task::Search => true,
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
    let can_rest = upkeep::can_mend(situation, memory);
    let mut ways = Dir::CARDINAL.into_iter();
    let gate = ways.find(|way| {
        situation
            .seen
            .terrain(situation.here.step(*way))
            .is_some_and(Terrain::is_gate)
    });
    match task {
        Task::Explore if !situation.seen.has_an_offer(situation.here) => Action::Get,
        Task::Shop => Action::Buy,
        Task::Vault | Task::Lair if can_rest => Action::Rest,
        Task::Vault | Task::Lair if situation.me.body.is(Status::Stuck) => Action::Wait,
        Task::Vault | Task::Lair => gate.map_or(Action::Wait, Action::Step),
        // The stairs renew the reserve, so what is left of it is best spent first.
        Task::Leave if can_rest && !situation.is_on(Terrain::Portal) => Action::Rest,
        Task::Leave | Task::Jump => Action::Descend,
        _ => {
            let searched = situation.around(SEARCH_RADIUS);
            (memory.searched).extend(searched.filter(|cell| situation.seen.in_sight(*cell)));
            Action::Wait
        }
    }
}

fn plan(situation: &Situation, memory: &Memory) -> Option<Route> {
    use Task::{Explore, Hunt, Jump, Lair, Leave, Search, Shop, Vault};

    let is_spent = situation.hero.reserve == 0 && situation.health_percent() < SPENT_PERCENT;
    let tasks: &[Task] = if memory.has_overstayed() || is_spent {
        &[Leave, Explore, Lair, Hunt]
    } else if memory.chase_target.is_some() {
        &[Hunt, Explore, Shop, Vault, Lair, Leave]
    } else {
        &[Explore, Shop, Vault, Lair, Leave, Hunt]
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

    let mut last_resorts = [Leave, Explore, Lair, Hunt, Jump, Search].into_iter();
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
        Task::Vault | Task::Lair => {
            let wanted = if task == Task::Lair {
                Terrain::LairGate
            } else {
                Terrain::VaultGate
            };
            let gate = seen
                .find(|it| it == wanted)
                .filter(|_| task == Task::Lair || is_bold(situation))?;
            nearest(&|cell| cell.distance_squared(gate) == 1)
        }
        Task::Leave => {
            let risky = seen.find(Terrain::is_risky_stairs);
            let plain = seen.exit().filter(|exit| is_way_out(situation, *exit));
            let is_owed =
                situation.seen.find(Terrain::makes_an_offer).is_some() && is_lair(seen.floor());
            let stairs = risky.filter(|_| is_bold(situation)).or(plain).or(risky);
            to(stairs.filter(|_| !is_owed || caution == Caution::Reckless)?)
        }
        Task::Jump if is_lair(seen.floor()) => None,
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

fn is_bold(situation: &Situation) -> bool {
    let body = situation.me.body;
    situation.is_tactical()
        && 100 * (body.health + situation.hero.reserve) >= BOLD_PERCENT * body.max_health
}

fn is_way_out(situation: &Situation, exit: Cell) -> bool {
    match situation.seen.terrain(exit) {
        Some(Terrain::Portal) => situation.hero.has_amulet,
        terrain => terrain == Some(Terrain::Stairs),
    }
}

/// The shrines and chests, and the piles that hold something worth having. The Amulet waits for the chest.
fn wanted_cells(situation: &Situation) -> Vec<Cell> {
    let seen = situation.seen;
    let has_a_chest = seen
        .find(|it| matches!(it, Terrain::Chest | Terrain::OpenChest))
        .is_some();
    let is_due = |kind: &crate::ItemKind| kind.role != Role::Amulet || !has_a_chest;
    let is_wanted = |cell, stack: &Stack| {
        (situation.data.item(&stack.item))
            .is_some_and(|kind| is_due(kind) && value::of_item(situation, kind) > 0.0)
            && situation.hero.has_room_for(situation.data, &stack.item)
            && !seen.was_dropped(cell, &stack.item)
    };
    let piles = seen.piles().filter(|(cell, pile)| {
        seen.ware(*cell).is_none() && pile.iter().any(|stack| is_wanted(*cell, stack))
    });
    let offers = seen
        .size()
        .cells()
        .filter(|cell| seen.has_an_offer(*cell) && *cell != situation.here);
    piles.map(|(cell, _)| cell).chain(offers).collect()
}

/// The stall whose ware is worth the most over its price, of those that can be afforded.
fn best_stall(situation: &Situation) -> Option<Cell> {
    let gains = situation.seen.piles().filter_map(|(cell, _)| {
        let ware = situation.seen.ware(cell)?;
        let price = situation.hero.price(situation.data, ware);
        let value = value::of_item(situation, situation.data.item(&ware.item)?) * ware.count as f32;
        let can_buy =
            price <= situation.hero.gold && situation.hero.has_room_for(situation.data, &ware.item);
        (can_buy && value > BARGAIN * price as f32).then_some((cell, value - price as f32))
    });
    let (cell, _) = gains.max_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(cell)
}
