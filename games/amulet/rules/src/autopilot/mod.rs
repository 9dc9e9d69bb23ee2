//! Explore, travel and rest: one safe action at a time, until there is a reason to stop.

mod interrupts;
mod loot;
mod stop;
mod watchlist;

use grid::{Cell, Dir};

use self::interrupts::Interrupts;
pub use self::stop::{Stop, counted};
use self::watchlist::Watchlist;
use crate::rules::rest::AILMENTS;
use crate::{Action, Actor, Combatant, Creature, Data, Fume, Hazard, Mood, Peril, Role, Seen};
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
/// single step. No task but resting does anything while the player has enough poison to die of.
#[derive(Clone, Debug)]
pub struct Autopilot {
    task: Task,
    interrupts: Interrupts,
    has_acted: bool,
}

impl Autopilot {
    /// Rests if that would mend anything, goes to each shrine, fetches what is of use, and uncovers the
    /// floor. A shrine that was passed over comes after that, and the Amulet or a gate last.
    pub fn explore(seen: &Seen) -> Self {
        Self::new(Task::Explore, seen)
    }

    /// Walks to a known cell.
    pub fn travel(seen: &Seen, to: Cell) -> Self {
        Self::new(Task::Travel(to), seen)
    }

    /// Walks to the stairs or the portal, or else to the lair's gate, but does not take them.
    pub fn travel_to_stairs(seen: &Seen) -> Self {
        Self::new(Task::FindExit, seen)
    }

    /// Rests, and does so again while something out of sight disturbs it.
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
        let here = seen.player().cell;
        if here.is_adjacent(monster) {
            return here.dir_to(monster).map(Action::Step);
        }
        // To any side of it, since it may be over a chasm or in gas.
        let allowed = |cell| seen.monster_at(cell).is_none();
        let straight = routes::to_cell(seen, |cell| cell == monster || allowed(cell), monster);
        let path = straight
            .or_else(|| routes::to_nearest(seen, allowed, |cell| cell.is_adjacent(monster)))?;
        routes::first_step(seen, &path)
    }

    /// The next action, or the reason to stop.
    pub fn next(&mut self, seen: &Seen, data: &Data) -> Result<Action, Stop> {
        if seen.outcome().is_some() {
            return Err(Stop::RunOver);
        }
        let player = seen.player();
        let is_resting = self.task == Task::Rest
            || self.task == Task::Explore && is_worth_resting(seen, data) && !self.has_acted;
        if !is_resting && i64::from(player.health) <= i64::from(player.turns_of(Status::Poisoned)) {
            return Err(Stop::DeadlyPoison);
        }
        self.interrupts.scan(seen, data)?;
        let is_escaping = seen.hero().has_amulet && self.task != Task::Rest;
        let is_travelling =
            (matches!(self.task, Task::Travel(_)) || is_escaping) && !self.has_acted;
        if is_in_danger(seen, data) && !is_travelling {
            return Err(Stop::InDanger);
        }

        let action = match self.task {
            Task::Explore if seen.hero().has_amulet => self.exit_step(seen, data),
            Task::Explore if is_resting => rest_step(seen, data),
            Task::Explore => self.explore_step(seen, data),
            Task::Travel(goal) => self.travel_step(seen, data, goal),
            Task::FindExit => self.exit_step(seen, data),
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

        let is_loot = |cell| loot::is_worth_fetching(seen, data, cell);
        let is_new = |cell| is_loot(cell) || seen.has_an_offer(cell) && !seen.has_visited(cell);
        let is_frontier = |cell| routes::is_frontier(seen, cell);
        let is_passed_over = |cell| seen.has_an_offer(cell);
        let is_amulet = |cell| {
            seen.pile(cell)
                .iter()
                .any(|it| data.role(&it.item) == Some(&Role::Amulet))
        };
        let monsters = &self.interrupts.monsters;
        let is_clear = |cell| monsters.is_clear(cell) && !is_amulet(cell);
        let is_left = |cell| is_new(cell) || is_frontier(cell);
        let path = (routes::to_nearest(seen, is_clear, is_new))
            .or_else(|| routes::to_nearest(seen, is_clear, is_frontier))
            .or_else(|| routes::to_nearest(seen, |_| true, is_left))
            .or_else(|| routes::to_nearest(seen, |_| true, is_passed_over))
            .or_else(|| routes::to_nearest(seen, |_| true, is_amulet))
            .or_else(|| way_to_a_gate(seen).filter(|_| !routes::lies_beyond_fumes(seen, is_left)))
            .ok_or_else(|| {
                match seen
                    .find(Terrain::is_gate)
                    .and_then(|gate| seen.terrain(gate))
                {
                    _ if routes::lies_beyond_fumes(seen, is_left) => Stop::Fumes,
                    Some(gate) => Stop::OnlyGate(gate),
                    None => Stop::Explored,
                }
            })?;
        if path.is_empty() && seen.has_an_offer(seen.player().cell) {
            return Err(Stop::AtShrine);
        }
        match monsters.check_path(seen, path) {
            Ok(path) => Ok(routes::first_step(seen, &path).unwrap_or(Action::Get)),
            Err(blocker) if is_about_to_leave(seen, &blocker) => Ok(Action::Wait),
            Err(blocker) => Err(barred(data, &blocker)),
        }
    }

    fn exit_step(&self, seen: &Seen, data: &Data) -> Result<Action, Stop> {
        let Some(gate) = seen.find(|it| it == Terrain::LairGate) else {
            let is_open = |exit: &Cell| {
                seen.terrain(*exit) != Some(Terrain::Portal) || seen.hero().has_amulet
            };
            let stairs = seen
                .exit()
                .filter(is_open)
                .or_else(|| seen.find(Terrain::is_risky_stairs));
            return self.travel_step(seen, data, stairs.ok_or(Stop::NoStairs)?);
        };
        let way = routes::to_nearest(seen, |_| true, |cell| cell.distance_squared(gate) == 1);
        self.travel_step(
            seen,
            data,
            *way.ok_or(Stop::NoWay)?.last().ok_or(Stop::AtGate)?,
        )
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

/// None if the player is before one already.
fn way_to_a_gate(seen: &Seen) -> Option<Vec<Cell>> {
    let is_a_gate = |cell| seen.terrain(cell).is_some_and(Terrain::is_gate);
    let is_before_one = |cell: Cell| {
        Dir::CARDINAL
            .into_iter()
            .any(|way| is_a_gate(cell.step(way)))
    };
    routes::to_nearest(seen, |_| true, is_before_one).filter(|way| !way.is_empty())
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
        && !Combatant::of(seen, data, seen.player()).resists(Hazard::Burning)
}

/// Fails with the monster that is in the way, or none if there is no way at all.
fn way_to(seen: &Seen, monsters: &Watchlist, goal: Cell) -> Result<Vec<Cell>, Option<Actor>> {
    let unmarked = routes::to_cell(
        seen,
        |cell| !seen.player().cell.is_adjacent(cell) || !seen.is_marked(cell),
        goal,
    );
    let mut path = unmarked
        .or_else(|| routes::to_cell(seen, |_| true, goal))
        .ok_or(None)?;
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

fn is_worth_resting(seen: &Seen, data: &Data) -> bool {
    let player = seen.player();
    let can_mend = player.health < player.max_health && seen.hero().reserve > 0;
    (can_mend || player.is(Status::Poisoned)) && seen.can_rest(data)
}

fn rest_step(seen: &Seen, data: &Data) -> Result<Action, Stop> {
    check_for_threats(seen, data)?;
    let player = seen.player();
    let is_ailing = AILMENTS.into_iter().any(|it| player.is(it)) || !seen.air().is_empty();
    if !seen.can_rest(data) || !seen.falling().is_empty() {
        Err(Stop::InDanger)
    } else if is_ailing || is_worth_resting(seen, data) {
        Ok(Action::Rest)
    } else if player.health < player.max_health {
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
            Mood::Dormant => false,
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
