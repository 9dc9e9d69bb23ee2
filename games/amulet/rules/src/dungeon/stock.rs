//! Puts the way in, the way on, loot, traps and monsters on a dug floor.

use grid::{Cell, Dice, DistanceMap, Grid};

use super::dressing::is_clearing;
use super::{FLOORS, Floor, Spawn};
use crate::world::Level;
use crate::{Data, ItemKind, MonsterKind, Mood, Role, Span, Stack, Terrain, Trait, Trap};

const RANDOM_LOOT: Span = Span::new(6, 8);
/// The groups of monsters on the first floor; there is one more on every second floor.
const FIRST_GROUPS: u32 = 7;
/// No monster starts within this many steps of the player.
const PEACE: i32 = 10;
/// No trap lies within this many steps of where the player arrives.
const FIRM_GROUND: i32 = 3;
const TRAPDOOR_PERCENT: i32 = 25;

pub(super) fn stock(data: &Data, seed: u64, level: Level) -> Floor {
    let number = level.number;
    let dice = |name| Dice::stream(seed, name, number);

    let mut stocker = Stocker::new(data, level, &mut dice("places"));
    stocker.place_goal();
    stocker.place_loot(&mut dice("loot"));
    stocker.place_traps(&mut dice("traps"));
    stocker.place_monsters(&mut dice("monsters"));
    stocker.floor
}

struct Stocker<'a> {
    data: &'a Data,
    floor: Floor,
    /// The steps from the player's start.
    walk: DistanceMap,
    /// The ground that is in a room or a cavern rather than a passage, shuffled.
    places: Vec<Cell>,
    taken: Grid<bool>,
}

impl<'a> Stocker<'a> {
    fn new(data: &'a Data, level: Level, dice: &mut Dice) -> Self {
        let is_ground = |cell: &Cell| level.at(*cell).is_ground();
        let mut places: Vec<Cell> = (level.size().cells())
            .filter(|cell| {
                is_ground(cell) && cell.neighbours().into_iter().filter(is_ground).count() >= 5
            })
            .collect();
        dice.shuffle(&mut places);

        let start = places
            .iter()
            .find(|cell| is_clearing(&level.terrain, **cell));
        let start = start.or(places.first()).copied().unwrap_or_default();
        let mut taken = Grid::new(level.size(), false);
        taken[start] = true;
        Self {
            data,
            walk: DistanceMap::new(level.size(), start, |cell| level.at(cell).is_passable()),
            floor: Floor {
                level,
                start,
                spawns: Vec::new(),
            },
            places,
            taken,
        }
    }

    /// Takes a random free place that suits, if there is one.
    fn claim(&mut self, suits: impl Fn(&Self, Cell) -> bool) -> Option<Cell> {
        let mut free = self
            .places
            .iter()
            .copied()
            .filter(|cell| !self.taken[*cell]);
        let cell = free.find(|cell| suits(self, *cell))?;
        self.taken[cell] = true;
        Some(cell)
    }

    fn steps_to(&self, cell: Cell) -> i32 {
        self.walk.get(cell).unwrap_or(0)
    }

    /// Takes a place whose distance from the start, as a percentage of the
    /// farthest's, is in the span; failing that, any place.
    fn claim_at(&mut self, percent: Span) -> Cell {
        let steps = self.places.iter().map(|cell| self.steps_to(*cell));
        let farthest = steps.max().unwrap_or(0).max(1);
        self.claim(|this, cell| percent.contains(this.steps_to(cell) * 100 / farthest))
            .or_else(|| self.claim(|_, _| true))
            .unwrap_or(self.floor.start)
    }

    /// The stairs are far off. On the last floor the Amulet is, with the portal on the way back.
    fn place_goal(&mut self) {
        if self.floor.level.number < FLOORS {
            let stairs = self.claim_at(Span::new(65, 100));
            self.floor.level.terrain[stairs] = Terrain::Stairs;
            return;
        }

        let portal = self.claim_at(Span::new(15, 40));
        self.floor.level.terrain[portal] = Terrain::Portal;
        let lair = self.claim_at(Span::new(90, 100));
        let data = self.data;
        if let Some(amulet) = data.items().iter().find(|kind| kind.role == Role::Amulet) {
            self.floor.level.put(lair, Stack::new(amulet.id.clone(), 1));
        }
        for kind in data
            .monsters()
            .iter()
            .filter(|kind| kind.has(&Trait::Guardian))
        {
            self.spawn_near(kind, lair, Mood::Asleep);
        }
    }

    fn place_loot(&mut self, dice: &mut Dice) {
        let (kinds, number) = (self.data.items(), self.floor.level.number);
        let weight = |kind: &ItemKind| kind.weight * u32::from(kind.floors.contains(number as i32));
        let mut loot: Vec<_> = kinds
            .iter()
            .filter(|kind| kind.always_on.contains(&number))
            .collect();
        for _ in 0..RANDOM_LOOT.roll(dice) {
            loot.extend(dice.pick_weighted(kinds, weight));
        }

        for kind in loot {
            let stack = Stack::new(kind.id.clone(), kind.count.roll(dice) as u32);
            if let Some(cell) = self.claim(|_, _| true) {
                self.floor.level.put(cell, stack);
            }
        }
    }

    /// A trap always has safe ground all round it, so it can always be walked round.
    fn place_traps(&mut self, dice: &mut Dice) {
        let number = self.floor.level.number;
        for _ in 0..1 + number / 2 {
            let place = self.claim(|this, cell| {
                let level = &this.floor.level;
                this.steps_to(cell) > FIRM_GROUND
                    && level.at(cell) != Terrain::Water
                    && is_clearing(&level.terrain, cell)
                    && level.traps.keys().all(|other| other.distance(cell) > 1)
            });
            let drops = (2..FLOORS).contains(&number) && dice.percent(TRAPDOOR_PERCENT);
            let trap = if drops { Trap::Trapdoor } else { Trap::Dart };
            self.floor
                .level
                .traps
                .extend(place.map(|cell| (cell, trap)));
        }
    }

    fn place_monsters(&mut self, dice: &mut Dice) {
        let (kinds, number) = (self.data.monsters(), self.floor.level.number);
        let weight =
            |kind: &MonsterKind| kind.weight * u32::from(kind.floors.contains(number as i32));
        for _ in 0..FIRST_GROUPS + number / 2 {
            let Some(kind) = dice.pick_weighted(kinds, weight) else {
                return;
            };
            let Some(den) = self.claim(|this, cell| this.is_far_from_start(cell)) else {
                return;
            };
            let mood = if dice.percent(kind.sleeps) {
                Mood::Asleep
            } else {
                Mood::Wandering
            };
            self.spawn(kind, den, mood);
            for _ in 1..kind.group.roll(dice) {
                self.spawn_near(kind, den, mood);
            }
        }
    }

    fn is_far_from_start(&self, cell: Cell) -> bool {
        self.steps_to(cell) > PEACE
    }

    fn spawn_near(&mut self, kind: &MonsterKind, centre: Cell, mood: Mood) {
        let level = &self.floor.level;
        let near =
            DistanceMap::within(level.size(), centre, 3, |cell| level.at(cell).is_walkable());
        let place = (1..=3).find_map(|steps| {
            self.claim(|this, cell| near.get(cell) == Some(steps) && this.is_far_from_start(cell))
        });
        if let Some(cell) = place {
            self.spawn(kind, cell, mood);
        }
    }

    fn spawn(&mut self, kind: &MonsterKind, cell: Cell, mood: Mood) {
        let kind = kind.id.clone();
        self.floor.spawns.push(Spawn { kind, cell, mood });
    }
}
