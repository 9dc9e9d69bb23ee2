//! What the player knows: a fold over events.

use grid::{Cell, Size};
use serde::{Deserialize, Serialize};

use crate::chart::{Acquaintance, Chart};
use crate::stored::{MOST_MONSTERS, StoredSeen};
use crate::{
    Actor, ActorId, Creature, Event, FloorStyle, Hero, Id, Mood, Outcome, Stack, Terrain, Trap,
};

const POINTS_A_FLOOR: u32 = 100;
const POINTS_A_KILL: u32 = 10;
const POINTS_FOR_A_WIN: u32 = 2000;

/// Everything that the player knows, and nothing else.
///
/// It makes sense after every single event, not only at the end of a turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredSeen", into = "StoredSeen")]
pub struct Seen {
    pub(crate) floor: u32,
    pub(crate) style: FloorStyle,
    pub(crate) turn: u32,
    pub(crate) chart: Chart,
    pub(crate) player: Creature,
    pub(crate) hero: Hero,
    pub(crate) monsters: Vec<Creature>,
    pub(crate) detected: Vec<Actor>,
    pub(crate) sleepers: Vec<Actor>,
    pub(crate) outcome: Option<Outcome>,
}

impl Seen {
    /// Knows nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The floor's number, from 1.
    pub fn floor(&self) -> u32 {
        self.floor
    }

    /// Whether the floor is rooms or caves.
    pub fn style(&self) -> FloorStyle {
        self.style
    }

    /// The floor's extent.
    pub fn size(&self) -> Size {
        self.chart.terrain.size()
    }

    /// How many actions the player has taken.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// The terrain at a cell as it was last seen or mapped.
    pub fn terrain(&self, cell: Cell) -> Option<Terrain> {
        self.chart.terrain(cell)
    }

    /// Whether a cell is in sight now.
    pub fn in_sight(&self, cell: Cell) -> bool {
        self.chart.in_sight(cell)
    }

    /// Whether a cell has ever been in sight, rather than only mapped.
    pub fn is_explored(&self, cell: Cell) -> bool {
        let known = self.chart.acquaintance.get(cell);
        known.is_some_and(|known| *known != Acquaintance::Unseen)
    }

    /// The stairs or the portal, once known.
    pub fn exit(&self) -> Option<Cell> {
        self.chart.exit
    }

    /// The items last seen on a cell, the newest last.
    pub fn pile(&self, cell: Cell) -> &[Stack] {
        self.chart.pile(cell)
    }

    /// Every cell known to have items on it.
    pub fn piles(&self) -> impl Iterator<Item = (Cell, &[Stack])> {
        let piles = self.chart.piles.iter();
        piles.map(|(cell, pile)| (*cell, pile.as_slice()))
    }

    /// Whether this item lies on this cell because the player dropped it.
    pub fn was_dropped(&self, cell: Cell, item: &Id) -> bool {
        self.chart.dropped.contains(&(cell, item.clone()))
    }

    /// The known trap on a cell.
    pub fn trap(&self, cell: Cell) -> Option<Trap> {
        self.chart.traps.get(&cell).copied()
    }

    /// Every known trap.
    pub fn traps(&self) -> impl Iterator<Item = (Cell, Trap)> {
        self.chart.traps.iter().map(|(cell, trap)| (*cell, *trap))
    }

    /// The player's class, place, health and statuses.
    pub fn player(&self) -> &Creature {
        &self.player
    }

    /// The player's numbers and belongings.
    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    /// The monsters in sight, in order of id.
    pub fn monsters(&self) -> &[Creature] {
        &self.monsters
    }

    /// The monsters in sight, nearest first.
    pub fn monsters_by_distance(&self) -> Vec<&Creature> {
        let mut monsters: Vec<_> = self.monsters.iter().collect();
        monsters.sort_by_key(|monster| monster.cell.distance_squared(self.player.cell));
        monsters
    }

    /// The monster in sight on a cell.
    pub fn monster_at(&self, cell: Cell) -> Option<&Creature> {
        self.monsters.iter().find(|monster| monster.cell == cell)
    }

    /// The player, or a monster in sight.
    pub fn creature(&self, id: ActorId) -> Option<&Creature> {
        let mut everyone = std::iter::once(&self.player).chain(&self.monsters);
        everyone.find(|creature| creature.id == id)
    }

    /// The monsters that are sensed but out of sight.
    pub fn detected(&self) -> &[Actor] {
        &self.detected
    }

    /// The monsters on this floor that went out of sight asleep, where they lay, in
    /// order of id. They may have woken since.
    pub fn sleepers(&self) -> &[Actor] {
        &self.sleepers
    }

    /// How the run ended, once it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The gold, and points for each floor reached, each kill and a win.
    pub fn score(&self) -> u32 {
        let prize = if self.outcome == Some(Outcome::Won) {
            POINTS_FOR_A_WIN
        } else {
            0
        };
        let kills = POINTS_A_KILL.saturating_mul(self.hero.kills);
        let points = [self.hero.gold, POINTS_A_FLOOR * self.floor, kills, prize];
        points.into_iter().fold(0, u32::saturating_add)
    }

    /// Takes in one event. Whatever it puts beyond the floor's edge is ignored.
    pub fn apply(&mut self, event: &Event) {
        self.apply_to_run(event);
        self.apply_to_chart(event);
        self.apply_to_sleepers(event);
        self.apply_to_creatures(event);
        self.apply_to_hero(event);
    }

    fn apply_to_run(&mut self, event: &Event) {
        match event {
            Event::Began { .. } => *self = Self::new(),
            Event::Arrived { floor, style, .. } => (self.floor, self.style) = (*floor, *style),
            Event::TurnEnded { turn, .. } => self.turn = *turn,
            Event::Won { .. } => self.outcome = Some(Outcome::Won),
            Event::Died { who, cause, .. } if who.is_player() => {
                self.outcome = Some(Outcome::Died(cause.clone()));
            }
            _ => {}
        }
    }

    fn apply_to_chart(&mut self, event: &Event) {
        let chart = &mut self.chart;
        match event {
            Event::Arrived { size, .. } => *chart = Chart::new(*size),
            Event::Looked {
                gained,
                lost,
                piles,
            } => {
                for cell in lost {
                    chart.acquaintance.set(*cell, Acquaintance::Remembered);
                }
                for (cell, terrain) in gained {
                    chart.acquaintance.set(*cell, Acquaintance::InSight);
                    chart.note_terrain(*cell, *terrain);
                }
                for (cell, pile) in piles {
                    chart.note_pile(*cell, pile);
                }
            }
            Event::Mapped { cells, traps } => {
                for (cell, terrain) in cells {
                    chart.note_terrain(*cell, *terrain);
                }
                for (cell, trap) in traps {
                    chart.note_trap(*cell, *trap);
                }
            }
            Event::DoorOpened { cell, .. } => chart.note_terrain(*cell, Terrain::OpenDoor),
            Event::PileChanged { cell, pile } => chart.note_pile(*cell, pile),
            Event::Dropped { stack, cell } if chart.covers(*cell) => {
                chart.dropped.insert((*cell, stack.item.clone()));
            }
            Event::TrapNoticed { trap, cell } | Event::TrapSprung { trap, cell } => {
                chart.note_trap(*cell, *trap);
            }
            _ => {}
        }
    }

    fn apply_to_sleepers(&mut self, event: &Event) {
        match event {
            Event::Arrived { .. } => self.sleepers.clear(),
            Event::Vanished { who } if self.sleepers.len() < MOST_MONSTERS => {
                let asleep = (self.monsters.iter())
                    .find(|monster| monster.id == who.id && monster.mood == Mood::Asleep);
                self.sleepers.extend(asleep.map(Creature::actor));
                self.sleepers.sort_by_key(|sleeper| sleeper.id);
            }
            Event::Appeared { creature } => {
                self.sleepers.retain(|sleeper| sleeper.id != creature.id)
            }
            Event::Looked { .. } => self
                .sleepers
                .retain(|sleeper| !self.chart.in_sight(sleeper.cell)),
            _ => {}
        }
    }

    fn apply_to_creatures(&mut self, event: &Event) {
        match event {
            Event::Began { player, .. } => self.player = player.clone(),
            Event::Arrived { cell, .. } => {
                self.player.cell = if self.chart.covers(*cell) {
                    *cell
                } else {
                    Cell::default()
                };
                self.monsters.clear();
                self.detected.clear();
            }
            Event::Appeared { creature } if self.has_room_for(creature) => {
                self.forget(creature.id);
                let place = self
                    .monsters
                    .partition_point(|other| other.id < creature.id);
                self.monsters.insert(place, creature.clone());
            }
            Event::Vanished { who } | Event::Died { who, .. } => self.forget(who.id),
            Event::Detected { monsters } => {
                let on_floor = monsters.iter().filter(|who| self.chart.covers(who.cell));
                self.detected = on_floor.take(MOST_MONSTERS).cloned().collect();
            }
            Event::Moved { who, to, .. } | Event::Teleported { who, to, .. }
                if self.chart.covers(*to) =>
            {
                self.change(who, |creature| creature.cell = *to);
            }
            Event::Hurt {
                who,
                health,
                max_health,
                ..
            }
            | Event::Healed {
                who,
                health,
                max_health,
                ..
            } => self.change(who, |creature| {
                creature.health = *health.min(max_health);
                creature.max_health = *max_health;
            }),
            Event::MoodChanged { who, now, .. } => {
                self.change(who, |creature| creature.mood = *now)
            }
            Event::StatusBegan { who, status, turns }
            | Event::StatusTicked { who, status, turns } => {
                self.change(who, |creature| creature.set_status(*status, *turns));
            }
            Event::StatusEnded { who, status } => {
                self.change(who, |creature| creature.set_status(*status, 0));
            }
            _ => {}
        }
    }

    fn apply_to_hero(&mut self, event: &Event) {
        let hero = &mut self.hero;
        match event {
            Event::Began { hero: first, .. } => hero.clone_from(first),
            Event::SlotChanged { slot, stack } => hero.pack.set(*slot, stack.clone()),
            Event::Equipped { gear, .. } => hero.gear = gear.clone(),
            Event::StatsChanged { stats } => hero.stats = *stats,
            Event::TreasureChanged { gold, has_amulet } => {
                (hero.gold, hero.has_amulet) = (*gold, *has_amulet);
            }
            Event::Died { kills, .. } => hero.kills = *kills,
            Event::TurnEnded { cooldown, .. } => hero.cooldown = *cooldown,
            _ => {}
        }
    }

    fn has_room_for(&self, monster: &Creature) -> bool {
        !monster.id.is_player()
            && self.chart.covers(monster.cell)
            && self.monsters.len() < MOST_MONSTERS
    }

    fn change(&mut self, who: &Actor, change: impl FnOnce(&mut Creature)) {
        let mut everyone = std::iter::once(&mut self.player).chain(&mut self.monsters);
        if let Some(creature) = everyone.find(|creature| creature.id == who.id) {
            change(creature);
        }
    }

    fn forget(&mut self, id: ActorId) {
        self.monsters.retain(|monster| monster.id != id);
        self.detected.retain(|monster| monster.id != id);
    }
}
