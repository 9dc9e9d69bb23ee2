//! Explore, travel and rest: one safe action at a time, until there is a reason to stop.

mod interrupts;
mod stop;
mod watchlist;

use grid::{Cell, Dir};

use self::interrupts::Interrupts;
pub use self::stop::Stop;
use self::watchlist::Watchlist;
use crate::{Action, Actor, Combatant, Creature, Data, Fume, Hazard, Id, Mood, Peril, Seen};
use crate::{Status, Terrain, Trait, routes};

/// Exploring and resting stop when a wandering monster is this near.
const WARY_DISTANCE: i32 = 3;
/// The most steps that avoiding a monster may add to a journey.
const LONGEST_DETOUR: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    Explore,
    Travel(Cell),
    FindExit,
    Rest,
}

/// One task. Call [`Autopilot::next`], play the action, fold its events into [`Seen`], and repeat
/// until it gives a [`Stop`]; then drop it.
///
/// Monsters that were already in sight at the start are avoided, and stop it only by waking or
/// coming close. While one is hunting the player, exploring and resting refuse, and travel takes a
/// single step. No task takes any step while the player has enough poison to die of.
#[derive(Clone, Debug)]
pub struct Autopilot {
    task: Task,
    interrupts: Interrupts,
    has_acted: bool,
}

impl Autopilot {
    /// Goes to the shrine and fetches the known items that there is room for, then uncovers the
    /// floor.
    pub fn explore(seen: &Seen) -> Self {
        Self::new(Task::Explore, seen)
    }

    /// Walks to a known cell.
    pub fn travel(seen: &Seen, to: Cell) -> Self {
        Self::new(Task::Travel(to), seen)
    }

    /// Walks to the stairs or the portal, but does not take them.
    pub fn travel_to_stairs(seen: &Seen) -> Self {
        Self::new(Task::FindExit, seen)
    }

    /// Waits for full health, a ready skill and the end of any poison.
    pub fn rest(seen: &Seen) -> Self {
        Self::new(Task::Rest, seen)
    }

    /// The cells that travelling to `to` would step on, if there is a safe way.
    pub fn route(seen: &Seen, to: Cell) -> Option<Vec<Cell>> {
        way_to(seen, &Watchlist::new(seen), to).ok()
    }

    /// One step toward a monster, round known traps and other monsters, or the blow if it is
    /// within reach.
    pub fn approach(seen: &Seen, monster: Cell) -> Option<Action> {
        let allowed = |cell| cell == monster || seen.monster_at(cell).is_none();
        routes::first_step(seen, &routes::to_cell(seen, allowed, monster)?)
    }

    /// The next action, or the reason to stop.
    pub fn next(&mut self, seen: &Seen, data: &Data) -> Result<Action, Stop> {
        if seen.outcome().is_some() {
            return Err(Stop::RunOver);
        }
        let player = seen.player();
        if i64::from(player.health) <= i64::from(player.turns_of(Status::Poisoned)) {
            return Err(Stop::DeadlyPoison);
        }
        self.interrupts.scan(seen, data)?;
        let is_travelling = matches!(self.task, Task::Travel(_)) && !self.has_acted;
        if is_in_danger(seen, data) && !is_travelling {
            return Err(Stop::InDanger);
        }

        let action = match self.task {
            Task::Explore => self.explore_step(seen, data),
            Task::Travel(goal) => self.travel_step(seen, data, goal),
            Task::FindExit => self.travel_step(seen, data, seen.exit().ok_or(Stop::NoStairs)?),
            Task::Rest => rest_step(seen, data),
        }?;
        let destination = match action {
            Action::Step(dir) if !player.is(Status::Stuck) => player.cell.step(dir),
            _ => player.cell,
        };
        if seen.is_marked(destination) || is_about_to_burn(seen, data, destination) {
            return Err(Stop::InDanger);
        }
        self.has_acted = true;
        Ok(action)
    }

    fn new(task: Task, seen: &Seen) -> Self {
        Self {
            task,
            interrupts: Interrupts::new(seen),
            has_acted: false,
        }
    }

    fn explore_step(&self, seen: &Seen, data: &Data) -> Result<Action, Stop> {
        check_for_threats(seen, data)?;

        if seen.shrine() == Some(seen.player().cell) {
            return Err(Stop::AtShrine);
        }
        let is_wanted = |cell, item: &Id| {
            let hero = seen.hero();
            let is_spare = data
                .item(item)
                .is_some_and(|kind| kind.is_gear() && kind.thrown.is_none())
                && (hero.pack.find(item).is_some() || hero.gear.iter().any(|worn| worn == item));
            hero.has_room_for(data, item)
                && !is_spare
                && !seen.was_dropped(cell, item)
                && seen.ware(cell).is_none()
        };
        let has_loot = |cell| {
            seen.shrine() == Some(cell)
                || (seen.pile(cell).iter()).any(|stack| is_wanted(cell, &stack.item))
        };
        let is_frontier = |cell| routes::is_frontier(seen, cell);
        let monsters = &self.interrupts.monsters;
        let is_clear = |cell| monsters.is_clear(cell);

        let path = routes::to_nearest(seen, is_clear, has_loot)
            .or_else(|| routes::to_nearest(seen, is_clear, is_frontier))
            .or_else(|| {
                routes::to_nearest(seen, |_| true, |cell| has_loot(cell) || is_frontier(cell))
            })
            .ok_or_else(|| {
                match routes::lies_beyond_fumes(seen, |cell| has_loot(cell) || is_frontier(cell)) {
                    true => Stop::Fumes,
                    false => Stop::Explored,
                }
            })?;
        match monsters.check_path(seen, path) {
            Ok(path) => Ok(routes::first_step(seen, &path).unwrap_or(Action::Get)),
            Err(blocker) if is_about_to_leave(seen, &blocker) => Ok(Action::Wait),
            Err(blocker) => Err(barred(data, &blocker)),
        }
    }

    fn travel_step(&self, seen: &Seen, data: &Data, goal: Cell) -> Result<Action, Stop> {
        if seen.player().cell == goal {
            return Err(Stop::Arrived);
        }
        if self.has_acted
            && let Some(hunter) = nearest(seen, |monster| monster.mood == Mood::Hunting)
        {
            return Err(Stop::Pursued {
                name: name_of(data, hunter),
            });
        }

        match way_to(seen, &self.interrupts.monsters, goal) {
            Ok(path) => routes::first_step(seen, &path).ok_or(Stop::Arrived),
            Err(Some(blocker)) => Err(barred(data, &blocker)),
            Err(None) => Err(Stop::NoWay),
        }
    }
}

/// Hovering over a chasm by a potion counts as danger, since levitation wears off.
fn is_in_danger(seen: &Seen, data: &Data) -> bool {
    let player = Combatant::of(seen, data, seen.player());
    let cell = player.body.cell;
    player.body.is(Status::Burning)
        || seen.is_marked(cell)
        || matches!(Peril::at(seen, data, cell), Some(Peril::Gas(_)))
        || (seen.terrain(cell) == Some(Terrain::Chasm) && !player.has(&Trait::Flies))
}

/// Whether a fire will spread to a cell this turn, and could hurt the player there.
fn is_about_to_burn(seen: &Seen, data: &Data, cell: Cell) -> bool {
    let is_alight = |dir| seen.fume(cell.step(dir)) == Some(Fume::Fire);
    seen.terrain(cell).and_then(Terrain::burns_for).is_some()
        && Dir::CARDINAL.into_iter().any(is_alight)
        && !Combatant::of(seen, data, seen.player()).resists(Hazard::Fire)
}

/// Fails with the monster that is in the way, or none if there is no way at all.
fn way_to(seen: &Seen, monsters: &Watchlist, goal: Cell) -> Result<Vec<Cell>, Option<Actor>> {
    let mut path = routes::to_cell(seen, |_| true, goal).ok_or(None)?;
    if !path.iter().all(|cell| monsters.is_clear(*cell))
        && let Some(detour) = routes::to_cell(seen, |cell| monsters.is_clear(cell), goal)
        && detour.len() <= path.len() + LONGEST_DETOUR
    {
        path = detour;
    }
    monsters.check_path(seen, path).map_err(Some)
}

/// Whether a monster is fleeing, and can be seen to have somewhere to go.
fn is_about_to_leave(seen: &Seen, who: &Actor) -> bool {
    let remoteness = |cell: Cell| cell.distance_squared(seen.player().cell);
    let is_escape = |cell| {
        remoteness(cell) > remoteness(who.cell)
            && seen.in_sight(cell)
            && routes::is_open(seen, cell)
            && seen.monster_at(cell).is_none()
    };
    let is_fleeing = seen
        .creature(who.id)
        .is_some_and(|monster| monster.mood == Mood::Fleeing);
    is_fleeing && who.cell.neighbours().into_iter().any(is_escape)
}

fn rest_step(seen: &Seen, data: &Data) -> Result<Action, Stop> {
    check_for_threats(seen, data)?;
    let player = seen.player();
    let ailments = [Status::Poisoned, Status::Recharging, Status::Winded];
    let is_hurt = player.health < player.max_health;
    if ailments.into_iter().any(|it| player.is(it)) || (is_hurt && seen.hero().reserve > 0) {
        Ok(Action::Wait)
    } else if is_hurt {
        Err(Stop::Spent)
    } else {
        Err(Stop::Rested)
    }
}

fn check_for_threats(seen: &Seen, data: &Data) -> Result<(), Stop> {
    let threat = nearest(seen, |monster| {
        let distance = monster.cell.distance(seen.player().cell);
        match monster.mood {
            Mood::Hunting => true,
            Mood::Wandering => distance <= WARY_DISTANCE,
            Mood::Asleep | Mood::Fleeing => distance <= 1,
        }
    });
    threat.map_or(Ok(()), |monster| {
        Err(Stop::Threatened {
            name: name_of(data, monster),
        })
    })
}

fn nearest(seen: &Seen, matters: impl Fn(&Creature) -> bool) -> Option<&Creature> {
    seen.monsters_by_distance()
        .into_iter()
        .find(|monster| matters(monster))
}

fn barred(data: &Data, blocker: &Actor) -> Stop {
    let name = data.name(&blocker.kind).to_owned();
    Stop::Barred { name }
}

fn name_of(data: &Data, monster: &Creature) -> String {
    data.name(&monster.kind).to_owned()
}
